"""The title screen: continue, make an angler, or take a challenge."""

import os
import random
from collections.abc import Callable, Sequence
from importlib import import_module

from msgspec.structs import replace
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center

from game.engine import views
from game.engine.creation import Design
from game.engine.game import Game
from game.engine.state.world import TICKS_A_SECOND
from game.pages.page import Entry
from game.pages.words import quiet
from game.phrase import N_, Phrase
from game.saves import SaveEntry, read_save
from game.session import careers
from game.session.history import history_path
from game.text.language import say
from game.ui import theme
from game.ui.frames.dialogs import DialogScreen
from game.ui.frames.scenery import DUSK
from game.ui.keys import shared
from game.ui.scene import SceneWidget, Shot
from game.ui.widgets import Detail, Menu, TextLine, styled

_FRAMES_A_PAINT = 4
_WHILE_READING = 0.3  # seconds
_NAMES = (N_("Ada"), N_("Wren"), N_("Tom"), N_("Nell"), N_("Robin"), N_("Ivy"), N_("Ned"), N_("Kip"))


class TitleScreen(DialogScreen):
    CSS_PATH = "title.tcss"
    BINDINGS = [
        shared("confirm", N_("choose")),
        Binding("q", "app.quit", N_("quit")),
        shared("sound", N_("sound"), "app.toggle_sound"),
        shared("help", N_("help")),
    ]
    HELP_TEXT = (
        N_(
            "You have your grandfather's rod, a rowing boat, and a logbook with its last pages torn out. "
            "Five waters lie between the river at home and the fish that he never landed."
        ),
        N_(
            "The game saves itself as you play, even in mid-fight, so you can close the terminal at any time."
        ),
    )

    def __init__(self, notices: Sequence[Phrase] = ()) -> None:
        """Open with any `notices` about the files of the career that has just been left."""
        super().__init__()
        self._notices = list(notices)
        self._scene = SceneWidget(self.shell.look)
        self._last: SaveEntry | None = None
        self._scenery, self._frame = "lakes", 0

    def compose(self) -> ComposeResult:
        yield self._scene
        with Center():
            yield Menu(numbered=True, one_click=True, right=[1])
        yield Detail(id="note")
        yield TextLine(id="keys", classes="bar")

    def on_mount(self) -> None:
        self._timer = self.set_interval(_FRAMES_A_PAINT / TICKS_A_SECOND, self._paint, pause=True)
        # The lobby needs the bots and the script language, which take longer to import than it takes to open.
        self.set_timer(_WHILE_READING, lambda: import_module("game.ui.expedition.lobby"))

    def on_screen_suspend(self) -> None:
        self._timer.pause()
        self._notices = []

    def update(self) -> None:
        self.attempt(self._read_folder)
        self.query_one(Menu).show(self._rows())
        self.show_keys()
        self._scene.look = self.shell.look
        self._paint()
        if not self.shell.look.calm:
            self._timer.resume()

    def show_keys(self) -> None:
        motto = Text(say("Five waters. One fish got away."), theme.LABEL)
        self.query_one("#keys", TextLine).show(self.key_bar(usual=False), motto)

    @on(Menu.Chosen)
    def _take_choice(self, message: Menu.Chosen) -> None:
        self.attempt(message.entry.subject)

    def action_back(self) -> None:
        """Do nothing, since a stray Esc should not end the program."""

    def _read_folder(self) -> None:
        self._last = self.shell.folder.last_played()
        if self._last and self._last.state:
            self._scenery = self._last.state.angler.water
        faults = [*self.shell.folder.take_notices(), *filter(None, [self.shell.settings_fault])]
        notices = [*self._notices, *(one for one in faults if one not in self._notices)]
        self.query_one("#note", Detail).show(*(styled(one, theme.GOLD) for one in notices))

    def _paint(self) -> None:
        self._frame += _FRAMES_A_PAINT
        self._scene.show(
            Shot(frame=self._frame, scenery=self._scenery, minute=DUSK, logo=True),
            self.shell.room_for_frame(),
        )

    def _rows(self) -> list[Entry]:
        def row(words: str, callback: Callable[[], object], aside: str = "") -> Entry:
            return Entry(words, [quiet(aside)], subject=callback)

        if not (last := self._last):
            first = row(say("Start fishing"), self._quick_start, say("straight to the river"))
        elif state := last.state:
            status = views.status(Game(self.shell.catalog, state))
            aside = say("level {level}, {water}", level=status.level, water=status.water)
            first = row(say("Continue as {name}", name=status.name), lambda: self._continue(last), aside)
        else:
            first = row(say("Continue as {name}", name=last.name), self._anglers, say("(damaged)"))
        past = row(say("History"), self._history, say("lent runs, and all boons"))
        return [
            first,
            row(say("New angler"), self._design, say("a name and a background")),
            row(say("Anglers"), self._anglers, say("saves and rivals")),
            row(say("Challenge"), lambda: self._lobby(False), say("one voyage, the same for all")),
            row(say("Expedition"), lambda: self._lobby(True), say("five waters, and it can be lost")),
            row(say("Settings"), self._settings),
            *([past] if os.path.exists(history_path(self.shell.folder)) else []),
        ]

    def _continue(self, entry: SaveEntry) -> None:
        self.shell.enter(careers.resume(self.shell.folder, entry.path))

    def _quick_start(self) -> None:
        self._begin(Design(say(random.choice(_NAMES))))

    def _design(self) -> None:
        from game.ui.new_angler.screen import NewAnglerScreen

        self.app.push_screen(NewAnglerScreen(self.shell.folder.feats()), self._designed)

    def _designed(self, design: Design | None) -> None:
        if design:
            self.app.call_later(self.attempt, lambda: self._begin(design))

    def _begin(self, design: Design) -> None:
        # A namesake gets a number rather than a refusal, which would throw the whole design away.
        name = self.shell.folder.free_name(design.name)
        self.shell.enter(
            careers.begin(self.shell.folder, replace(design, name=name), self.shell.settings.patient)
        )

    def _anglers(self) -> None:
        from game.ui.saves.screen import SavesScreen

        self.app.push_screen(SavesScreen())

    def _history(self) -> None:
        from game.ui.title.history import HistoryScreen

        catalog = self.shell.catalog
        self.app.push_screen(
            HistoryScreen(Game(catalog, read_save(history_path(self.shell.folder), catalog)))
        )

    def _settings(self) -> None:
        from game.ui.settings.screen import SettingsScreen

        self.app.push_screen(SettingsScreen())

    def _lobby(self, expedition: bool) -> None:
        from game.ui.expedition.lobby import LobbyScreen

        self.app.push_screen(LobbyScreen(expedition))
