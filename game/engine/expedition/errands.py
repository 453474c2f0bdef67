"""Repairs at a lock."""

from game.engine import events
from game.engine.core import ledger
from game.engine.core.arithmetic import percent
from game.engine.core.command import Command, Refused, need_coins
from game.engine.core.quay import need_quay, run_errand
from game.engine.core.world import World


def sprung_planks(world: World) -> int:
    """Those missing from a sound hull. Spare ones are not replaced."""
    return max(0, world.voyage.damage - world.voyage.refit)


def plank_price(world: World) -> int:
    assert world.state.expedition
    rules = world.rules.expedition
    return percent(rules.tolls[len(world.state.expedition.done) - 1], rules.plank)


def planks_to_mend(world: World) -> int:
    """As many as the purse pays for. The least that a boatyard charges is one."""
    return max(1, min(sprung_planks(world), world.state.angler.coins // plank_price(world)))


class Repair(Command, frozen=True):
    """At a lock, replace the line and as many planks as the purse pays for."""

    def check(self, world: World) -> None:
        if not world.state.expedition:
            raise Refused("That is for an expedition's locks.")
        need_quay(world, "repairs")
        if not sprung_planks(world) and not world.voyage.wear:
            raise Refused("There is nothing to mend.")
        need_coins(world, plank_price(world))

    def apply(self, world: World) -> None:
        voyage, price = world.voyage, planks_to_mend(world) * plank_price(world)
        planks = min(planks_to_mend(world), sprung_planks(world))
        voyage.damage, voyage.wear = voyage.damage - planks, 0
        run_errand(world, "repairs")
        ledger.spend(world, "boat", price)
        world.emit(events.Repaired(planks, price))
