"""Rows of text, drawn by the Line API. Each is made ready for the terminal once, when it changes."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.color import Color
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

# Text on the left, and on the right as long as there is room for both. Or else bare segments, which cost
# a fraction as much, for a row that changes many times a second.
TextRow = tuple[Text, Text] | list[Segment]
_MARGINS = 4  # a row's own, and the gap before what stands on its right


@dataclass
class Clicked(Message):
    """A `button` was clicked."""

    action: str


class TextRows(Widget):
    """Show rows of text. It takes no border or padding."""

    ALLOW_SELECT = False

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        self._lines: dict[int, TextRow] = {}
        self._strips: dict[int, Strip] = {}
        self._colours: tuple[Style, Color] | None = None  # from the stylesheet, which is slow to ask
        super().__init__(id=id, classes=classes)
        self.auto_links = False

    def show_lines(self, lines: Sequence[TextRow]) -> None:
        changed = [y for y, line in enumerate(lines) if not _alike(line, self._lines.get(y, []))]
        for y in changed:
            self._lines[y] = lines[y]
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, self.outer_size.width, 1) for y in changed))

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._strips.clear()
        self._colours = None

    def render_line(self, y: int) -> Strip:
        width = self.outer_size.width
        if y not in self._strips or self._strips[y].cell_length != width:
            self._strips[y] = self._strip(self._lines.get(y, []), width)
        return self._strips[y]

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual asks every widget for every row whenever any part of the screen has changed.
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        # Not on_click: in a fight the button must answer when it goes down, and the row may change under it.
        if action := event.style.meta.get("action"):
            event.stop()
            self.post_message(Clicked(action))

    def _strip(self, line: TextRow, width: int) -> Strip:
        if self._colours is None:
            self._colours = self.rich_style, self.background_colors[1]
        style, background = self._colours
        if isinstance(line, tuple):
            segments = segments_of(_spread(*line, width), width, self.app.console)
        else:
            segments = Segment.adjust_line_length([Segment(" "), *line], width)
        segments = list(Segment.apply_style(segments, style))
        for each in self.app.get_line_filters():
            segments = each.apply(segments, background)
        return Strip(segments, width)


class TextLine(TextRows):
    """Show a single row."""

    DEFAULT_CSS = "TextLine { height: 1; width: 1fr; }"

    def show(self, left: Text, right: Text | None = None) -> None:
        self.show_lines([(left, right or Text())])


class TextLines(TextRows):
    """Show as many rows as it is given."""

    DEFAULT_CSS = "TextLines { height: 1; width: 1fr; }"

    def show(self, rows: Sequence[Text]) -> None:
        self.styles.height = max(1, len(rows))
        self.show_lines([(row, Text()) for row in rows or [Text()]])


def room_beside(right: Text, width: int) -> int:
    """Count the cells that a row's left part may take, if its right part is to show."""
    return width - _MARGINS - right.cell_len


def segments_of(text: Text, width: int, console: Console) -> list[Segment]:
    line = Text.assemble(text)
    line.truncate(width, overflow="ellipsis", pad=True)
    return list(line.render(console))


def _spread(left: Text, right: Text, width: int) -> Text:
    spare = room_beside(right, width) - left.cell_len
    return Text.assemble(" ", left, *((" " * (spare + 2), right) if spare >= 0 and right else ()))


def _alike(one: TextRow, other: TextRow) -> bool:
    if isinstance(one, tuple) and isinstance(other, tuple):
        # Rich leaves a text's own style out when it compares two.
        return one == other and (one[0].style, one[1].style) == (other[0].style, other[1].style)
    return one == other
