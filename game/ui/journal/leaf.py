"""What the journal's sections share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rich.console import RenderableType
from rich.text import Text
from textual.geometry import Size

from game.engine.command import Command
from game.engine.views import JournalView
from game.text.amounts import title
from game.ui import palette
from game.ui.scene import Look
from game.ui.session import Session


@dataclass(frozen=True)
class Book:
    """All that a section may read."""

    session: Session
    journal: JournalView
    look: Look


@dataclass(frozen=True)
class Leaf:
    """A row's value. Its page is drawn only when it is looked at, for the room that there is."""

    page: Callable[[Size], Iterable[RenderableType]]
    copies: str = ""
    drops: Command | None = None


def heading(words: str) -> Text:
    return Text(title(words), f"bold {palette.BRIGHT}")


def quiet(words: str) -> Text:
    return Text(words, palette.LABEL)
