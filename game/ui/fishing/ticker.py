"""Feeds the latest remarks into the row or two that there is room for."""

from rich.console import Console
from rich.text import Text

from game.text.narration import Remark
from game.ui import theme
from game.ui.widgets import packed, remarks

_READING_FRAMES = 45
_KEPT = 8
_BLANK = Text()


class Ticker:
    """When more is said at once than fits, the rest comes up a row at a time."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._heard: list[Remark] = []
        self._shown: list[Text] = []
        self._waiting: list[Text] = []
        self._fresh = self._since = 0
        self.hushed = False  # after a loss, so that the weather does not push its reason away

    def follow(self, latest: list[Remark], frame: int, width: int, room: int) -> None:
        if latest is not self._heard:
            self._heard = latest
            if said := [remark for remark in latest if not (self.hushed and remark.tone == "quiet")]:
                self._shown = [Text(row.plain, theme.LABEL) for row in self._shown]
                texts = (remarks([remark]) for remark in said)
                self._waiting, self._fresh = packed(texts, width, self._console), 0
            elif not latest:
                self._waiting = []
        while self._waiting and (self._fresh < room or frame >= self._since + _READING_FRAMES):
            self._shown = [*self._shown[-_KEPT:], self._waiting.pop(0)]
            self._fresh, self._since = self._fresh + 1, frame

    def is_news(self, frame: int) -> bool:
        return bool(self._shown) and frame < self._since + _READING_FRAMES

    def rows(self, count: int) -> list[Text]:
        """The newest last. Older news is grey."""
        return ([_BLANK] * count + self._shown)[-count:]
