"""An expedition's waters, what each lock asks, and what the whole pays."""

from game.engine.core.arithmetic import percent, raised
from game.engine.core.tides import tides_against
from game.engine.core.world import World
from game.engine.fishing import hold
from game.engine.state.expedition import Expedition


def under_way(world: World) -> Expedition:
    """For rules that only run on one."""
    assert world.state.expedition
    return world.state.expedition


def listed_toll(world: World, leg: int) -> int:
    """At the end of a leg, counting from 0."""
    return raised(world.rules.expedition.tolls[leg], world.stats["toll"])


def tribute(world: World) -> int:
    """% more that a lock asks of a boat without its water's named fish."""
    return sum(tide.tribute for tide in tides_against(world.catalog, world.state))


def next_toll(world: World) -> int:
    """As things stand."""
    expedition = under_way(world)
    toll = listed_toll(world, len(expedition.done))
    return toll if world.voyage.named_landed and not expedition.moored else raised(toll, tribute(world))


def takings(world: World) -> int:
    """What the hold and the salvage would fetch at the lock."""
    return hold.sale_price(world, world.voyage.hold) + world.voyage.salvage


def prize(world: World, locks: int, tide: int) -> int:
    rules = world.rules.expedition
    return percent(rules.prizes[locks - 1], 100 + tide * rules.prize_each_tide) if locks else 0
