"""A menu that is one of the harbour's places."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from textual import on
from textual.app import ComposeResult

from game.engine.events import Event
from game.phrase import N_
from game.ui.frames.place import PlaceScreen
from game.ui.keys import shared
from game.ui.widgets import Menu
from game.ui.widgets.list_detail import Item, ListDetail, Page

LIST_BINDINGS = (
    shared("up", N_("up")),
    shared("down", N_("down")),
    shared("left", N_("previous")),
    shared("right", N_("next")),
    shared("confirm", N_("choose")),
)


class ListDetailScreen(PlaceScreen):
    """Give it `pages`; and `opening`, to save the player a few keys."""

    BINDINGS = [*LIST_BINDINGS]
    RIGHT: ClassVar[tuple[int, ...]] = (1, 2)  # columns
    PICTURE_FROM: ClassVar[int] = 0  # rows of terminal

    desk: ListDetail

    def pages(self) -> Sequence[Page]:
        raise NotImplementedError

    def opening(self) -> str | None:
        """The key of the item or the page to open on."""
        return None

    def after(self, item: Item, happened: list[Event]) -> None:
        """An item's offer has been taken up."""

    def key_labels(self) -> Mapping[str, str]:
        return {} if len(self.list_detail.pages) > 1 else {"left": "", "right": ""}

    def compose_body(self) -> ComposeResult:
        shell = self.shell
        self.list_detail = ListDetail(
            shell.look, shell.keymap, right=self.RIGHT, picture_from=self.PICTURE_FROM
        )
        yield self.list_detail

    def redraw(self) -> None:
        first = not self.list_detail.pages
        self.list_detail.show(self.pages())
        if first and (key := self.opening()):
            self.list_detail.go_to(key)

    @on(Menu.Chosen)
    def _take_choice(self, message: Menu.Chosen) -> None:
        item: Item = message.value
        if item.offer:
            if item.offer.price and not self.has_been_seen:
                return
            if (happened := self.do(item.offer.command)) is not None:
                self.after(item, happened)
        elif item.choose:
            item.choose()

    def action_left(self) -> None:
        self.list_detail.sideways(-1)

    def action_right(self) -> None:
        self.list_detail.sideways(1)
