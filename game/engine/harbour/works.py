"""The harbour's works: building them, and calling on one during a voyage."""

from game.engine import events
from game.engine.catalog import Work
from game.engine.catalog.base import Effects
from game.engine.core import effects, ledger
from game.engine.core.command import Command, Refused, known, need_coins, need_harbour, need_voyage
from game.engine.core.situations import hull_size
from game.engine.core.world import World


class Raise(Command, frozen=True):
    """Build a work, or add a level to it. The first takes salvage, and the rest coins."""

    work: str

    def check(self, world: World) -> None:
        work, bench = known(world.catalog.works, self.work), world.state.bench
        need_harbour(world)
        if (level := level_of(world, work)) == len(work.levels):
            raise Refused("It is at its top level already.")
        if level:
            last = world.catalog.waters[next(reversed(world.catalog.waters))]
            if last.id not in world.state.angler.licences:
                raise Refused("Nobody will build more until you have a licence for {water}.", water=last)
            need_coins(world, price_of(world, work))
            return
        for name, count in work.materials.items():
            if (short := count - bench.salvage.get(name, 0)) > 0:
                material = world.catalog.materials[name]
                raise Refused("Salvage wanted: {material}, {short} more.", material=material, short=short)
        if (short := work.trophies - len(bench.trophies)) > 0:
            raise Refused("The builders want to see more trophies: {short}.", short=short)

    def apply(self, world: World) -> None:
        work, level = world.catalog.works[self.work], level_of(world, world.catalog.works[self.work])
        for name, count in () if level else work.materials.items():
            world.state.bench.salvage[name] -= count
        ledger.spend(world, "boat", price_of(world, work))
        world.state.journal.works[work.id] = level + 1
        world.emit(events.WorkRaised(work, level + 1))


class Call(Command, frozen=True):
    """Have a work's help, where the boat lies."""

    work: str

    def check(self, world: World) -> None:
        work = known(world.catalog.works, self.work)
        need_voyage(world)
        if world.state.expedition:
            raise Refused("Not on an expedition.")
        if not level_of(world, work):
            raise Refused("That has not been built.")
        if work.id in world.voyage.calls:
            raise Refused("You have done that.")
        if not calls_left(world):
            raise Refused("The harbour has done all that it can for one voyage.")
        wanted, voyage = effects_of(world, work), world.voyage
        planks = hull_size(world.catalog, world.state, world.stats) - voyage.damage
        spare = {"stores": voyage.stores, "fish": len(voyage.hold), "hull": planks - 1}
        if any(
            spare.get(change.effect, -change.low) < -change.low for change in effects.preview(world, wanted)
        ):
            raise Refused("You do not have enough to pay for that help.")
        effects.check(world, wanted, paid=True)

    def apply(self, world: World) -> None:
        work = world.catalog.works[self.work]
        world.voyage.calls.append(work.id)
        world.emit(events.WorkCalled(work))
        effects.apply(world, effects_of(world, work))


def level_of(world: World, work: Work) -> int:
    return min(world.state.journal.works.get(work.id, 0), len(work.levels))


def effects_of(world: World, work: Work) -> Effects:
    return work.levels[max(0, level_of(world, work) - 1)]


def price_of(world: World, work: Work) -> int:
    """Price a work's next level."""
    prices = world.rules.harbour.work_prices
    return prices[min(level_of(world, work), len(prices) - 1)]


def calls_a_voyage(world: World) -> int:
    levels = sum(world.state.journal.works.values())
    return sum(levels >= least for least in world.rules.harbour.calls_at)


def calls_left(world: World) -> int:
    return max(0, calls_a_voyage(world) - len(world.voyage.calls))
