"""The latest messages, in whatever room is left for them."""

from collections.abc import Iterable

from rich.text import Text

from game.text.language import say
from game.text.narration import Remark
from game.ui import theme
from game.ui.widgets.styling import remarks
from game.ui.widgets.text_rows import TextRows


class MessageLog(TextRows):
    """Show messages, the newest first, and none in part."""

    def __init__(self) -> None:
        super().__init__()
        self._said: list[Remark] = []

    def show(self, said: Iterable[Remark]) -> None:
        self._said = list(said)
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.size
        title = Text(say("Messages") + " ", f"bold {theme.LABEL}")
        rows = [Text(), title.append("─" * (width - 2 - title.cell_len), f"not bold {theme.TRACK}")]
        for remark in reversed(self._said if height > len(rows) else []):
            lines = remarks([remark]).wrap(self.app.console, width - 2)
            if len(rows) + len(lines) > height:
                break
            rows += lines
        rows = rows if rows[2:] else []
        self.show_lines([(row, Text()) for row in (*rows, *[Text()] * (height - len(rows)))])
