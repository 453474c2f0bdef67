"""What stands under the map: a few lines of story, and the things that can be done about it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import RenderableType
from rich.text import Text

from game.engine.command import Command

_LINES, _DETAIL_LINES = 8, 5


@dataclass(frozen=True)
class Option:
    label: Text | str
    does: Command | str  # or one of the screen's actions
    detail: Sequence[RenderableType] = ()
    note: Text | str = ""
    dim: bool = False
    lane: int | None = None  # for a way on


@dataclass(frozen=True)
class Page:
    name: str  # the cursor starts afresh when this changes
    story: Sequence[RenderableType]
    options: Sequence[Option]
    cursor: int = 0

    def is_brief(self, width: int, message: bool) -> bool:
        """Whether the smallest screen has room for a gap between the story and the options."""
        lines = sum(
            len(part) // (width - 10) + 1 if isinstance(part, Text | str) else 4 for part in self.story
        )
        return lines + max(len(self.options), _DETAIL_LINES) + message < _LINES
