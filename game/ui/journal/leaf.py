"""What the journal's sections share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rich.console import RenderableType
from textual.geometry import Size

from game.engine.command import Command
from game.engine.views import JournalView
from game.session import Session
from game.ui.scene import Look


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
