"""The odds of the way home, against every roll played out by brute force."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

from game.dice import parse
from game.engine.voyage import home_solver
from game.engine.voyage.home_solver import Course

SIDES = 4


def played_out(course):
    """Give the chance of each shortfall, or of None for a wreck, trying every die at every reach."""
    ends, rolls = Counter(), list(product(range(1, SIDES + 1), repeat=course.dice))
    again = played_out(course._replace(rerolls=course.rerolls - 1)) if course.rerolls else None
    for roll in rolls:
        shorts = []
        for faces in permutations(roll, len(course.reaches)):
            gaps = [(need - face, knock) for (need, knock), face in zip(course.reaches, faces, strict=True)]
            planks = sum(max(1, gap * knock - course.armour) for gap, knock in gaps if gap > 0)
            shorts += [sum(max(0, gap) for gap, _ in gaps)] * (planks < course.planks)
        short = min(shorts, default=None)
        rolls_again = again and (short is None if course.cautious else short != 0)
        for end, chance in (again if rolls_again else {short: 1}).items():
            ends[end] += Fraction(chance, len(rolls))
    return ends


@pytest.mark.parametrize("cautious", [False, True])
@pytest.mark.parametrize(
    ("reaches", "dice", "armour", "planks", "rerolls"),
    [
        (((3, 2),), 2, 0, 3, 0),
        (((4, 1),), 1, 0, 2, 3),
        (((4, 2), (3, 3)), 3, 1, 3, 1),
        (((4, 1), (3, 3), (2, 2)), 3, 0, 4, 1),
        (((3, 3), (4, 1), (3, 2)), 4, 2, 3, 2),
    ],
)
def test_the_odds_are_those_of_every_roll_played_out(reaches, dice, armour, planks, rerolls, cautious):
    course = Course(reaches, parse(f"d{SIDES}"), dice, armour, planks, rerolls, cautious)
    ends, odds = played_out(course), home_solver.odds(course)
    assert 0 < odds.whole == ends[0] < odds.arriving == 1 - ends.pop(None) < 1
    assert dict(odds.short) == ends


@pytest.mark.parametrize(
    ("die", "rerolls", "whole"), [("d6", 0, (6, 36)), ("d6", 1, (11, 36)), ("d6ro1", 0, (7, 36))]
)
def test_one_die_against_one_reach_can_be_worked_by_hand(die, rerolls, whole):
    assert home_solver.odds(Course(((6, 1),), parse(die), 1, 0, 9, rerolls, False)).whole == Fraction(*whole)


def test_the_best_die_goes_to_the_reach_that_hits_hardest():
    course = Course(((3, 1), (3, 3)), parse("d6"), 2, 0, 9, 0, False)
    assert home_solver.place(course, (3, 1)).faces == (1, 3)


def test_armour_softens_a_blow_down_to_one_plank():
    assert [home_solver.hull_damage(short, 2, armour=3) for short in (0, 1, 2, 3)] == [0, 1, 1, 3]


def test_the_most_rerolls_that_a_save_can_hold_have_odds_too():
    course = Course(((6, 1),), parse("d6"), 1, 0, 9, 1000, False)
    assert home_solver.odds(course).whole == 1 - Fraction(5, 6) ** 1001
