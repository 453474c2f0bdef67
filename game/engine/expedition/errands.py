"""What there is time for at a lock, before the gates open."""

from game.engine import events, ledger
from game.engine.arithmetic import percent
from game.engine.command import Command, Refused, need_coins, need_harbour
from game.engine.state.expedition import Errand
from game.engine.world import World


def is_moored(world: World) -> bool:
    return world.state.expedition is not None and world.state.expedition.moored


def errands_run(world: World) -> list[Errand]:
    """At the lock where the boat lies."""
    assert world.state.expedition
    return world.state.expedition.done[-1].errands


def errands_allowed(world: World) -> int:
    return max(1, world.rules.expedition.errands + world.stats["errands"])


def need_quay(world: World, errand: Errand) -> None:
    """Raise Refused unless the angler is in harbour, or at a lock with time for this errand."""
    if not world.state.expedition:
        need_harbour(world)
    elif not is_moored(world):
        raise Refused("That must wait for the lock.")
    elif errand not in errands_run(world):
        if len(errands_run(world)) >= errands_allowed(world):
            raise Refused("The gates are opening. There is no time for another errand.")
    elif errand in ("lesson", "sleep"):
        raise Refused("A lock offers that once.")


def run_errand(world: World, errand: Errand) -> None:
    """Count an errand at a lock. Any number of purchases at one counter are one errand."""
    if is_moored(world) and errand not in errands_run(world):
        errands_run(world).append(errand)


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
