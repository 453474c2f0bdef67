"""A pick of boons: when one opens, and taking, skipping or redrawing it."""

from game.engine import events
from game.engine.boons import holding, offers
from game.engine.catalog import Boon
from game.engine.core import effects
from game.engine.core.command import Command, Refused, need_voyage, numbered
from game.engine.core.listening import hears
from game.engine.core.situations import held_boons
from game.engine.core.world import World


@hears(events.Embarked, events.GroundFished)
def hear(world: World, event: events.Event) -> None:
    if world.state.voyage:
        offers.open_pick(world)


def choices(world: World) -> list[Boon]:
    """List what `choose` picks from: the boons on offer, or those to give up for one too many."""
    visit = world.voyage.visit
    if visit.taking:
        return held_boons(world.catalog, world.state)
    return [holding.as_taken(world, boon) for boon in visit.offered]


def choose(world: World, number: int) -> None:
    visit, chosen = world.voyage.visit, numbered(choices(world), number)
    if visit.taking:
        holding.take_boon(world, world.catalog.boons[visit.taking], instead_of=chosen)
    elif holding.has_place(world, chosen.id):
        holding.take_boon(world, chosen)
    else:
        visit.taking = chosen.id
        return
    visit.offered, visit.taking = [], None


def pick_ticks(world: World) -> int:
    """Give the play time of a pick. Making room for the boon is only a menu."""
    return world.rules.time.menu_ticks if world.voyage.visit.taking else world.rules.time.pick_ticks


def redraw_price(world: World) -> int:
    """Price a redraw, in stores."""
    return world.rules.boons.redraw * (1 + world.voyage.visit.redraws)


class Skip(Command, frozen=True):
    """Leave the boons on offer for something small. With one too many chosen, it takes that back."""

    def check(self, world: World) -> None:
        _need_pick(world)

    def ticks(self, world: World) -> int:
        return pick_ticks(world)

    def apply(self, world: World) -> None:
        visit = world.voyage.visit
        if visit.taking:
            visit.taking, visit.offered = None, [] if world.moored else visit.offered
            return
        visit.offered = []
        world.emit(events.PickSkipped())
        effects.apply(world, world.rules.boons.skip)


class RedrawBoons(Command, frozen=True):
    """Pay stores for other boons to pick from."""

    def check(self, world: World) -> None:
        _need_pick(world)
        if world.moored:
            raise Refused("There are no other boons to offer.")
        if world.voyage.stores < redraw_price(world):
            raise Refused("You have too few stores.")
        if not offers.pool(world).keys() - set(world.voyage.visit.offered):
            raise Refused("There are no other boons to offer.")

    def ticks(self, world: World) -> int:
        return pick_ticks(world)

    def apply(self, world: World) -> None:
        effects.apply(world, {"stores": -redraw_price(world)})
        world.voyage.visit.redraws += 1
        offers.open_pick(world)


def _need_pick(world: World) -> None:
    need_voyage(world)
    if not world.voyage.visit.offered:
        raise Refused("No boons are on offer.")
