"""An estimate, from the content, of what a landing pays a minute."""

from collections.abc import Mapping
from fractions import Fraction

from game.engine.catalog import Water
from game.engine.catalog.words import Stat
from game.engine.core.arithmetic import hastened, percent, raised
from game.engine.core.world import World
from game.engine.fishing.tables import table

_TICKS_A_MINUTE = 1200
# These are measured with the steady bot.
_HANDLING = 90  # ticks of each catch go on aiming, casting and striking
_FETCHES = 128  # % of its coins that a typical fish fetches, after pushes, variants and losses
_LONGER_FIGHT = 20  # % of a fish's dearness that is added to that, since it allows more pushes


def a_minute(world: World, water: Water, limit: int, stats: Mapping[Stat, int]) -> int:
    """Estimate a minute's coins, over a day and a night. Fish over the rod's `limit` pay nothing."""
    rules, lure, pay = world.rules.cast, world.state.angler.lure_tied, Fraction(0)
    for night in (False, True):
        wait = hastened(percent(water.bite_ticks, water.night_bite if night else 100), stats["bite"])
        drag, coins, ticks = hastened(water.drag, stats["reel"]), 0, 0
        for name, weight in table(world.catalog, water.id, night).items():
            fish = world.catalog.species[name]
            share = weight * (rules.taste if fish.taste == lure else 1)
            dearer = min(100 * fish.price // water.typical, rules.dearest) - 100  # and so slower, in %
            slower = percent(
                percent(wait, rules.dear_wait) + percent(drag, world.rules.fight.dear_drag), dearer
            )
            ticks += share * (_HANDLING + wait + drag + slower)
            if raised(int(fish.weight.mean), stats["size"]) <= limit:
                coins += share * percent(
                    raised(fish.price, stats["size"]), _FETCHES + percent(dearer, _LONGER_FIGHT)
                )
        pay += Fraction(coins, ticks) / 2
    return round(pay * _TICKS_A_MINUTE)
