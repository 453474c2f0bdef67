"""The screen that sets language, calm, patient mode, sound, colours, ASCII and the keys."""

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Vertical

from game.engine import commands
from game.engine.core.arithmetic import clamp
from game.pages.page import Entry
from game.pages.words import Toned, Words, bad, good, quiet
from game.phrase import N_, Phrase
from game.settings import ColoursSetting
from game.sound.orders import Play, Volume
from game.text.language import current_language, say, set_language
from game.ui import theme
from game.ui.frames.dialogs import DialogScreen
from game.ui.frames.scenery import Scenery
from game.ui.key_names import parse_key
from game.ui.keys import DIRECTIONS, FIXED, key_name, shared
from game.ui.widgets import Detail, Menu

_OWN_NAMES = {"en": "English", "ru": "Русский"}
_COLOURS: dict[ColoursSetting, str] = {
    None: N_("automatic"),
    "true": N_("true colour"),
    "256": N_("256 colours"),
    "16": N_("16 colours"),
    "none": N_("no colour"),
}
_VOLUME_STEP, _LOUDEST = 10, 100
_ABOUT = {
    "language": N_("The language of every screen."),
    "calm": N_("No decorative motion, and far less to send over a slow connection."),
    "sound-on": N_("Water, weather, the reel and a sound for each tell. Nothing is told by sound alone."),
    "volume": N_("Left and right make it softer and louder."),
    "bell": N_("The terminal's bell rings at each bite."),
    "all_places": N_("Show every place from the start, and not each when it first has something to offer."),
    "patient": N_(
        "The world waits for you at each bite and each warning, so the game goes by turns. You miss"
        " nothing by it."
    ),
    "colours": N_("The game guesses how many colours your terminal has. Choose fewer if you see stripes."),
    "ascii": N_(
        "Draw with plain characters only, and in English. Use it if the picture is torn or signs are drawn "
        "double width."
    ),
    "reset": N_("Forget every key that you have chosen."),
}
_ABOUT_A_KEY = N_(
    "Choose this, then press the key that you want. The arrows, Enter and Esc always keep working."
)


class SettingsScreen(DialogScreen):
    CSS_PATH = "settings.tcss"
    BINDINGS = [
        shared("confirm", N_("change")),
        shared("left", action="turn(-1)"),
        shared("right", action="turn(1)"),
    ]
    HELP_TEXT = (N_("Settings belong to this computer, and do not travel with a save."),)

    def heading(self) -> str:
        return say("Settings")

    def compose_body(self) -> ComposeResult:
        self._menu, self._detail = Menu(right=[1]), Detail(id="about")
        self._rebinding: str | None = None
        self._sound_shown = self._sound
        yield self._menu
        yield Vertical(self._detail, Scenery(self.shell.look), id="sample")

    def on_mount(self) -> None:
        self.set_interval(0.25, self.follow_sound)

    def follow_sound(self) -> None:
        """Show a change that came from the sound's own key, or from its device."""
        if self._sound != self._sound_shown:
            self.update()

    @property
    def _sound(self) -> tuple[bool, Phrase | None]:
        return self.shell.sound.on, self.shell.sound.fault

    @property
    def _colours(self) -> ColoursSetting:
        return next((one for one in _COLOURS if one == str(self.shell.settings.colours)), None)

    @property
    def _patient(self) -> bool:
        playing = self.shell.playing
        return playing.game.state.fishing.patient if playing else self.shell.settings.patient

    def redraw(self) -> None:
        def switch(on: bool) -> Words:
            return good(Phrase("on")) if on else quiet(Phrase("off"))

        keymap, look = self.shell.keymap, self.shell.look
        if self._sound[1] or self._sound_shown[1]:
            self.tell(self._sound[1])
        sound_is_on, fault = self._sound_shown = self._sound
        entries = [
            Entry(Phrase("Language"), [_OWN_NAMES[current_language()]], subject="language"),
            Entry(Phrase("Calm"), [switch(look.calm)], subject="calm"),
            Entry(Phrase("Patient mode"), [switch(self._patient)], subject="patient"),
            Entry(
                Phrase("Sound"), [bad(Phrase("silent")) if fault else switch(sound_is_on)], subject="sound-on"
            ),
            Entry(Phrase("Volume"), [f"{self.shell.settings.volume}%"], subject="volume"),
            Entry(Phrase("Bell"), [switch(self.shell.settings.bell)], subject="bell"),
            Entry(Phrase("All places"), [switch(self.shell.settings.all_places)], subject="all_places"),
            Entry(Phrase("Colours"), [Phrase(_COLOURS[self._colours])], subject="colours"),
            Entry("ASCII", [switch(look.ascii)], subject="ascii"),
            Entry(Phrase("Keys"), heading=True),
        ]
        for action, binding in keymap.bindings.items():
            keys = "…" if action == self._rebinding else " ".join(map(key_name, keymap.keys(action)))
            entries.append(Entry(Phrase(binding.description), [Toned(keys, "key")], subject=action))
        self._menu.show([*entries, Entry(Phrase("Back to the usual keys"), subject="reset")])
        self.query_one(Scenery).repaint()  # it shows what the colours and ASCII do

    @on(Menu.Highlighted)
    def _show_highlighted(self, message: Menu.Highlighted) -> None:
        self._detail.show(say(_ABOUT.get(message.entry.subject, _ABOUT_A_KEY)))

    @on(Menu.Chosen)
    def _take_choice(self, message: Menu.Chosen) -> None:
        shell, settings = self.shell, self.shell.settings
        match message.entry.subject:
            case "language" if shell.look.ascii:
                self.tell(Phrase("In ASCII the game can show only English."))
                return
            case "language":
                settings.language = "ru" if current_language() == "en" else "en"
                set_language(settings.language)
            case "calm":
                settings.calm = shell.calm = not shell.calm
            case "sound-on":
                shell.switch_sound(not shell.sound.on)
            case "volume":
                self._set_volume(0 if settings.volume == _LOUDEST else settings.volume + _VOLUME_STEP)
            case "bell":
                settings.bell = not settings.bell
            case "all_places":
                settings.all_places = not settings.all_places
            case "colours":
                choices = list(_COLOURS)
                settings.colours = choices[(choices.index(self._colours) + 1) % len(choices)]
            case "ascii":
                wanted = not shell.look.ascii
                settings.ascii = None if wanted == shell.detected_look.ascii else wanted
            case "patient":
                settings.patient = not self._patient
                if shell.playing:
                    shell.playing.do(commands.SetPatient(settings.patient))
            case "reset":
                settings.keys = {}
            case action:
                self._rebinding = action
                self.set_focus(None)
                self.tell(Phrase("Press the new key, or Esc to leave it."), theme.GOLD)
                self.update()
                return
        self._keep()

    def action_turn(self, way: int) -> None:
        if self._menu.entry and self._menu.entry.subject == "volume":
            self._set_volume(self.shell.settings.volume + way * _VOLUME_STEP)
            self._keep()

    def _set_volume(self, volume: int) -> None:
        self.shell.settings.volume = volume = clamp(volume, 0, _LOUDEST)
        self.shell.sound.send(Volume(volume), Play("count"))

    def on_key(self, event: events.Key) -> None:
        if not (action := self._rebinding):
            return
        event.prevent_default().stop()
        keymap, settings = self.shell.keymap, self.shell.settings
        key = keymap.key_of(event)
        holder = keymap.action(key)
        self._rebinding = None
        self._menu.focus()
        if key in FIXED:
            self.tell(
                None if key == "escape" else Phrase("{key} always keeps its meaning.", key=key_name(key))
            )
        elif holder and holder != action and holder not in DIRECTIONS and keymap.keys(holder) == [key]:
            other = Phrase(keymap.bindings[holder].description)
            self.tell(
                Phrase(
                    "{key} is the only key for “{action}”. Change that first.",
                    key=key_name(key),
                    action=other,
                )
            )
        else:
            settings.keys = {name: own for name, own in settings.keys.items() if parse_key(own) != key} | {
                action: key
            }
            self._keep()
        self.update()

    def _keep(self) -> None:
        self.shell.settings_changed()
        self.tell(self.shell.settings_fault)
        self.update()
