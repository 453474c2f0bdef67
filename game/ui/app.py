"""The app: it knows every screen, and opens each when it is asked to."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.engine import events, views
from game.engine.catalog import Catalog
from game.phrase import Phrase
from game.saves import SaveFolder
from game.saves.errors import shown
from game.session import Session
from game.sound import cues
from game.sound.orders import Hush, Surround
from game.ui import places
from game.ui.event_screens.queue import EventScreenQueue
from game.ui.fishing.screen import FishingScreen
from game.ui.fishing.water import WaterScreen
from game.ui.frames.base import GameScreen
from game.ui.frames.place import PlaceScreen
from game.ui.frames.shell import Shell, place_bindings
from game.ui.terminal.too_small import TooSmallScreen


class SlackwaterApp(Shell):
    """Open the screens. All but the water are imported when first wanted, to keep the first frame quick."""

    CSS_PATH = "frames/frames.tcss"
    PLACES = places.PLACES
    BINDINGS = [*place_bindings(PLACES)]

    def __init__(
        self,
        catalog: Catalog,
        folder: SaveFolder,
        session: Session | None = None,
        *,
        stage: Callable[[Session], WaterScreen] = FishingScreen,
        **options: Any,
    ) -> None:
        """Open on the screen that `stage` makes for the session, or without a session on the title."""
        super().__init__(catalog, folder, **options)
        self.playing, self._stage = session, stage
        self.event_screens = EventScreenQueue(self)

    def on_mount(self) -> None:
        if not self.playing:
            self.to_title()
            return
        if self.settings_fault:
            self.warn(self.settings_fault)
        self.enter(self.playing)

    def on_app_blur(self) -> None:
        # Here, because a screen that watched `app_focus` itself would be kept by the app after it closed.
        if self.screen_stack and isinstance(self.screen, FishingScreen):
            self.screen.set_paused(True)

    @property
    def saves_on_quit(self) -> bool:
        return self._stage is FishingScreen and super().saves_on_quit

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "place":
            is_open = all(map(self.has_place, parameters))
            return self.playing is not None and self._stage is FishingScreen and is_open
        return action != "suspend_process" or self.keymap.action("ctrl+z") is None

    def screen_keys(self) -> dict[str, str]:
        return self.screen.own_keys() if isinstance(self.screen, GameScreen) else {}

    def may_repeat(self, action: str | None) -> bool:
        return isinstance(self.screen, GameScreen) and self.screen.may_repeat(action)

    def enter(self, session: Session) -> None:
        self.playing = self.session = session
        session.game.all_places = self.settings.all_places
        self.replace_screens(self._stage(session))
        session.listeners.append(self._sound_out)
        session.on_notice = self._show_notices
        self._show_notices()
        if self._stage is FishingScreen:
            session.listeners.append(partial(self.event_screens.hear, session))
            if session.is_new:
                self.event_screens.open_career(session)

    def to_title(self) -> None:
        from game.ui.title.screen import TitleScreen

        notices = self.end_career()
        if self.playing and (path := self.playing.recording_path):
            notices.append(Phrase("The recording has ended, and is in {file}", file=shown(path)))
        self.playing = None
        self.event_screens.clear()
        self.clear_notifications()
        self.replace_screens(TitleScreen(notices))

    def surroundings(self) -> Surround | Hush:
        screen = self.screen
        if isinstance(screen, TooSmallScreen) or (isinstance(screen, WaterScreen) and screen.paused):
            return Hush()
        if isinstance(screen, PlaceScreen) and self.place == "pond":
            return cues.POND
        return cues.around(self.playing.game, isinstance(screen, WaterScreen)) if self.playing else cues.TITLE

    def _sound_out(self, happened: list[events.Event]) -> None:
        if self.sound.on:
            self.sound.send(*cues.of_events(self.session.game, happened))

    def _show_notices(self) -> None:
        for notice in self.session.take_notices():
            self.warn(notice)

    def close_files(self) -> None:
        self.end_career()

    def end_career(self) -> list[Phrase]:
        """Close the career's files, and return what the player should be told about them."""
        if not (session := self.playing):
            return []
        session.on_notice = lambda: None
        session.close()
        notices = [*filter(None, [session.warning]), *session.take_notices()]
        self.parting_notices += notices
        self.has_failed |= bool(session.warning)
        return notices

    def save_then(self, leave: Callable[[], object]) -> None:
        self.save()
        if not ((session := self.playing) and session.unsaved):
            leave()
            return
        from game.ui.saves.unsaved import UnsavedScreen

        # A second Ctrl+C is an answer, and a window that is too small has no room for the question.
        if any(isinstance(screen, UnsavedScreen | TooSmallScreen) for screen in self.screen_stack):
            leave()
        else:
            self.push_screen(UnsavedScreen(session, leave))

    async def action_quit(self) -> None:
        self.save_then(self.exit)

    def show_event_screens(self) -> None:
        self.event_screens.show_next()

    def open_route(self) -> None:
        from game.ui.expedition.screen import ExpeditionScreen

        self.push_screen(ExpeditionScreen())

    def open_place(self, place: str) -> None:
        """Open a place. At a lock, its screen stands in for the chart, and the other places open over it."""
        if not views.moment(self.session.game).moored:
            super().open_place(place)
            return
        from game.ui.expedition.lock import LockScreen

        self.session.visit(place)
        self.place = place
        with self.batch_update():
            # The lock's screen stays if it is open, and its cursor with it.
            while len(self.screen_stack) > 2 and not isinstance(self.screen, LockScreen):
                self.pop_screen()
            if not isinstance(self.screen, LockScreen):
                self.push_screen(LockScreen())
            if place != "chart":
                self.push_screen(self.PLACES[place].screen())

    def action_place(self, place: str) -> None:
        """Open a place, or go back to the water if it is open."""
        if isinstance(self.screen, PlaceScreen) and place == self.place:
            self.screen.close()
        else:
            self.open_place(place)

    def action_suspend_process(self) -> None:
        if isinstance(self.screen, WaterScreen):
            self.screen.set_paused(True)
        self.save()
        super().action_suspend_process()

    def action_game_menu(self) -> None:
        from game.ui.game_menu.screen import GameMenuScreen

        self.push_screen(GameMenuScreen(self._game_screen))

    def action_help(self) -> None:
        from game.ui.help.screen import HelpScreen

        self.push_screen(HelpScreen(self._game_screen))

    def action_palette(self) -> None:
        from game.ui.game_menu.palette import PaletteScreen

        self.push_screen(PaletteScreen(self._game_screen))

    @property
    def _game_screen(self) -> GameScreen[Any]:
        return next(screen for screen in reversed(self.screen_stack) if isinstance(screen, GameScreen))
