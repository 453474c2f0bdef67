"""The sensible way to play the dice for home, and its exact odds.

It searches every roll and every answer. The numbers are integers over one large denominator, so they are
exact, and the same on every machine.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from math import lcm
from operator import itemgetter
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.dice import Expression
from game.engine.state.homeward import HIGHEST_FACE, MOST_DICE, MOST_REACHES

Hand = tuple[int, ...]  # the highest die first
Cargo = Literal["light", "heaviest"]
THOUSAND = 1000
_CARGOES: tuple[tuple[Cargo, int], ...] = (("light", 2), ("heaviest", 1))  # and the fewest fish that allow it


class Course(Struct, frozen=True, cache_hash=True, dict=True):
    """What lies ahead, and the terms on which it is met."""

    reaches: tuple[tuple[int, int], ...]  # (the face that clears it, planks for each pip short), in order
    die: Expression
    armour: int
    lift: tuple[int, int]  # pips from a light fish, and from the heaviest
    keeps: tuple[int, int]  # thousandths of the prize that the helm reckons are left after throwing each
    plank: int = 0  # thousandths that it reckons a plank is worth, where they are not mended free...
    sound: int = 0  # ...up to so many

    @cached_property
    def certainty(self) -> int:
        """A chance of 1. It divides exactly by the ways of every die of a roll and of all its rerolls."""
        return int(sum(_faces(self.die).values()) ** (MOST_DICE * (1 + MOST_REACHES)))

    @cached_property
    def beyond(self) -> "Course":
        """What is left after the next reach."""
        return replace(self, reaches=self.reaches[1:])


class Means(Struct, frozen=True):
    """What the boat has to meet it with."""

    dice: int
    planks: int
    rerolls: int
    fish: int


class Odds(NamedTuple):
    arriving: Fraction
    whole: Fraction  # of arriving with no more fish thrown


class Plan(NamedTuple):
    """The next thing to do: reroll, or else throw any fish named and then place a die."""

    odds: Odds
    reroll: bool = False
    throw: Cargo | None = None
    die: int = 0  # its place in the hand


class _Value(NamedTuple):
    """Of two, the better compares greater."""

    worth: int
    arriving: int
    whole: int
    planks: int  # expected on arriving; it only breaks ties


_SUNK = _Value(0, 0, 0, 0)


def blow(short: int, knock: int, armour: int) -> int:
    """The planks lost by falling so many pips short."""
    return max(1, short * knock - armour) if short > 0 else 0


def odds_before_rolling(course: Course, means: Means) -> Odds:
    return _odds(course, _rolled(course, _trimmed(course, means), may_reroll=True))


def plan(course: Course, means: Means, hand: Hand, may_reroll: bool, lightened: int) -> Plan:
    """`lightened` is the pips that a fish has already bought at this reach, where only one may go."""
    value, throw, die = max(_placings(course, means, hand, lightened), key=itemgetter(0))
    if may_reroll and means.rerolls:
        again = _rerolled(course, means, lightened)
        # A reroll is not worth the bother for planks that are mended free.
        if again[:3] > value[:3]:
            return Plan(_odds(course, again), reroll=True)
    return Plan(_odds(course, value), throw=throw, die=die)


def odds_after_placing(course: Course, means: Means, hand: Hand, die: int, lightened: int) -> Odds:
    return _odds(course, _placed(course, means, hand, die, lightened))


def odds_after_reroll(course: Course, means: Means, lightened: int) -> Odds:
    return _odds(course, _rerolled(course, means, lightened))


def _odds(course: Course, value: _Value) -> Odds:
    whole = course.certainty
    return Odds(Fraction(value.arriving, whole), Fraction(value.whole, whole))


def _trimmed(course: Course, means: Means) -> Means:
    """Drop what is more than the reaches could use, so that like cases share a place in the caches."""
    left = len(course.reaches)
    return Means(means.dice, means.planks, min(means.rerolls, left), min(means.fish, left + 1))


def _rerolled(course: Course, means: Means, lightened: int) -> _Value:
    paid = Means(means.dice, means.planks, means.rerolls - 1, means.fish)
    return _rolled(course, _trimmed(course, paid), False, lightened)


@lru_cache(maxsize=20_000)
def _rolled(course: Course, means: Means, may_reroll: bool, lightened: int = 0) -> _Value:
    """The mean over every hand that could be rolled."""
    if not course.reaches:
        return _arrived(course, means.planks)
    hands = _hands(course.die, means.dice, len(course.reaches))
    worth = arriving = whole = planks = 0
    for hand, ways in hands.items():
        value = _in_hand(course, means, hand) if may_reroll else _best(course, means, hand, lightened)
        worth += ways * value.worth
        arriving += ways * value.arriving
        whole += ways * value.whole
        planks += ways * value.planks
    total = sum(hands.values())
    return _Value(worth // total, arriving // total, whole // total, planks // total)


@lru_cache(maxsize=100_000)
def _in_hand(course: Course, means: Means, hand: Hand) -> _Value:
    """The value of coming to a reach with these dice."""
    value = _best(course, means, hand, 0)
    if means.rerolls and value.worth < course.certainty:
        again = _rerolled(course, means, 0)
        return again if again[:3] > value[:3] else value
    return value


def _best(course: Course, means: Means, hand: Hand, lightened: int) -> _Value:
    return max(_placings(course, means, hand, lightened), key=itemgetter(0))[0]


def _placings(
    course: Course, means: Means, hand: Hand, lightened: int
) -> Iterator[tuple[_Value, Cargo | None, int]]:
    """Each answer worth weighing. With three reaches left, no die below the third can be of use."""
    need, sure = course.reaches[0][0], course.certainty
    for die in reversed(range(len(course.reaches))):
        if die and hand[die] == hand[die - 1]:
            continue
        value = _placed(course, means, hand, die, lightened)
        yield value, None, die
        if lightened or value.worth == sure or hand[die] >= need:
            continue
        lighter = Means(means.dice, means.planks, means.rerolls, means.fish - 1)
        for (cargo, fewest), lift, keeps in zip(_CARGOES, course.lift, course.keeps, strict=True):
            if means.fish >= fewest:
                worth, arriving, _, planks = _placed(course, lighter, hand, die, lift)
                if arriving:
                    yield _Value(worth * keeps // THOUSAND, arriving, 0, planks), cargo, die


def _placed(course: Course, means: Means, hand: Hand, die: int, lightened: int) -> _Value:
    need, knock = course.reaches[0]
    planks = means.planks - blow(need - hand[die] - lightened, knock, course.armour)
    if planks <= 0:
        return _SUNK
    if not (left := len(course.reaches) - 1):
        return _arrived(course.beyond, planks)
    onward = Means(means.dice - 1, planks, min(means.rerolls, left), min(means.fish, left + 1))
    return _in_hand(course.beyond, onward, (hand[:die] + hand[die + 1 :])[:left])


@lru_cache(maxsize=1000)
def _arrived(course: Course, planks: int) -> _Value:
    sure = course.certainty
    worth = sure * (THOUSAND - course.plank * max(0, course.sound - planks)) // THOUSAND
    return _Value(worth, sure, sure, sure * planks)


@cache
def _faces(die: Expression) -> dict[int, int]:
    """The ways in which each face can come up."""
    table = die.odds().table
    whole = lcm(*(chance.denominator for chance in table.values()))
    faces: Counter[int] = Counter()
    for total, chance in table.items():
        faces[face_of(total)] += int(chance * whole)
    return faces


def face_of(total: int) -> int:
    return max(0, min(total, HIGHEST_FACE))


@cache
def _hands(die: Expression, rolled: int, kept: int) -> dict[Hand, int]:
    """The ways in which so many dice can have each `kept` highest."""
    if not rolled:
        return {(): 1}
    hands: Counter[Hand] = Counter()
    for hand, ways in _hands(die, rolled - 1, kept).items():
        for face, more in _faces(die).items():
            hands[tuple(sorted((*hand, face), reverse=True)[:kept])] += ways * more
    return hands
