"""How well, and how fast, a job is done."""

from fractions import Fraction

from game.engine.skills.effect import craft_effect
from game.engine.world import World


def grade_for(world: World, total: int, favourite: bool) -> int:
    """A favourite material lifts the lower grades, but never to a masterwork."""
    steps = world.rules.bench.grades
    grade = sum(total >= step for step in steps)
    lifted = sum(total + world.rules.bench.favourite >= step for step in steps[:-1])
    return max(grade, lifted) if favourite else grade


def roll_grade(world: World, craft: str, favourite: bool = False, extra: int = 0) -> int:
    rules, dice = world.rules.bench, world.stream("bench")
    total = dice.roll(rules.quality) + craft_effect(world.catalog, world.state, craft) + extra
    return grade_for(world, total, favourite) if dice.randrange(rules.botch) else 0


def grade_odds(world: World, craft: str, favourite: bool = False, extra: int = 0) -> list[Fraction]:
    rules = world.rules.bench
    odds, rank = rules.quality.odds(), craft_effect(world.catalog, world.state, craft) + extra
    botched = Fraction(1, rules.botch)
    chances = [botched] + [Fraction(0)] * len(rules.grades)
    for total in range(odds.minimum or 0, (odds.maximum or 0) + 1):
        chances[grade_for(world, total + rank, favourite)] += odds.chance(total) * (1 - botched)
    return chances


def job_minutes(world: World, craft: str) -> int:
    legendary, rank = world.rules.growth.legendary, craft_effect(world.catalog, world.state, craft)
    return max(1, world.rules.bench.minutes * (legendary - rank) // legendary)
