"""What stands under the map: a few lines of story, and the things that can be done about it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import Console, RenderableType
from rich.text import Text
from textual.geometry import Size

from game.engine.command import Command
from game.ui.widgets import Row

_BARS = 5  # the status, the gauges and the keys
_SMALLEST_MAP = 9
_USUAL_PAGE = 8
_LIST_TRIM = 7  # the cursor, the number, and the gaps
_NARROWEST_LIST, _NARROWEST_DETAIL = 28, 26
_PADDING = 2
_SCROLLING_LIST = 6  # rows


@dataclass(frozen=True)
class Option:
    label: Text | str
    does: Command | str  # or one of the screen's actions
    detail: Sequence[RenderableType] = ()
    note: Text | str = ""
    dim: bool = False
    lane: int | None = None  # for a way on
    costs: bool = False


@dataclass(frozen=True)
class Layout:
    list_width: int
    map_height: int
    gap: bool  # under the story
    fits: bool  # with nothing to scroll


@dataclass(frozen=True)
class Page:
    name: str  # the cursor starts afresh when this changes
    story: Sequence[RenderableType]
    options: Sequence[Option]
    cursor: int = 0
    scrolls: bool = False  # its list has no bound, like the hold's

    @property
    def rows(self) -> list[Row]:
        return [Row(one.label, one.note, value=one, dim=one.dim) for one in self.options]

    def layout(self, console: Console, size: Size) -> Layout:
        """A short page gets a gap under its story. A long one takes lines from the map."""

        def lines(parts: Sequence[RenderableType], width: int) -> int:
            options = console.options.update(width=width - _PADDING)
            return sum(
                part.plain.count("\n") + 1
                if isinstance(part, Text) and part.cell_len <= options.max_width
                else len(console.render_lines(part, options, pad=False))
                for part in parts
            )

        rows = self.rows
        cells = sum(max((row.cells[column].cell_len for row in rows), default=0) for column in (0, 1))
        list_width = max(_NARROWEST_LIST, min(cells + _LIST_TRIM, size.width - _NARROWEST_DETAIL))
        listed = min(len(rows), _SCROLLING_LIST) if self.scrolls else len(rows)
        details = [lines(option.detail, size.width - list_width) for option in self.options]
        room = size.height - _BARS - lines(self.story, size.width) - max([listed, *details])
        usual = min(size.height - _BARS - _USUAL_PAGE, size.height * 3 // 5)
        return Layout(list_width, max(_SMALLEST_MAP, min(usual, room)), room > usual, room >= _SMALLEST_MAP)
