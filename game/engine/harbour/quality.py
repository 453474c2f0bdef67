"""How well, and how fast, a job is done."""

from fractions import Fraction
from functools import cache, lru_cache
from itertools import groupby

from game.dice import Expression
from game.engine.catalog import Catalog
from game.engine.catalog.rules import BenchRules
from game.engine.core.effective import craft_effect
from game.engine.core.world import World


def grade_for(rules: BenchRules, total: int, favourite: bool) -> int:
    """Give the grade that a total earns. A favourite material lifts the lower grades, never to
    a masterwork.
    """
    steps = rules.grades
    grade = sum(total >= step for step in steps)
    lifted = sum(total + rules.favourite >= step for step in steps[:-1])
    return max(grade, lifted) if favourite else grade


def roll_grade(world: World, craft: str, favourite: bool = False, extra: int = 0) -> int:
    rules, dice = world.rules.bench, world.stream("bench")
    total = dice.roll(rules.quality) + craft_effect(world.catalog, world.state, craft) + extra
    return grade_for(rules, total, favourite) if dice.randrange(rules.botch) else 0


def grade_odds(world: World, craft: str, favourite: bool = False, extra: int = 0) -> tuple[Fraction, ...]:
    """List the exact chance of each grade, from the lowest."""
    return _grade_odds(world.catalog, craft_effect(world.catalog, world.state, craft) + extra, favourite)


@lru_cache(maxsize=64)
def _grade_odds(catalog: Catalog, rank: int, favourite: bool) -> tuple[Fraction, ...]:
    rules = catalog.rules.bench
    chances = _quality_chances(rules.quality, rules.botch)
    odds = [Fraction(1, rules.botch)] + [Fraction(0)] * len(rules.grades)
    for grade, totals in groupby(chances, lambda total: grade_for(rules, total + rank, favourite)):
        first, *others = totals
        odds[grade] += chances[max([first, *others])] - chances.get(first - 1, 0)
    return tuple(odds)


def job_minutes(world: World, craft: str) -> int:
    legendary, rank = world.rules.growth.legendary, craft_effect(world.catalog, world.state, craft)
    return max(1, world.rules.bench.minutes * (legendary - rank) // legendary)


@cache
def _quality_chances(dice: Expression, botch: int) -> dict[int, Fraction]:
    """Give, for each total, the chance of an unbotched job of at most that."""
    odds = dice.odds()
    totals = range(odds.minimum or 0, (odds.maximum or 0) + 1)
    return {total: odds.at_most(total) * (1 - Fraction(1, botch)) for total in totals}
