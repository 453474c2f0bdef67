"""The app: it holds what all screens share, and moves between them."""

import importlib
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import App
from textual.screen import Screen
from textual.widgets import Input

from game.engine.catalog import Catalog
from game.engine.events import Event, SkillsChecked
from game.ui import palette
from game.ui.keys import KeyMap, key_of
from game.ui.repeats import REPEAT_GAP, RepeatFilter
from game.ui.scene import Look
from game.ui.screens.base import KeyedScreen
from game.ui.session import Session
from game.ui.settings import Settings

if TYPE_CHECKING:
    from game.saves import SaveFolder


class SlackwaterApp(App[None]):
    CSS_PATH = sorted((Path(__file__).parent / "styles").glob("*.tcss"))
    session: Session

    def __init__(
        self,
        catalog: Catalog,
        folder: "SaveFolder",
        session: Session,
        *,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__()
        self.catalog, self.folder, self.session, self.clock = catalog, folder, session, clock
        self.settings = Settings()
        self.keymap = KeyMap(self.settings.keys)
        self.look = Look.detect(self.console, no_color=self.no_color)
        self.repeats = RepeatFilter[events.Key]()
        self._tales: deque[Screen[Any]] = deque()
        self._telling = False
        self.register_theme(palette.THEME)
        self.theme = palette.THEME.name

    def on_mount(self) -> None:
        from game.ui.screens.fishing import FishingScreen

        self.session.listeners.append(self._hear)
        self.push_screen(FishingScreen())

    def open_place(self, place: str) -> None:
        while len(self.screen_stack) > 2:
            self.pop_screen()
        module = importlib.import_module(f"game.ui.screens.{place}")
        self.push_screen(getattr(module, f"{place.title()}Screen")())

    def _hear(self, happened: list[Event]) -> None:
        if any(isinstance(event, SkillsChecked) and event.risen for event in happened):
            ceremony = importlib.import_module("game.ui.screens.ceremony")
            self._tales.append(ceremony.CeremonyScreen(happened))
        if (Path(__file__).parent / "screens/tales.py").exists():
            tales = importlib.import_module("game.ui.screens.tales")
            self._tales.extend(tale for event in happened if (tale := tales.tale_for(self.session, event)))
        if self._tales and not self._telling:
            self._telling = True
            self.call_later(self._next_tale)

    def _next_tale(self, _: object = None) -> None:
        self._telling = bool(self._tales)
        if self._tales:
            self.push_screen(self._tales.popleft(), self._next_tale)
