"""An expedition's waters, what each lock asks, and what the whole pays."""

from game.engine.core import route
from game.engine.core.arithmetic import percent, raised
from game.engine.core.world import World
from game.engine.fishing import hold
from game.engine.state.base import LARGEST
from game.engine.state.expedition import Expedition


def under_way(world: World) -> Expedition:
    """Give the expedition, for rules that only run on one."""
    assert world.state.expedition
    return world.state.expedition


def listed_toll(world: World, leg: int) -> int:
    """Give the toll at the end of a leg, counting from 0. Off the chart it doubles with each."""
    rules, run = world.rules.expedition, world.state.expedition
    last = len(route.waters_of(world)) - (run.beyond if run else 0) - 1
    toll = rules.tolls[min(leg, last)] * rules.beyond ** max(0, leg - last)
    return min(raised(toll, world.stats["toll"]), LARGEST)


def next_toll(world: World) -> int:
    return listed_toll(world, len(under_way(world).done))


def takings(world: World) -> int:
    """Say what the hold and the salvage would fetch at the lock."""
    return hold.sale_price(world, world.voyage.hold) + world.voyage.salvage


def prize(world: World, locks: int, tide: int) -> int:
    rules = world.rules.expedition
    return percent(rules.prizes[locks - 1], 100 + tide * rules.prize_each_tide) if locks else 0
