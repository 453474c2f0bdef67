"""The dice of the way home: where each goes, and the exact odds of what is lost."""

from collections import defaultdict
from fractions import Fraction
from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

from game.dice import Expression
from game.engine.state.homeward import HIGHEST_FACE

Hand = tuple[int, ...]  # the highest die first


class Course(NamedTuple):
    """What lies between a boat and home, and what the boat meets it with."""

    reaches: tuple[tuple[int, int], ...]  # (the face that clears it, planks for each point short), in order
    die: Expression
    dice: int
    armour: int
    planks: int
    rerolls: int
    cautious: bool  # in ironman, dice that would bring the boat home are never rolled again


class Placing(NamedTuple):
    """One die for each reach, and what that costs. Of two, the better compares less."""

    sinks: bool
    short: int  # points in all, and so fish washed out
    planks: int
    faces: Hand


class Odds(NamedTuple):
    whole: Fraction  # of arriving with every fish
    arriving: Fraction
    short: tuple[tuple[int, Fraction], ...]  # of arriving so many points short


def hull_damage(short: int, knock: int, armour: int) -> int:
    """Count the planks lost by falling so many points short at one reach."""
    return max(1, short * knock - armour) if short > 0 else 0


def place(course: Course, hand: Hand) -> Placing:
    """Put the dice where they lose least, so long as the boat stays afloat."""
    ways = _ways_to_place(course.reaches, course.armour, hand[: len(course.reaches)])
    return next((way for way in ways if way.planks < course.planks), None) or ways[0]._replace(sinks=True)


@lru_cache(maxsize=20_000)
def _ways_to_place(reaches: tuple[tuple[int, int], ...], armour: int, hand: Hand) -> list[Placing]:
    """List them, the best first."""

    def cost(faces: Hand) -> Placing:
        gaps = [(max(0, need - face), knock) for (need, knock), face in zip(reaches, faces, strict=True)]
        planks = sum(hull_damage(short, knock, armour) for short, knock in gaps)
        return Placing(False, sum(short for short, _ in gaps), planks, faces)

    return sorted(map(cost, set(permutations(hand))))


def wants_reroll(course: Course, placing: Placing) -> bool:
    return course.rerolls > 0 and (placing.sinks if course.cautious else placing.short > 0)


@lru_cache(maxsize=1000)
def odds(course: Course) -> Odds:
    """Work out the odds for an angler who rolls again whenever `wants_reroll` says so."""
    # One roll, by how it ends (points short, or None for a wreck) and whether it would be rolled again.
    one_roll: dict[tuple[int | None, bool], Fraction] = defaultdict(Fraction)
    for hand, chance in _hands(course.die, course.dice, len(course.reaches)).items():
        placing = place(course, hand)
        one_roll[None if placing.sinks else placing.short, wants_reroll(course, placing)] += chance
    again = sum((chance for (_, rerolled), chance in one_roll.items() if rerolled), Fraction(0))
    # Dice that are good enough can come at any roll. The others are kept only at the last.
    at_any_roll, at_the_last = sum(again**roll for roll in range(course.rerolls + 1)), again**course.rerolls
    ends: dict[int | None, Fraction] = defaultdict(Fraction)
    for (end, rerolled), chance in one_roll.items():
        ends[end] += chance * (at_the_last if rerolled else at_any_roll)
    arrivals = tuple(sorted((short, chance) for short, chance in ends.items() if short is not None))
    return Odds(ends[0], sum((chance for _, chance in arrivals), Fraction(0)), arrivals)


def face_of(total: int) -> int:
    return max(0, min(total, HIGHEST_FACE))


@cache
def _hands(die: Expression, rolled: int, kept: int) -> dict[Hand, Fraction]:
    """Give the chance that so many dice have each `kept` highest."""
    if not rolled:
        return {(): Fraction(1)}
    hands: dict[Hand, Fraction] = defaultdict(Fraction)
    for hand, chance in _hands(die, rolled - 1, kept).items():
        for total, of_total in die.odds().table.items():
            hands[tuple(sorted((*hand, face_of(total)), reverse=True)[:kept])] += chance * of_total
    return hands
