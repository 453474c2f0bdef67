"""The pages that follow the open one, listed under it while there is room."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rich.text import Text
from textual import on
from textual.message import Message

from game.pages.page import Page
from game.ui import theme
from game.ui.widgets.columns import Columns
from game.ui.widgets.styling import button
from game.ui.widgets.text_rows import Clicked, TextRows, segments_of

_FEWEST_ROWS = 4  # a gap, a title, and enough of a list to be worth showing


class OtherPages(TextRows):
    """List the other pages. A click on a row turns to its page."""

    @dataclass
    class Picked(Message):
        number: int
        index: int

    def __init__(self, right: Sequence[int]) -> None:
        super().__init__()
        self._right, self._here = right, 0
        self._pages: Sequence[Page] = ()

    def show_pages(self, pages: Sequence[Page], here: int) -> None:
        self._pages, self._here = pages, here
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.size
        rows: list[Text] = []
        for step in range(1, len(self._pages)):
            if height - len(rows) >= _FEWEST_ROWS:
                rows += self._rows((self._here + step) % len(self._pages), height - len(rows))
        rows += [Text()] * (height - len(rows))
        self.show_lines([segments_of(row, width - 1, self.app.console) for row in rows])

    @on(Clicked)
    def _announce_pick(self, message: Clicked) -> None:
        message.stop()
        self.post_message(self.Picked(*map(int, message.action.split())))

    def _rows(self, number: int, room: int) -> Iterator[Text]:
        page, width = self._pages[number], self.size.width
        entries = list(page.entries)
        shown = entries[: room - 2]
        title = Text.assemble(("→ ", theme.KEY), (page.title, f"bold {theme.LABEL}"), " ")
        more = f" +{len(entries) - len(shown)}" if len(shown) < len(entries) else ""
        title.append("─" * (width - 2 - title.cell_len - len(more)), theme.TRACK).append(more, theme.LABEL)
        yield from (Text(), button(title, f"{number} 0"))
        columns = Columns(shown, right=self._right)
        for index in range(len(shown)):
            line = columns.line(index, width - 1)
            line.style = theme.LABEL
            yield button(Text.assemble(line)[1:], f"{number} {index}")
