"""Checks mixes of modifiers against a model that lists each way to fall, and shares no code with the game."""

import random
from collections import Counter
from itertools import combinations_with_replacement, product
from math import factorial, inf, prod

import pytest

from game.dice import DiceError, parse

COUNT = 3
FACES = {"d4": [1, 2, 3, 4], "dF": [-1, 0, 1], "dF.1": [-1, 0, 0, 0, 0, 1]}
# The faces that are always rerolled, and those that are rerolled once.
REROLLS = {
    "": ([], []),
    "r1": ([1], []),
    "r<1": ([-1, 0], []),
    "ro<3": ([], [-1, 0, 1, 2]),
    "r2ro0ro4": ([2], [0, 4]),
}
CLAMPS = {"": (-inf, inf), "mi2": (2, inf), "ma0": (-inf, 0), "min1max6": (1, 6)}
EXPLOSIONS = ["", "!", "!p", "!!", "!!p", "!=-1", "!!=-1", "!!p=1"]
SELECTIONS = {
    "": lambda dice: dice,
    "k2": lambda dice: dice[1:],
    "kl1": lambda dice: dice[:1],
    "dh1": lambda dice: dice[:-1],
    "-L": lambda dice: dice[1:],
    "+H": lambda dice: [*dice, dice[-1]],
}
TESTS = {
    "": lambda n: n,
    ">=3": lambda n: int(n >= 3),
    "<1": lambda n: int(n < 1),
    "=4": lambda n: int(n == 4),
}
MIXES = list(product(FACES, REROLLS, CLAMPS, EXPLOSIONS, SELECTIONS, TESTS))


def face_chances(faces, always, once):
    allowed = [face for face in faces if face not in always]
    pairs = list(product(allowed, repeat=2))
    ways = Counter(second if first in once else first for first, second in pairs)
    return {face: way / len(pairs) for face, way in ways.items()}


def model(die, reroll, clamp, explosion, selection, test):
    """The chance of each total, or None if the die never stops."""
    chances = face_chances(FACES[die], *REROLLS[reroll])
    trigger = int(explosion.partition("=")[2] or FACES[die][-1]) if explosion else None
    if list(chances) == [trigger]:
        return None
    (floor, cap), score, compounds = CLAMPS[clamp], TESTS[test], "!!" in explosion

    one, exploded, reached = Counter(), [], 1.0
    while reached > 1e-12:
        for face in chances.keys() - {trigger}:
            rolls = [n - ("p" in explosion and place > 0) for place, n in enumerate([*exploded, face])]
            dice = [min(max(n, floor), cap) for n in ([sum(rolls)] if compounds else rolls)]
            one[sum(dice if selection else map(score, dice))] += reached * chances[face]
        exploded.append(trigger)
        reached *= chances.get(trigger, 0)

    totals = Counter()
    for dice in combinations_with_replacement(sorted(one), COUNT):
        orders = factorial(COUNT) / prod(factorial(dice.count(n)) for n in set(dice))
        total = sum(map(score, SELECTIONS[selection](dice)) if selection else dice)
        totals[total] += orders * prod(one[n] for n in dice)
    return totals


@pytest.mark.parametrize("mix", random.Random(1).sample(MIXES, 150), ids="".join)
def test_odds_bounds_and_rolls_match_the_model(mix):
    die, reroll, clamp, explosion, selection, test = mix
    text, expected = f"{COUNT}{die}{reroll}{clamp}{selection}{test}{explosion}", model(*mix)
    if expected is None:
        with pytest.raises(DiceError, match="always explodes"):
            parse(text)
        return
    expression = parse(text)
    odds = expression.odds()
    for total in {*expected, *odds.totals}:
        assert float(odds.chance(total)) == pytest.approx(expected[total], abs=1e-9)
    mean = sum(total * chance for total, chance in expected.items())
    assert float(expression.mean) == pytest.approx(mean, abs=1e-7)
    assert odds.minimum in (None, min(expected))
    assert odds.maximum in (None, max(expected))

    stream, rolls = random.Random(text), 300
    sampled = Counter(expression.roll(stream).total for _ in range(rolls))
    assert sampled.keys() <= expected.keys()
    for total, chance in expected.items():
        assert sampled[total] == pytest.approx(
            rolls * chance, abs=5 * (rolls * chance * abs(1 - chance)) ** 0.5 + 3
        )


@pytest.mark.parametrize(
    ("text", "faces", "always", "once", "total"),
    [
        ("2x(d%ro<=50ma90)", range(1, 101), [], range(51), lambda a, b: min(a, 90) + min(b, 90)),
        ("2d66r>23mi14-H", [*range(11, 17), 21, 22, 23], [], [], lambda a, b: max(min(a, b), 14)),
        ("2k1r10r<3", range(1, 11), [1, 2, 10], [], max),
        ("d6ro1*10/d6ro1", range(1, 7), [], [1], lambda a, b: a * 10 // b),
    ],
)
def test_other_dice_repeats_and_arithmetic_match_the_model(text, faces, always, once, total):
    chances, expected = face_chances(faces, always, once), Counter()
    for a, b in product(chances, repeat=2):
        expected[total(a, b)] += chances[a] * chances[b]
    assert {n: float(chance) for n, chance in parse(text).odds().table.items()} == pytest.approx(expected)
