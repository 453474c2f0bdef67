"""Giving up the fish just landed, and its price, for live bait or for the pond."""

from game.engine.core import ledger
from game.engine.core.command import Refused, need_coins, need_hands_free
from game.engine.core.world import World
from game.engine.state.fishing import LastCatch


def need_last_catch(world: World) -> LastCatch:
    need_hands_free(world)
    last, voyage = world.state.fishing.last_catch, world.state.voyage
    if not last or (voyage and last.catch not in voyage.hold):
        raise Refused("That needs a fish that you have only just landed.")
    if not voyage:
        need_coins(world, last.price)
    return last


def give_up_last_catch(world: World) -> LastCatch:
    last, world.state.fishing.last_catch = world.state.fishing.last_catch, None
    assert last
    if voyage := world.state.voyage:
        voyage.hold.remove(last.catch)
    else:
        ledger.spend(world, "catches", last.price)
    return last
