"""Draws pages: a room and its list on the left, and the facts of the selected entry on the right."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from game.pages.facts import Alert
from game.pages.page import Entry, Page
from game.ui import theme
from game.ui.keys import KeyMap
from game.ui.scene import Look
from game.ui.widgets import Detail, Menu, Pager, button, pictures, styled
from game.ui.widgets.drawing import drawn

_ROOMY = 28  # rows of terminal
# A shelf so wide, in a terminal so high, gets a picture of so many rows.
_ROOM_SIZES = ((76, 44, 12), (1, _ROOMY, 7), (1, 0, 5))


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
        self.changes: frozenset[str] = frozenset()  # to the harbour, which its rooms show
        self._room, self._caption = Static(id="room", markup=False), Static(id="caption", markup=False)
        self._pager, self._detail = Pager(), Detail()
        self._verdict = Detail(id="verdict")

    @property
    def page(self) -> Page:
        return self.pages[self._number]

    def compose(self) -> ComposeResult:
        yield Vertical(self._room, self._caption, self._pager, self.menu, id="shelf")
        yield Vertical(self._detail, self._verdict, id="notes")

    def show(self, pages: Sequence[Page]) -> None:
        """Replace the pages, keeping the cursor's place. At first it goes to the start that a page names."""
        before, entry = self.page.key if self.pages else None, self.menu.entry
        self.pages = pages
        if before is None:
            self.go_to(next((page.start for page in pages if page.start), pages[0].key))
            return
        number = next((at for at, page in enumerate(pages) if page.key == before), 0)
        found = self._find(number, entry.key) if entry else None
        self._open(number, self.menu.index if found is None else found)

    def go_to(self, key: str) -> None:
        """Move to the entry with this key, or else to the page."""
        for number in range(len(self.pages)):
            if (index := self._find(number, key)) is not None:
                self._open(number, index)
                return
        self._open([page.key for page in self.pages].index(key), 0)

    def turn(self, step: int) -> None:
        if len(self.pages) > 1:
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
        if not (entry := self.menu.entry):
            return
        self._detail.show(*drawn(entry.facts, self._look))
        self._verdict.display = bool(verdict := self.verdict(entry))
        self._verdict.show(*verdict)
        if entry.room:
            self._draw_shelf()

    def verdict(self, entry: Entry) -> list[RenderableType]:
        """What choosing it would do, or why it cannot be chosen."""
        if entry.refusal:
            return drawn([Alert(entry.refusal)], self._look)
        key = Text(f" {self._keymap.name('confirm')} ", f"bold reverse {theme.KEY}")
        return [button(Text.assemble(key, " ", styled(entry.verb)), "confirm")] if entry.verb else []

    def _find(self, number: int, key: str) -> int | None:
        return next((at for at, entry in enumerate(self.pages[number].entries) if entry.key == key), None)

    def _open(self, number: int, index: int) -> None:
        self._number = number
        self.menu.show(self.page.entries, index)
        self._draw_shelf()

    def _draw_shelf(self) -> None:
        width, page = self.menu.size.width, self.page
        height = self.app.size.height
        rows = next((rows for wide, high, rows in _ROOM_SIZES if width >= wide and height >= high), 0)
        pictured = rows and height >= self._picture_from
        room = (self.menu.entry.room if self.menu.entry else "") or page.room
        picture = pictures.room_picture(room, width, rows, self._look, self.changes) if pictured else []
        self.set_class(height >= _ROOMY, "roomy")
        self._room.display = bool(picture)
        self._room.update(Group(*picture))
        self._caption.update(Group(*drawn(page.facts, self._look)))
        self._pager.display = len(self.pages) > 1
        self._pager.show_pages([one.title for one in self.pages], self._number, width)
