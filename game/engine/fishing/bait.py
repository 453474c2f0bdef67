"""Live bait: the last catch goes back on the hook, staked on a predator worth several times more."""

from game.engine import events
from game.engine.catalog import Species
from game.engine.core.arithmetic import clamp, percent
from game.engine.core.command import Command, Refused
from game.engine.core.world import World
from game.engine.fishing import shadows
from game.engine.fishing.grounds import casts_left
from game.engine.fishing.last_catch import give_up_last_catch, need_last_catch
from game.engine.fishing.quirks import draw_quirks
from game.engine.fishing.tables import safe_weight
from game.engine.state.fishing import LastCatch, Line


class Bait(Command, frozen=True):
    """Casts at once, at a predator that comes for it."""

    menu = False

    def check(self, world: World) -> None:
        rules = world.rules.bait
        if world.tally("landed") < rules.after:
            raise Refused("Live bait comes once you have landed {count} fish.", count=rules.after)
        last = need_last_catch(world)
        if last.baits >= len(rules.takes):
            raise Refused("Live bait works three times in a row at most.")
        if not predators(world, last):
            raise Refused("Any fish big enough to eat it is too heavy for your rod.")
        if world.state.voyage and not casts_left(world):
            raise Refused("Live bait takes a cast, and there are none left here.")

    def apply(self, world: World) -> None:
        fishing, last = world.state.fishing, give_up_last_catch(world)
        if world.state.voyage:
            world.voyage.visit.spare += 1  # the predator is one shadow more, and no cast more
        hunters = predators(world, last)
        # A small bait calls a small hunter, or its price would look mean.
        hunters = [one for one in hunters if one.price <= predator_worth(world, last)] or [
            min(hunters, key=lambda one: one.price)
        ]
        species = world.stream("shadows").weighted({one.id: one.day + one.night for one in hunters})
        shadow = shadows.place(world, world.catalog.species[species])
        shadow.grams = clamp(shadow.grams, _least_grams(world, last), safe_weight(world))
        shadow.distance = min(shadow.distance, shadows.reach(world))
        shadow.baits, shadow.worth = last.baits + 1, predator_worth(world, last)
        shadow.quirks = draw_quirks(world, world.catalog.species[species], shadow.baits)
        shadows.sort(world)
        fishing.aim = shadow.number
        fishing.line = Line(target=shadow.number, distance=shadow.distance, length=world.rules.cast.flight)
        world.emit(events.Baited(world.catalog.species[last.species]))
        world.emit(events.LineCast())


def predators(world: World, bait: LastCatch) -> list[Species]:
    """List the hunters of this water that could swallow it, and that the rod could hold."""
    least, limit = _least_grams(world, bait), safe_weight(world)
    return [
        species
        for species in world.catalog.species.values()
        if species.predator
        and species.water == world.water.id
        and (world.state.voyage or not species.from_row)
        and least <= min(limit, percent(species.weight.maximum or 0, world.rules.bait.outsize))
    ]


def predator_worth(world: World, bait: LastCatch) -> int:
    """Price the predator, before nerve and boons, from the bait's plain worth."""
    return percent(bait.base, world.rules.bait.worth)


def take_chance(world: World, baits: int) -> int:
    """Give the % that the predator takes the hook with this bait of a chain, and not the bait alone."""
    rules = world.rules.bait
    return clamp(rules.takes[baits - 1] + world.stats["bait-take"], 1, rules.surest)


def _least_grams(world: World, bait: LastCatch) -> int:
    return percent(bait.grams, world.rules.bait.heavier)
