"""Feeds the latest remarks into the row or two that there is room for."""

from rich.console import Console
from rich.text import Text

from game.text.narration import Remark
from game.ui import theme
from game.ui.widgets import packed, remarks

_READING_FRAMES = 45  # for a row


class Ticker:
    """When more is said at once than fits, it comes a page at a time. No remark is split between two."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._heard: list[Remark] = []
        self._waiting: list[Remark] = []
        self._page: list[Text] = []
        self._until = 0
        self.hushed = False  # after a loss, so that the weather does not push its reason away

    def follow(self, latest: list[Remark], frame: int, width: int, room: int) -> None:
        """Take in any news, and turn the page when it is time. With no `room`, the news is kept for later."""
        if latest is not self._heard:
            self._heard = latest
            said = [remark for remark in latest if not (self.hushed and remark.tone == "quiet")]
            if not room:
                self._waiting += said
            elif said or not latest:
                self._waiting, self._until = said, 0
        if not room:
            self._page, self._until = [], 0
        elif self._waiting and frame >= self._until:
            self._turn_page(width, room)
            self._until = frame + _READING_FRAMES * len(self._page)
        elif frame >= self._until > 0:
            self._page, self._until = [Text(row.plain, theme.LABEL) for row in self._page], 0

    def is_news(self, frame: int) -> bool:
        return frame < self._until

    def rows(self, room: int, frame: int) -> list[Text]:
        """Give the page. A long remark takes more than the `room`, but only while it is news."""
        return self._page if len(self._page) <= room or self.is_news(frame) else []

    def _turn_page(self, width: int, room: int) -> None:
        for count in range(len(self._waiting), 0, -1):
            self._page = packed((remarks([one]) for one in self._waiting[:count]), width, self._console)
            if len(self._page) <= room:
                break
        del self._waiting[:count]
