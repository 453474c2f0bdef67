"""Language, calm, patient mode and the keys."""

from dataclasses import replace

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult

from game.engine import commands
from game.phrase import N_, Phrase
from game.text.language import current_language, say, set_language
from game.ui import theme
from game.ui.frames.dialogs import DialogScreen
from game.ui.key_names import parse_key
from game.ui.keys import DIRECTIONS, FIXED, key_name, shared
from game.ui.widgets import Detail, Menu, Row

_OWN_NAMES = {"en": "English", "ru": "Русский"}
_ABOUT = {
    "language": N_("The language of every screen."),
    "calm": N_("No decorative motion, and far less to send over a slow connection."),
    "patient": N_(
        "The world waits for you at each bite, tell and warning, so the game goes by turns. It locks nothing."
    ),
    "reset": N_("Forget every key that you have chosen."),
}
_ABOUT_A_KEY = N_(
    "Choose this, then press the key that you want. The arrows, Enter and Esc always keep working."
)


class SettingsScreen(DialogScreen):
    CSS_PATH = "settings.tcss"
    BINDINGS = [shared("confirm", N_("change"))]
    HELP_TEXT = (N_("Settings belong to this computer, and do not travel with a save."),)

    def heading(self) -> str:
        return say("Settings")

    def compose_body(self) -> ComposeResult:
        self._menu, self._detail = Menu(right=[1]), Detail(id="about")
        self._rebinding: str | None = None
        yield from (self._menu, self._detail)

    @property
    def _patient(self) -> bool:
        playing = self.shell.playing
        return playing.game.state.fishing.patient if playing else self.shell.settings.patient

    def redraw(self) -> None:
        def switch(on: bool) -> Text:
            return Text(say("on"), theme.GOOD) if on else Text(say("off"), theme.LABEL)

        rows = [
            Row(say("Language"), _OWN_NAMES[current_language()], value="language"),
            Row(say("Calm"), switch(self.shell.look.calm), value="calm"),
            Row(say("Patient mode"), switch(self._patient), value="patient"),
            Row(say("Keys"), heading=True),
        ]
        for action, binding in self.shell.keymap.bindings.items():
            keys = (
                "…" if action == self._rebinding else " ".join(map(key_name, self.shell.keymap.keys(action)))
            )
            rows.append(Row(say(binding.description), Text(keys, theme.KEY), value=action))
        self._menu.show([*rows, Row(say("Back to the usual keys"), value="reset")])

    @on(Menu.Highlighted)
    def _show_highlighted(self, message: Menu.Highlighted) -> None:
        self._detail.show(say(_ABOUT.get(message.value, _ABOUT_A_KEY)))

    @on(Menu.Chosen)
    def _take_choice(self, message: Menu.Chosen) -> None:
        shell, settings = self.shell, self.shell.settings
        match message.value:
            case "language" if shell.look.ascii:
                self.tell(Phrase("This terminal has no UTF-8, so it can show only English."))
                return
            case "language":
                settings.language = "ru" if current_language() == "en" else "en"
                set_language(settings.language)
            case "calm":
                settings.calm = not shell.look.calm
                shell.look = replace(shell.look, calm=settings.calm)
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
