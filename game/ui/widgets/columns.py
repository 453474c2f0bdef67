"""Lay the entries of a menu out in columns, one line to each."""

from collections.abc import Callable, Collection, Sequence

from rich import get_console
from rich.segment import Segment
from rich.text import Text
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual

from game.pages.page import Entry
from game.ui import theme
from game.ui.widgets.drawing import text_of
from game.ui.widgets.text_rows import segments_of

_GAP = 2


class Columns:
    """Lay out entries. The labels take the room that the cells leave, or with no cells the whole line."""

    def __init__(self, entries: Sequence[Entry], numbered: bool = False, right: Collection[int] = ()) -> None:
        self._entries, self._numbered, self._right = entries, numbered, right
        self._cells = [[text_of(cell) for cell in entry.cells] for entry in entries]
        self._widths = [
            max(cells[column].cell_len for cells in self._cells if column < len(cells))
            for column in range(max(map(len, self._cells), default=0))
        ]

    def line(self, index: int, width: int, cursor: bool = False) -> Text:
        entry = self._entries[index]
        cells = [text_of(entry.label), *self._cells[index]]
        if entry.heading and not entry.cells:
            return Text.assemble(" ", *cells, style=f"bold {theme.LABEL}")
        line = Text(style=theme.LABEL if entry.dim or entry.heading else "")
        line.append("► " if cursor else "  ", theme.GOLD)
        if self._numbered:
            number = sum(not one.heading for one in self._entries[: index + 1])
            line.append(f"{number} " if number < 10 and not entry.heading else "  ", theme.KEY)
        taken = sum(each + _GAP for each in self._widths) if entry.cells else 0
        first = max(6, width - line.cell_len - taken)
        for column, (cell, room) in enumerate(zip(cells, [first, *self._widths], strict=False)):
            fitted = cell.copy()
            fitted.truncate(room, overflow="ellipsis")
            fitted.align("right" if column in self._right else "left", room)
            line.append(" " * _GAP if column else "").append(fitted)
        return line


class LazyLine(Visual):
    """One line of text, laid out only when it comes into sight. Its last column is left blank."""

    def __init__(self, lay_out: Callable[[int], Text]) -> None:
        self._lay_out = lay_out

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        segments = segments_of(self._lay_out(width - 1), width - 1, get_console())
        return [Strip([*segments, Segment(" ")], width).apply_style(style.rich_style)]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return 1
