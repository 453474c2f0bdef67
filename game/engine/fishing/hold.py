"""The hold, where a voyage's catch is kept until it is sold."""

from game.engine import events
from game.engine.core.arithmetic import raised
from game.engine.core.command import Command, Refused, need_voyage, numbered
from game.engine.core.situations import hold_size
from game.engine.core.world import World
from game.engine.state.fishing import Catch


def overfull(world: World) -> bool:
    voyage = world.state.voyage
    return voyage is not None and len(voyage.hold) > hold_size(world.catalog, world.stats)


def need_room(world: World) -> None:
    if overfull(world):
        raise Refused("The hold is over full. Release a fish.")


def cheapest_first(world: World) -> list[Catch]:
    return sorted(world.voyage.hold, key=lambda catch: catch.price)


def sale_price(world: World, catches: list[Catch]) -> int:
    """Say what these fish would sell for."""
    return raised(sum(catch.price for catch in catches), world.stats["haggle"])


class Release(Command, frozen=True):
    """Throw a fish from the hold overboard."""

    menu = False

    number: int = 1  # from the cheapest

    def check(self, world: World) -> None:
        need_voyage(world)
        numbered(world.voyage.hold, self.number)

    def apply(self, world: World) -> None:
        catch = numbered(cheapest_first(world), self.number)
        world.voyage.hold.remove(catch)
        world.emit(events.Released(world.catalog.species[catch.species], catch.price))
