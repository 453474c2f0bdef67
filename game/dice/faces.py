"""The faces of a die, how likely each is, and the comparisons that pick some of them out.

Faces are sorted sequences, and a million of them are a `range`, so nothing here walks through them.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import inf

from game.dice.terms import Bound

Faces = Sequence[int]
Weighted = list[tuple[Faces, int]]
"""Groups of values, none empty, each with the number of ways in which one of its values comes up."""

NAMED_FACES: dict[str, Faces] = {
    "F": (-1, 0, 1),
    "F.1": (-1, 0, 0, 0, 0, 1),
    "66": tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7)),
}


class Comparison:
    """A test such as >=8, held as the span of values that meet it."""

    def __init__(self, sign: str, target: int) -> None:
        self.text, self.target = f"{sign}{target}", target
        self.low: Bound = -inf if sign[0] == "<" else target + (sign == ">")
        self.high: Bound = inf if sign[0] == ">" else target - (sign == "<")

    def met(self, value: int) -> bool:
        return self.low <= value <= self.high

    def partition(self, groups: Weighted) -> tuple[Weighted, Weighted]:
        """Split values into those that meet the test and those that miss it."""
        hits: Weighted = []
        misses: Weighted = []
        for values, ways in groups:
            start, end = bisect_left(values, self.low), bisect_right(values, self.high)
            hits += [(values[start:end], ways)] if start < end else []
            misses += [(part, ways) for part in (values[:start], values[end:]) if part]
        return hits, misses


def total_ways(groups: Weighted) -> int:
    return sum(len(values) * ways for values, ways in groups)


def weighted_sum(groups: Weighted) -> int:
    return sum(
        ways * (len(values) * (values[0] + values[-1]) // 2 if isinstance(values, range) else sum(values))
        for values, ways in groups
    )


def extremes(groups: Weighted) -> tuple[int, int]:
    return min(values[0] for values, _ in groups), max(values[-1] for values, _ in groups)


def merged(groups: Weighted, value: int) -> Weighted:
    """Replace every value by one value, which takes all their ways."""
    return [((value,), total_ways(groups))] if groups else []


def lowered(values: Faces, amount: int) -> Faces:
    if isinstance(values, range):
        return range(values.start - amount, values.stop - amount)
    return [value - amount for value in values]
