"""The arithmetic of growth."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from game.engine.catalog import Catalog, Technique
from game.engine.catalog.rules import GrowthRules
from game.engine.core.world import World
from game.engine.state import State


def class_points(catalog: Catalog, perks: list[str] | tuple[str, ...]) -> int:
    return sum([catalog.perks[perk].points for perk in perks])


def class_multiplier(rules: GrowthRules, points: int) -> Fraction:
    return _class_multiplier(rules.class_points, rules.class_tenths, points)


def counted(rules: GrowthRules, uses: int, reflexes: int) -> int:
    return uses * (rules.reflex_base - reflexes) // rules.reflex_divisor


def uses_for(rules: GrowthRules, count: int, reflexes: int) -> int:
    """Give the fewest uses that count for so many."""
    return -(-count * rules.reflex_divisor // (rules.reflex_base - reflexes))


def needed(rules: GrowthRules, value: int, multiplier: int, points: int, level: int, reflexes: int) -> int:
    numerator, denominator = _rate(
        rules.class_points, rules.class_tenths, rules.level_factor, rules.share, points, level
    )
    cost = value * multiplier * numerator // denominator + 1
    if value >= rules.mastery[0][0]:
        cost *= max(times for start, times in rules.mastery if value >= start)
    return min(cost, counted(rules, rules.counter, reflexes))


def needed_by(catalog: Catalog, state: State, skill: str) -> int:
    upbringing = state.upbringing
    return needed(
        catalog.rules.growth,
        state.skills[skill].value,
        catalog.skills[skill].multiplier,
        class_points(catalog, upbringing.perks),
        level(catalog, state),
        upbringing.reflexes,
    )


def uses_to_rise(catalog: Catalog, state: State, skill: str) -> int:
    return uses_for(catalog.rules.growth, needed_by(catalog, state, skill), state.upbringing.reflexes)


def level_sum(state: State) -> int:
    """Give the three primaries, the best two majors and the best minor."""
    skills, upbringing = state.skills, state.upbringing
    majors = [skills[skill].value for skill in upbringing.major]
    primaries = sum([skills[skill].value for skill in upbringing.primary])
    return primaries + sum(majors) - min(majors) + max([skills[skill].value for skill in upbringing.minor])


def level_progress(catalog: Catalog, state: State) -> tuple[int, int]:
    """Give the level, and the points of skill towards the next."""
    rules = catalog.rules.growth
    gained = max(0, level_sum(state) - state.upbringing.starting_sum)
    return divmod(gained + rules.level_offset, rules.level_step)


def level(catalog: Catalog, state: State) -> int:
    return level_progress(catalog, state)[0]


def places(catalog: Catalog, state: State) -> int:
    """Say how many techniques can be carried."""
    reached = level(catalog, state)
    return sum(opens <= reached for opens in catalog.rules.techniques.places)


def ceiling(catalog: Catalog, state: State) -> int:
    """Give the value at which skills stop rising just now."""
    rules = catalog.rules.growth
    if state.angler.oath:
        return rules.oath_ceiling
    mastered = any(state.skills[skill].value >= rules.ceiling for skill in state.upbringing.primary)
    return rules.lower_ceiling if mastered else rules.ceiling


def will_rise(catalog: Catalog, state: State, skill: str, more_uses: int = 0) -> bool:
    rules, progress = catalog.rules.growth, state.skills[skill]
    uses = min(rules.counter, progress.uses + more_uses)
    enough = counted(rules, uses, state.upbringing.reflexes) >= needed_by(catalog, state, skill)
    return enough and progress.value < ceiling(catalog, state)


def _class_multiplier(span: tuple[int, int], tenths: tuple[int, int], points: int) -> Fraction:
    return (tenths[0] + Fraction((tenths[1] - tenths[0]) * (points - span[0]), span[1] - span[0])) / 10


@lru_cache(maxsize=256)
def _rate(
    span: tuple[int, int],
    tenths: tuple[int, int],
    level_factor: tuple[int, int],
    share: tuple[int, int],
    points: int,
    level: int,
) -> tuple[int, int]:
    rate = _class_multiplier(span, tenths, points) * Fraction(*level_factor) ** level * Fraction(*share)
    return rate.numerator, rate.denominator


def within_reach(world: World) -> Iterator[Technique]:
    """List the techniques not yet learnt that the angler's skills allow."""
    state = world.state
    for technique in world.catalog.techniques.values():
        allowed = technique.skill and state.skills[technique.skill].value >= technique.at
        if allowed and technique.id not in state.angler.techniques:
            yield technique
