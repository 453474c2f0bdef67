"""The app: it holds what all screens share, and moves between them."""

import importlib
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from textual.screen import Screen

from game.engine import commands
from game.engine.catalog import Catalog
from game.saves import SaveFolder
from game.session import Session
from game.settings import load_settings, save_settings, settings_path
from game.text.language import set_language
from game.ui import palette
from game.ui.keys import KeyMap
from game.ui.scene import Look
from game.ui.screens.base import STYLES
from game.ui.screens.fishing import FishingScreen
from game.ui.screens.water import WaterScreen
from game.ui.tales.queue import TaleQueue
from game.ui.terminal import TerminalApp


class SlackwaterApp(TerminalApp):
    CSS_PATH = STYLES / "base.tcss"
    # The latest career. It outlasts `playing`, for a closing screen may still have messages to handle.
    session: Session

    def __init__(
        self,
        catalog: Catalog,
        folder: SaveFolder,
        session: Session | None = None,
        *,
        stage: Callable[[Session], WaterScreen] = FishingScreen,
        calm: bool = False,
        look: Look | None = None,
        clock: Callable[[], float] = time.monotonic,
        today: Callable[[], date] | None = date.today,
    ) -> None:
        """`stage` makes the screen for a session, and without one the app opens on the title.

        Without `today` the game is never told the date.
        """
        super().__init__(look)
        self.catalog, self.folder, self.clock = catalog, folder, clock
        self.settings, self.settings_fault = load_settings(settings_path())
        self.keymap = KeyMap(self.settings.keys, arrows=not self.look.ascii)
        self.look = replace(self.look, calm=calm or self.settings.calm)
        self.tales = TaleQueue(self)
        self.playing = session
        self._stage, self._today = stage, today
        if self.look.ascii:
            set_language("en")
        self.register_theme(palette.THEME)
        # Plain assignment would have every stylesheet parsed a second time before the first frame.
        self.set_reactive(SlackwaterApp.theme, palette.THEME.name)
        self.stylesheet.set_variables(self.get_css_variables())

    def on_mount(self) -> None:
        if not self.playing:
            self.to_title()
            return
        if self.settings_fault:
            self.playing.tell(self.settings_fault, "bad")
        self.enter(self.playing)

    def on_app_blur(self) -> None:
        # Here, because a screen that watched `app_focus` itself would be kept by the app after it closed.
        if self.screen_stack and isinstance(self.screen, FishingScreen):
            self.screen.set_paused(True)

    def enter(self, session: Session) -> None:
        """Take a career to the water."""
        self.playing = self.session = session
        self._replace_screens(self._stage(session))
        if self._stage is FishingScreen:
            session.listeners.append(partial(self.tales.hear, session))

    def to_title(self) -> None:
        from game.ui.screens.title import TitleScreen

        if self.playing:
            self.playing.close()
        self.playing = None
        self.tales.clear()
        self._replace_screens(TitleScreen())

    def to_water(self) -> None:
        while len(self.screen_stack) > 2:
            self.pop_screen()

    def open_place(self, place: str) -> None:
        """A place's screen is imported when it is first wanted: "shop" is screens.shop.ShopScreen."""
        module = importlib.import_module(f"game.ui.screens.{place}")
        with self.batch_update():
            self.to_water()
            self.push_screen(getattr(module, f"{place.title()}Screen")())

    def keep_the_date(self) -> None:
        state = self.session.game.state
        if (
            self._today
            and not state.angler.challenge
            and self._today().isoformat() not in state.quests.served
        ):
            self.session.do(commands.SetDate(self._today()))

    def settings_changed(self) -> None:
        self.keymap = KeyMap(self.settings.keys, arrows=not self.look.ascii)
        self.settings_fault = save_settings(settings_path(), self.settings)

    def put_away(self) -> None:
        if self.playing:
            self.playing.close()

    def leave(self) -> None:
        # Save first: a terminal that has hung up may not survive being tidied.
        if self.playing:
            self.playing.save()
        self.exit()

    def _replace_screens(self, screen: Screen[Any]) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(screen)
        self.call_later(self.check_size)
