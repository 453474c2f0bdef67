"""Stands in front of everything, which pauses it, until the window is large enough."""

from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import Screen
from textual.widgets import Static

from game.text.language import say

LEAST = Size(80, 23)


class TooSmallScreen(Screen[None]):
    DEFAULT_CSS = "TooSmallScreen { align: center middle; Static { text-align: center; } }"

    def compose(self) -> ComposeResult:
        yield Static(markup=False)

    def on_resize(self) -> None:
        words = say(
            "Paused. The window is {size}, and the game needs {least}. Make it larger, or Ctrl+C saves and "
            "quits.",
            size="{}×{}".format(*self.size),
            least="{}×{}".format(*LEAST),
        )
        self.query_one(Static).update(words)
