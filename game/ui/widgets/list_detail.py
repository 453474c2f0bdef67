"""Draw pages: a room and its list on the left, and the facts of the selected entry on the right.

On a larger terminal other pages follow the list, messages follow the facts, and the room spans the screen.
"""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Static

from game.pages.facts import Alert
from game.pages.page import Entry, Page
from game.ui import theme
from game.ui.keys import KeyMap
from game.ui.scene import Look
from game.ui.widgets import Detail, Menu, Pager, button, pictures, styled
from game.ui.widgets.drawing import drawn, fits
from game.ui.widgets.log import MessageLog
from game.ui.widgets.other_pages import OtherPages

_ROOMY = 28  # rows of terminal, from which there is more to show than one page
_AROUND_FACTS = 4  # rows: the margins, and what Enter does
_BANNERS = ((152, 56, 24), (114, 42, 18), (0, 0, 11))  # a terminal so wide and high gets one of so many rows


class ListDetail(Vertical):
    def __init__(
        self, look: Look, keymap: KeyMap, *, right: Sequence[int] = (), picture: Widget | None = None
    ) -> None:
        """Build the panes. A `picture` goes under the facts and replaces the rooms, to give the list rows."""
        super().__init__()
        self.menu = Menu(right=right)
        self.pages: Sequence[Page] = ()
        self._look, self._keymap, self._picture = look, keymap, picture
        self._number = 0
        self.changes: frozenset[str] = frozenset()  # to the harbour, which its rooms show
        self._room, self._caption = Static(id="room", markup=False), Static(id="caption", markup=False)
        self._pager, self._detail = Pager(), Detail(id="facts")
        self._banner, self._others = Static(id="banner", markup=False), OtherPages(right)
        self._notes, self._facts_drawn_for = Vertical(id="notes"), Size()
        self.messages = MessageLog()
        self._verdict = Detail(id="verdict")

    @property
    def page(self) -> Page:
        return self.pages[self._number]

    def compose(self) -> ComposeResult:
        self.set_class(self._roomy, "roomy")
        yield self._banner
        with Horizontal(id="columns"):
            yield Vertical(self._room, self._caption, self._pager, self.menu, self._others, id="shelf")
            with self._notes:
                yield from (self._detail, self._verdict, self._picture or self.messages)

    def show(self, pages: Sequence[Page], start: str = "") -> None:
        """Replace the pages, keeping the cursor's place. At first it goes to `start`, or to a page's own."""
        before, entry = self.page.key if self.pages else None, self.menu.entry
        self.pages = pages
        if before is None:
            self.go_to(start or next((page.start for page in pages if page.start), pages[0].key))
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
            self.call_after_refresh(self._draw_list_column)

    @on(Pager.Turned)
    def _turn_page(self, turned: Pager.Turned) -> None:
        self._open(turned.number, 0)
        self.menu.focus()

    @on(OtherPages.Picked)
    def _turn_to_row(self, picked: OtherPages.Picked) -> None:
        self._open(picked.number, picked.index)
        self.menu.focus()

    @on(Menu.Highlighted)
    def _show_highlighted(self) -> None:
        self._show_facts()
        if self.menu.entry and self.menu.entry.room:
            self._draw_list_column()

    def _show_facts(self) -> None:
        if entry := self.menu.entry:
            self._detail.show(*self._facts(entry))
            self._verdict.display = bool(verdict := self.verdict(entry))
            self._verdict.show(*verdict)

    def verdict(self, entry: Entry) -> list[RenderableType]:
        """Say what choosing an entry would do, or why it cannot be chosen."""
        if entry.refusal:
            return drawn([Alert(entry.refusal)], self._look)
        key = Text(f" {self._keymap.name('confirm')} ", f"bold reverse {theme.KEY}")
        return [button(Text.assemble(key, " ", styled(entry.verb)), "confirm")] if entry.verb else []

    @property
    def _roomy(self) -> bool:
        return self.app.size.height >= _ROOMY

    def _facts(self, entry: Entry) -> list[RenderableType]:
        """Draw an entry's facts, with their pictures twice the size if all still fits."""
        if self._roomy and (width := self._detail.size.width):
            large = drawn(entry.facts, self._look, doubled=True)
            if fits(large, Size(width, self._rows_for_facts())):
                return large
        return drawn(entry.facts, self._look)

    def _rows_for_facts(self) -> int:
        return self._notes.size.height - _AROUND_FACTS

    def _find(self, number: int, key: str) -> int | None:
        return next((at for at, entry in enumerate(self.pages[number].entries) if entry.key == key), None)

    def _open(self, number: int, index: int) -> None:
        self._number = number
        self.menu.show(self.page.entries, index)
        self._draw_list_column()

    def _draw_list_column(self) -> None:
        width, page = self.menu.size.width, self.page
        self.set_class(self._roomy, "roomy")
        self._draw_room((self.menu.entry.room if self.menu.entry else "") or page.room)
        self._caption.update(Group(*drawn(page.facts, self._look)))
        self._pager.display = len(self.pages) > 1
        self._pager.show_pages([one.title for one in self.pages], self._number, width)
        self._others.show_pages(self.pages, self._number)
        self.call_after_refresh(self._fit_columns)

    def _fit_columns(self) -> None:
        """Limit the list and the facts to the rows that there are, on a terminal with room to spare."""
        below = self.region.bottom - self.menu.region.y
        self.menu.styles.max_height = below if self._roomy else None
        self._detail.styles.max_height = self._rows_for_facts() if self._roomy else None
        if (size := self._notes.size) != self._facts_drawn_for:
            self._facts_drawn_for = size
            self._show_facts()

    def _draw_room(self, name: str) -> None:
        height = self.app.size.height
        if self.screen.has_class("-tall", "-wide"):
            place, width = self._banner, self.size.width
            rows = next(rows for wide, high, rows in _BANNERS if width >= wide and height >= high)
        else:
            place, width, rows = self._room, self.menu.size.width, 7 if self._roomy else 5
        pictured = width and not self._picture
        lines = pictures.room_picture(name, width, rows, self._look, self.changes) if pictured else []
        for each in (self._banner, self._room):
            each.display = bool(lines) and each is place
        place.update(Group(*lines))
