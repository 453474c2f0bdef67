"""One row of text, drawn by the Line API and only when it changes."""

from rich.console import Console
from rich.text import Text
from textual import events
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget


class Clicked(Message):
    """A `button` was clicked."""

    def __init__(self, action: str) -> None:
        super().__init__()
        self.action = action


class TextLine(Widget):
    """Text on the left, and on the right as long as there is room for both."""

    DEFAULT_CSS = "TextLine { height: 1; width: 1fr; }"
    ALLOW_SELECT = False

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.auto_links = False
        self._left, self._right = Text(), Text()

    def show(self, left: Text, right: Text | None = None) -> None:
        right = right or Text()
        if (left, left.style, right) != (self._left, self._left.style, self._right):
            self._left, self._right = left, right
            self.refresh()

    def render_line(self, y: int) -> Strip:
        line = spread(self._left, self._right, self.size.width)
        return strip_of(line, self.size.width, self.app.console).apply_style(self.rich_style)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        # Not on_click: in a fight the button must answer when it goes down, and the row may change under it.
        if action := event.style.meta.get("action"):
            event.stop()
            self.post_message(Clicked(action))


def spread(left: Text, right: Text, width: int) -> Text:
    gap = width - 2 - left.cell_len - right.cell_len
    return Text.assemble(" ", left, *((" " * gap, right) if gap > 1 and right else ()))


def strip_of(text: Text, width: int, console: Console) -> Strip:
    line = Text.assemble(text)
    line.truncate(width, overflow="ellipsis", pad=True)
    return Strip(line.render(console), width)
