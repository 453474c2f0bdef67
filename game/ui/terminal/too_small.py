"""Cover every other screen, which pauses it, until the window is large enough."""

from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import ModalScreen
from textual.widgets import Static

from game.phrase import N_
from game.text.language import say

_SAVING = N_(
    "Paused. The window is {size}, and the game needs {least}. Make it larger, or Ctrl+C saves and quits."
)
_NOT_SAVING = N_(
    "Paused. The window is {size}, and the game needs {least}. Make it larger, or Ctrl+C quits "
    "without saving."
)


class TooSmallScreen(ModalScreen[None]):
    DEFAULT_CSS = "TooSmallScreen { align: center middle; Static { text-align: center; } }"

    def __init__(self, least: Size, saves_on_quit: bool) -> None:
        super().__init__()
        self._least, self._saves_on_quit = least, saves_on_quit

    def compose(self) -> ComposeResult:
        yield Static(markup=False)

    def on_resize(self) -> None:
        words = say(
            _SAVING if self._saves_on_quit else _NOT_SAVING,
            size="{}×{}".format(*self.size),
            least="{}×{}".format(*self._least),
        )
        self.query_one(Static).update(words)
