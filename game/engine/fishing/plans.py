"""A fight on a voyage is a few moves, planned at the strike. The fish comes in as it makes them."""

from game.engine.core.arithmetic import hastened
from game.engine.core.world import World
from game.engine.fishing.gauges import species_of, temper_of
from game.engine.state.fishing import Fight

_GLIDE = 5  # the fish closes one part in so many of its gap each tick


def draw_plan(world: World, fight: Fight) -> list[str]:
    """Choose the moves of a fight, or of a named fish's round: few lulls, and any that a quirk is about."""
    species, rules, dice = species_of(world, fight), world.rules.plans, world.stream("fight")
    count = rules.round if species.lair else dice.roll(rules.moves[species.rarity])
    count = max(rules.fewest, count + world.stats["moves"])
    moves = temper_of(world, fight).moves
    restful = [name for name in moves if world.catalog.moves[name].restful]
    lively = [name for name in moves if name not in restful]
    if len(set(lively)) < 2:
        lively, restful = list(moves), []
    quirky = {name for one in fight.quirks for bend in world.catalog.quirks[one].bends for name in bend.moves}
    starts = [place for place, name in enumerate(lively) if name in quirky] or list(range(len(lively)))
    start = dice.pick(starts)
    plan = [lively[(start + step) % len(lively)] for step in range(count - bool(restful))]
    if restful:
        plan.insert(dice.randrange(count), restful[0])
    return plan


def ticks_after_judging(world: World) -> int:
    return max(1, hastened(world.rules.plans.follow, world.stats["reel"]))


def draw_in(fight: Fight) -> None:
    """Bring the fish towards where it should be with the moves that it has left."""
    left = len(fight.plan) - fight.step - fight.judged
    mark = fight.start * left // len(fight.plan)
    fight.distance = max(1, fight.distance + (mark - fight.distance) // _GLIDE)
