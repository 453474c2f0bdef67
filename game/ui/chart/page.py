"""What stands under the map: a few lines of story, and the things that can be done about it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import Console, Group, RenderableType
from rich.text import Text

from game.engine.command import Command

_PADDING = 2
_LONGEST_LIST = 6  # five choices and a way on; a longer one scrolls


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

    def lines(self, console: Console, width: int, list_width: int) -> int:
        """How many it takes to show the story, and any option's detail, without scrolling."""

        def height(parts: Sequence[RenderableType], room: int) -> int:
            return len(console.render_lines(Group(*parts), console.options.update(width=room - _PADDING)))

        details = [height(option.detail, width - list_width) for option in self.options]
        return height(self.story, width) + max([min(len(details), _LONGEST_LIST), *details])
