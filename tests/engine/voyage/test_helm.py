"""The odds of the way home, against every roll played out by brute force."""

from fractions import Fraction
from itertools import product

import pytest

from game.dice import parse
from game.engine.voyage import home_solver
from game.engine.voyage.home_solver import Course, Means

SIDES = 3
KEEPS = (980, 850)


def course(*reaches, die=f"d{SIDES}", armour=0):
    return Course(reaches, parse(die), armour, (1, 2), KEEPS)


def rolled(reaches, dice, planks, rerolls, fish, may_reroll=True):
    """(worth, arriving, whole) over every ordered roll, with every die and every throw tried."""
    rolls = list(product(range(1, SIDES + 1), repeat=dice))
    values = [played(reaches, hand, planks, rerolls, fish, may_reroll) for hand in rolls]
    return tuple(Fraction(sum(parts), len(rolls)) for parts in zip(*values, strict=True))


def played(reaches, hand, planks, rerolls, fish, may_reroll=True):
    if not reaches:
        return 1, 1, 1
    (need, knock), options = reaches[0], [(0, 0, 0)]
    throws = [(0, 1000), *[(2, KEEPS[1])] * (fish > 0), *[(1, KEEPS[0])] * (fish > 1)]
    for (at, face), (pips, keeps) in product(enumerate(hand), throws):
        if (left := planks - max(0, need - face - pips) * knock) > 0:
            rest = hand[:at] + hand[at + 1 :]
            worth, arriving, whole = played(reaches[1:], rest, left, rerolls, fish - bool(pips))
            options.append((worth * Fraction(keeps, 1000), arriving, 0 if pips else whole))
    if may_reroll and rerolls:
        options.append(rolled(reaches, len(hand), planks, rerolls - 1, fish, may_reroll=False))
    return max(options)


@pytest.mark.parametrize(
    ("reaches", "means"),
    [
        ([(3, 2)], Means(dice=2, planks=2, rerolls=0, fish=0)),
        ([(5, 1)], Means(dice=2, planks=1, rerolls=3, fish=1)),
        ([(4, 2), (3, 3)], Means(dice=3, planks=3, rerolls=1, fish=0)),
        ([(5, 3), (4, 1)], Means(dice=2, planks=2, rerolls=2, fish=2)),
        ([(4, 1), (3, 3), (4, 2)], Means(dice=3, planks=4, rerolls=1, fish=1)),
        ([(5, 2), (4, 1), (4, 3)], Means(dice=4, planks=2, rerolls=0, fish=9)),
    ],
)
def test_the_odds_are_those_of_every_roll_played_out(reaches, means):
    _, arriving, whole = rolled(reaches, means.dice, means.planks, means.rerolls, means.fish)
    assert 0 < arriving < 1
    assert home_solver.odds_before_rolling(course(*reaches), means) == (arriving, whole)


def test_one_die_against_one_reach_can_be_worked_by_hand():
    # A 5 or a 6 clears it, a 4 leaves a plank, and a store gives a second try.
    narrows = course((5, 2), die="d6")
    assert home_solver.odds_before_rolling(narrows, Means(1, 3, 0, 0)).arriving == Fraction(1, 2)
    assert home_solver.odds_before_rolling(narrows, Means(1, 3, 1, 0)).arriving == Fraction(3, 4)
    assert home_solver.odds_before_rolling(narrows, Means(1, 3, 0, 1)) == (Fraction(5, 6), Fraction(1, 2))


def test_a_bent_die_has_its_own_odds():
    assert home_solver.odds_before_rolling(
        course((6, 9), die="d6ro1"), Means(1, 1, 0, 0)
    ).arriving == Fraction(7, 36)


def test_the_best_die_is_kept_for_the_reach_that_hits_hardest():
    plan = home_solver.plan(course((3, 1), (3, 3)), Means(2, 9, 0, 0), (3, 1), may_reroll=True, lightened=0)
    assert (plan.die, plan.throw, plan.reroll) == (1, None, False)


def test_armour_softens_a_blow_down_to_one_plank():
    assert [home_solver.blow(short, 2, armour=3) for short in (0, 1, 2, 3)] == [0, 1, 1, 3]
