"""The screen of a place that is drawn from pages, as a list beside its details."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.widget import Widget

from game.engine import views
from game.engine.events import Event
from game.pages.page import Entry, Page, in_brief
from game.phrase import N_
from game.ui.frames.place import PlaceScreen
from game.ui.keys import shared
from game.ui.widgets import Menu
from game.ui.widgets.list_detail import ListDetail

LIST_BINDINGS = (
    shared("up", N_("up")),
    shared("down", N_("down")),
    shared("left", N_("previous")),
    shared("right", N_("next")),
    shared("confirm", N_("choose")),
)


class ListDetailScreen(PlaceScreen):
    """Draw the `pages` that a subclass gives, and take their offers."""

    BINDINGS = [*LIST_BINDINGS, shared("details", N_("numbers"))]
    RIGHT: ClassVar[tuple[int, ...]] = (1, 2)  # columns

    list_detail: ListDetail
    start = ""  # the key of the page or entry to open on, if not the usual one
    _details = False

    def pages(self) -> Sequence[Page]:
        raise NotImplementedError

    def choose(self, entry: Entry) -> None:
        if entry.opens:
            self.list_detail.go_to(entry.opens)
        elif entry.offer and (self.has_been_seen or not entry.offer.price):
            happened = self.do(entry.offer.command)
            if happened is not None:
                self.after(happened)

    def after(self, happened: list[Event]) -> None:
        """React to the events of an entry's command, once it has been done."""

    def picture(self) -> Widget | None:
        """Return a picture to show in place of the rooms, where the lists are too long to share a column."""
        return None

    def key_labels(self) -> Mapping[str, str]:
        return {} if len(self.list_detail.pages) > 1 else {"left": "", "right": ""}

    def compose_body(self) -> ComposeResult:
        shell = self.shell
        self.list_detail = ListDetail(shell.look, shell.keymap, right=self.RIGHT, picture=self.picture())
        yield self.list_detail

    def redraw(self) -> None:
        self.list_detail.changes = views.harbour_changes(self.game)
        self.list_detail.show(self.pages() if self._details else in_brief(self.pages()), self.start)
        self.list_detail.messages.show(self.session.messages)

    @on(Menu.Chosen)
    def _take_choice(self, message: Menu.Chosen) -> None:
        self.choose(message.entry)

    def action_details(self) -> None:
        self._details = not self._details
        self.update()

    def action_left(self) -> None:
        self.list_detail.turn(-1)

    def action_right(self) -> None:
        self.list_detail.turn(1)
