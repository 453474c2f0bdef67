"""Something that the player could do."""

from msgspec import Struct

from game.engine.core.command import Command, refusal
from game.engine.core.world import World
from game.phrase import Phrase


class View(Struct, frozen=True, kw_only=True, gc=False):
    """What a player can see. Screens, scripts and bots read these, and never the state."""


class Offer(View, frozen=True, kw_only=True):
    """A command that the player could give, with its price and the reason if it would be refused."""

    command: Command
    price: int = 0
    refusal: Phrase | None  # why not, just now


def offer(world: World, command: Command, price: int = 0) -> Offer:
    return Offer(command=command, price=price, refusal=refusal(world, command))
