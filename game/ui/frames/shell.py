"""What every screen may ask of the app: the shared state, and the ways to other screens.

The app itself knows every screen, so a screen that imported it would close a circle.
"""

import time
from collections.abc import Callable, Mapping
from copy import deepcopy
from datetime import date
from typing import Any, ClassVar, NamedTuple

from textual.binding import Binding
from textual.geometry import Size
from textual.screen import Screen

from game.engine import views
from game.engine.catalog import Catalog
from game.phrase import N_
from game.saves import SaveFolder
from game.session import Session
from game.settings import save_settings, settings_path
from game.ui.keys import KeyMap
from game.ui.scene import Look
from game.ui.terminal.app import TerminalApp


class Place(NamedTuple):
    """A screen of a career that one key opens from the water. Its words are marked with N_."""

    title: str
    key: str
    about: str
    screen: Callable[[], Screen[None]]
    short_title: str = ""  # for a tab strip that is short of room


def place_bindings(places: Mapping[str, Place]) -> list[Binding]:
    return [
        Binding(place.key, f"app.place('{name}')", place.title, show=False, id=name)
        for name, place in places.items()
    ]


class Shell(TerminalApp):
    LEAST_SIZE = Size(80, 23)
    PLACES: ClassVar[Mapping[str, Place]]
    # The latest career. It outlasts `playing`, for a closing screen may still have messages to handle.
    session: Session
    playing: Session | None = None
    place = ""  # the id of the place that was opened last

    def __init__(
        self,
        catalog: Catalog,
        folder: SaveFolder,
        *,
        calm: bool = False,
        look: Look | None = None,
        clock: Callable[[], float] = time.monotonic,
        input_clock: Callable[[], float] = time.monotonic,
        today: Callable[[], date] | None = date.today,
    ) -> None:
        """Set up the shared state. `clock` paces the world. Without `today` there is no date."""
        super().__init__(calm, look, input_clock)
        self.catalog, self.folder, self.clock, self._today = catalog, folder, clock, today
        self._settings_before = deepcopy(self.settings)

    @property
    def open_places(self) -> Mapping[str, Place]:
        """List the places that are on show."""
        shown = {"shop", *views.unfolded(self.playing.game)} if self.playing else self.PLACES
        return {name: place for name, place in self.PLACES.items() if name in shown and self.has_place(name)}

    def has_place(self, name: object) -> bool:
        """Tell whether a place can be gone to, on show or not. A lent angler has no harbour."""
        return not (self.playing and self.playing.game.state.angler.challenge) or name in ("angler", "chart")

    @property
    def saves_on_quit(self) -> bool:
        return bool(self.playing)

    @property
    def quit_label(self) -> str:
        """Name what Ctrl+C does just now, marked with N_."""
        if self.saves_on_quit:
            return N_("Save and quit")
        return N_("Quit without saving") if self.playing else N_("Quit")

    def enter(self, session: Session) -> None:
        """Take a career to the water."""
        raise NotImplementedError

    def open_route(self) -> None:
        """Show an expedition's route."""
        raise NotImplementedError

    def to_title(self) -> None:
        raise NotImplementedError

    def save_then(self, leave: Callable[[], object]) -> None:
        """Save, and call `leave`. If the save fails, the player is asked first."""
        raise NotImplementedError

    def action_game_menu(self) -> None:
        raise NotImplementedError

    def action_help(self) -> None:
        raise NotImplementedError

    def action_palette(self) -> None:
        raise NotImplementedError

    def show_event_screens(self) -> None:
        """Show the next screen that an event has called for, if one is waiting."""
        raise NotImplementedError

    def to_water(self) -> None:
        while len(self.screen_stack) > 2:
            self.pop_screen()

    def open_place(self, place: str) -> None:
        self.session.visit(place)
        self.sync_date()
        screen, self.place = self.PLACES[place].screen(), place
        with self.batch_update():
            self.to_water()
            self.push_screen(screen)

    def replace_screens(self, screen: Screen[Any]) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(screen)
        self.call_later(self.check_size)

    def sync_date(self) -> None:
        if self._today:
            self.session.keep_date(self._today())

    def settings_changed(self) -> None:
        self.apply_settings()
        if self.playing:
            self.playing.game.all_places = self.settings.all_places
        self.settings_fault = save_settings(settings_path(), self.settings, self._settings_before)
        self._settings_before = deepcopy(self.settings)

    def switch_sound(self, on: bool) -> None:
        super().switch_sound(on)
        self.settings.sound = on
        self.settings_changed()

    def save(self) -> None:
        if self.playing:
            self.playing.save()

    def make_keymap(self) -> KeyMap:
        return KeyMap(self.settings.keys, place_bindings(self.PLACES), arrows=not self.look.ascii)
