"""How a rule says which events it hears."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from game.engine.events import Event

if TYPE_CHECKING:
    from game.engine.core.world import World

Hear = Callable[["World", Any], None]


class Listener(NamedTuple):
    act: Hear
    kinds: tuple[type[Event], ...]


def hears(*kinds: type[Event]) -> Callable[[Hear], Listener]:
    """Make a listener of a function. It gets events of these kinds once it is listed in wiring.py."""
    return lambda hear: Listener(hear, kinds)
