"""The chance of every total."""

from bisect import bisect_left
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import sqrt
from types import MappingProxyType


class Odds:
    """Exact chances. `minimum` or `maximum` is None where there is none; the table then stops where the rest
    is below one in a billion."""

    def __init__(
        self, weights: Mapping[int, int], minimum: int | None, maximum: int | None, mean: Fraction | None
    ) -> None:
        self.minimum, self.maximum = minimum, maximum
        self._weights = weights
        self.totals = tuple(sorted(weights))
        self._below = list(accumulate((weights[total] for total in self.totals), initial=0))
        self._whole = self._below[-1]
        self.mean = self._moment(1) if mean is None else mean

    @cached_property
    def deviation(self) -> float:
        """Return the population standard deviation."""
        return sqrt(self._moment(2) - self._moment(1) ** 2)

    @cached_property
    def table(self) -> Mapping[int, Fraction]:
        """Give the chance of each total that can come up, lowest first."""
        return MappingProxyType({total: self.chance(total) for total in self.totals})

    def chance(self, total: int) -> Fraction:
        return Fraction(self._weights.get(total, 0), self._whole)

    def at_least(self, total: int) -> Fraction:
        return 1 - self.at_most(total - 1)

    def at_most(self, total: int) -> Fraction:
        return Fraction(self._below[bisect_left(self.totals, total + 1)], self._whole)

    def quantile(self, share: Fraction) -> int:
        """Find the lowest total whose `at_most` reaches `share`: a half gives the median."""
        return self.totals[bisect_left(self._below, share * self._whole, lo=1) - 1]

    def _moment(self, power: int) -> Fraction:
        return Fraction(sum(total**power * weight for total, weight in self._weights.items()), self._whole)
