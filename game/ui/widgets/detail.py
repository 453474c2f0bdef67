"""The pane that explains the selected row."""

from rich.console import Group, RenderableType
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from game.phrase import printable
from game.ui.widgets.text_rows import Clicked


class Detail(VerticalScroll, can_focus=False):
    """Paragraphs that wrap, and scroll by the wheel or Page Up and Page Down if they must."""

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._page = Static(markup=False)

    def compose(self) -> ComposeResult:
        yield self._page

    def show(self, *paragraphs: RenderableType) -> None:
        """Replace the paragraphs. A `str` is plain text, and an empty one a blank line."""
        parts = [Text(printable(part)) if isinstance(part, str) else part for part in paragraphs]
        self._page.update(Group(*parts))
        self.scroll_home(animate=False)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if action := event.style.meta.get("action"):
            self.post_message(Clicked(action))
