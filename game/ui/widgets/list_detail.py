"""A room with pages of rows on the left, and the selected row explained on the right."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rich.console import Group
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from game.engine.views import Offer
from game.phrase import Phrase
from game.text.language import say
from game.ui import theme
from game.ui.keys import KeyMap
from game.ui.scene import Look
from game.ui.widgets import Detail, Menu, Pager, Row, button, pictures, styled
from game.ui.widgets.notes import Notes, warning

_ROOMY = 28  # rows of terminal
# A shelf so wide, in a terminal so high, gets a picture of so many rows.
_ROOM_SIZES = ((76, 44, 12), (1, _ROOMY, 7), (1, 0, 5))


@dataclass(frozen=True, slots=True)
class Item:
    """A row's value. Choosing it takes up its offer, or else calls `choose`."""

    key: str  # the cursor follows it when the rows are replaced
    explain: Callable[[], Notes]
    verb: Phrase | None = None  # what choosing it would do
    offer: Offer | None = None
    choose: Callable[[], None] | None = None
    adjust: Callable[[int], None] | None = None  # takes ← and → from the pages
    refusal: Phrase | None = None  # for one without an offer

    @property
    def why_not(self) -> Phrase | None:
        return self.offer.refusal if self.offer else self.refusal


@dataclass(frozen=True, slots=True)
class Page:
    key: str
    title: str
    room: str
    caption: Text
    rows: Sequence[Row]


def speech(words: str) -> Text:
    return Text(say("“{words}”", words=words), f"italic {theme.INK}")


def scene_setting(words: str) -> Text:
    return Text(words, f"italic {theme.LABEL}")


class ListDetail(Horizontal):
    def __init__(
        self, look: Look, keymap: KeyMap, *, right: Sequence[int] = (), picture_from: int = 0
    ) -> None:
        """The room is drawn on a terminal of `picture_from` rows or more."""
        super().__init__()
        self.menu = Menu(right=right)
        self.pages: Sequence[Page] = ()
        self._look, self._keymap, self._picture_from = look, keymap, picture_from
        self._number = 0
        self._room, self._caption = Static(id="room", markup=False), Static(id="caption", markup=False)
        self._pager, self._detail = Pager(), Detail()
        self._verdict = Detail(id="verdict")

    @property
    def page(self) -> Page:
        return self.pages[self._number]

    @property
    def item(self) -> Item | None:
        value: Item | None = self.menu.value
        return value

    def compose(self) -> ComposeResult:
        yield Vertical(self._room, self._caption, self._pager, self.menu, id="shelf")
        yield Vertical(self._detail, self._verdict, id="notes")

    def show(self, pages: Sequence[Page]) -> None:
        """Replace the pages, keeping the place."""
        page, item = self.page.key if self.pages else None, self.item
        self.pages = pages
        number = next((at for at, each in enumerate(pages) if each.key == page), 0)
        found = self._find(number, item.key) if item else None
        self._open(number, self.menu.index if found is None else found)

    def go_to(self, key: str) -> None:
        """To the item with this key, or else to the page."""
        for number in range(len(self.pages)):
            if (index := self._find(number, key)) is not None:
                self._open(number, index)
                return
        self._open([page.key for page in self.pages].index(key), 0)

    def sideways(self, step: int) -> None:
        if self.item and self.item.adjust:
            self.item.adjust(step)
        elif len(self.pages) > 1:
            self._open((self._number + step) % len(self.pages), 0)

    def on_resize(self) -> None:
        if self.pages:
            self.call_after_refresh(self._draw_shelf)

    @on(Pager.Turned)
    def _turn_page(self, turned: Pager.Turned) -> None:
        self._open(turned.number, 0)
        self.menu.focus()

    @on(Menu.Highlighted)
    def _show_highlighted(self) -> None:
        if not (item := self.item):
            return
        self._detail.show(*item.explain())
        self._verdict.display = bool(verdict := self.verdict(item))
        self._verdict.show(*verdict)

    def verdict(self, item: Item) -> list[Text]:
        """What choosing it would do, or why it cannot be chosen."""
        if item.why_not:
            return [warning(item.why_not)]
        key = Text(f" {self._keymap.name('confirm')} ", f"bold reverse {theme.KEY}")
        return [button(Text.assemble(key, " ", styled(item.verb)), "confirm")] if item.verb else []

    def _find(self, number: int, key: str) -> int | None:
        rows = self.pages[number].rows
        return next((at for at, row in enumerate(rows) if row.value and row.value.key == key), None)

    def _open(self, number: int, index: int) -> None:
        self._number = number
        self.menu.show(self.page.rows, index)
        self._draw_shelf()

    def _draw_shelf(self) -> None:
        width, page = self.menu.size.width, self.page
        height = self.app.size.height
        rows = next((rows for wide, high, rows in _ROOM_SIZES if width >= wide and height >= high), 0)
        drawn = rows and height >= self._picture_from
        picture = pictures.room_picture(page.room, width, rows, self._look) if drawn else []
        self.set_class(height >= _ROOMY, "roomy")
        self._room.display = bool(picture)
        self._room.update(Group(*picture))
        self._caption.update(page.caption)
        self._pager.display = len(self.pages) > 1
        self._pager.show_pages([one.title for one in self.pages], self._number, width)
