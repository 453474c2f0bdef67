"""Work out exact odds with icepool, charging each operation to a budget before it starts."""

from collections import Counter
from collections.abc import Callable
from math import ceil, gcd, inf, log, sqrt
from typing import TypeAlias

import icepool  # type: ignore[import-untyped]

from game.dice.budget import Budget, TooHardError
from game.dice.chain import Chain
from game.dice.dice_terms import DiceTerm, ThreeDice
from game.dice.faces import Weighted, extremes, total_ways
from game.dice.limits import LARGEST
from game.dice.terms import OPERATIONS, Arithmetic, Negation, Repeat, Term

Distribution: TypeAlias = icepool.Die[int]

# Each cut to an endless tail moves less than one part in this many. All of them together stay well below
# one in a billion, and leave the deviation right to nine places.
_NEGLIGIBLE = 10**14
# What it costs to set up a die, and each of its outcomes.
_DIE_STEPS, _OUTCOME_STEPS = 50, 5
# icepool recurses once for each outcome of the dice in a pool.
_POOL_OUTCOMES = 500


def count_ways(term: Term, budget: Budget) -> dict[int, int]:
    """Map each total that can come up to the number of ways in which it does."""
    return {total: ways for total, ways in _OddsCalculator(budget).distribution(term).items() if ways}


class _OddsCalculator:
    def __init__(self, budget: Budget) -> None:
        self.spend = budget.spend

    def distribution(self, term: Term) -> Distribution:
        match term:
            case Term() if term.low == term.high:
                return icepool.Die([int(term.low)])
            case Negation():
                return self._combine("-", icepool.Die([0]), self.distribution(term.inner))
            case Arithmetic():
                return self._combine(term.sign, self.distribution(term.left), self.distribution(term.right))
            case Repeat():
                return self._add_up(term.times, self.distribution(term.inner), term)
            case ThreeDice():
                return self._add_up(term.summed, icepool.d6, term)
            case DiceTerm(selection=None):
                one = self._chain(term.chain)
                if test := term.total_test:
                    one = self._map(one, lambda total: int(test.met(total)))
                return self._add_up(term.dice_count, one, term)
            case DiceTerm():
                return self._select(term)
        raise TypeError(term)

    def _combine(self, sign: str, left: Distribution, right: Distribution) -> Distribution:
        pairs = len(left) * len(right)
        outcomes = min(pairs, _span(left) + _span(right)) if sign in "+-" else pairs
        if sign == "/":
            outcomes = min(pairs, 2 * _magnitude(left) + 1)
        self.spend(pairs * _pair_steps(_bits(left), _bits(right)) + outcomes * _OUTCOME_STEPS + _DIE_STEPS)
        result: Distribution = OPERATIONS[sign](left, right)
        if _magnitude(result) > LARGEST:
            raise TooHardError
        return result

    def _add_up(self, times: int, one: Distribution, term: Term) -> Distribution:
        if times == 1:
            return one
        # Outcomes that are far apart, as in d6*1000, still make few totals.
        stride = _stride(one)
        width = _span(one) / stride
        typical_size = width * times / 2
        if term.high == inf and term.low > -inf:
            climb = float(one.mean() - one.min_outcome()) * times / 2 + 8 * one.sd() * sqrt(times / 2)
            typical_size = min(typical_size, width + climb / stride)
        typical_size = min(typical_size, len(one) ** min(times - 1, 20))
        each = len(one) * _pair_steps(_bits(one) * times / 2, _bits(one)) + _OUTCOME_STEPS
        self.spend((times - 1) * (typical_size * each + _DIE_STEPS))
        total = one
        for _ in range(times - 1):
            total = _trim(total + one, term)
        return total

    def _map(self, one: Distribution, change: Callable[[int], int]) -> Distribution:
        self.spend(len(one) * _OUTCOME_STEPS)
        changed: Distribution = icepool.Die(list(map(change, one)), times=one.quantities()).simplify()
        return changed

    def _chain(self, chain: Chain) -> Distribution:
        scores = chain.scores(chain.outcomes)
        self.spend(_size(scores) * _OUTCOME_STEPS + _DIE_STEPS)
        one = self._explode(chain) if chain.exploding else icepool.Die(_tally(scores))
        return self._map(one, chain.total_clamp.apply) if chain.total_clamp else one

    def _explode(self, chain: Chain) -> Distribution:
        sides, exploding = total_ways(chain.outcomes), chain.scores(chain.exploding)
        depth = ceil(log(_NEGLIGIBLE) / -log(total_ways(chain.exploding) / sides))
        scores = 2 if chain.roll_test else _size(exploding)
        growth = 1 if chain.roll_test else max(map(abs, extremes(exploding))) + 1
        outcomes = _size(chain.scores(chain.outcomes))
        # With one exploding face, each level adds at most one total for each outcome, however far apart.
        typical_size = (min(growth, outcomes) if scores == 1 else growth) * depth / 2 + outcomes
        each = scores * _pair_steps(depth * sides.bit_length(), 1) + 3 * _OUTCOME_STEPS
        self.spend(depth * (typical_size * each + _DIE_STEPS))

        # From the last extra back to the first die, which alone pays no penalty. The last is made to stop,
        # so that every total listed is one that can come up.
        rest: Distribution = icepool.Die(_tally(chain.scores(chain.stopping, extra=True)))
        for extra in [True] * (depth - 1) + [False]:
            again = icepool.Die(_tally(chain.scores(chain.exploding, extra))) + rest
            ways = _tally(chain.scores(chain.stopping, extra), rest.denominator())
            ways.update(dict(again.items()))
            rest = icepool.Die(ways)
        return rest

    def _select(self, term: DiceTerm) -> Distribution:
        assert term.selection
        weights = term.selection.weights(range(term.dice_count))
        one = self._chain(term.chain)
        if test := term.test:
            # Only a die's rank against the test matters: below it, within it or above it.
            one = icepool.Die([(v >= test.low) + (v > test.high) for v in one], times=one.quantities())
        elif sum(weights) == 1 and (weights[0] or weights[-1]):
            bits = _bits(one) * term.dice_count
            self.spend(len(one) * (_OUTCOME_STEPS + _pair_steps(bits, bits)))
            best: Distribution = one.lowest(term.dice_count) if weights[0] else one.highest(term.dice_count)
            return best
        if len(one) > _POOL_OUTCOMES:
            raise TooHardError
        # icepool deals out the dice outcome by outcome, from the nearer end, until the last that counts.
        counting = [place for place, weight in enumerate(weights) if weight]
        deep = min(counting[-1] + 1, term.dice_count - counting[0])
        sums = 1 + (1 if test else _span(one)) * (sum(weights) - 1) / 4
        bits = _bits(one) * term.dice_count
        each = _pair_steps(bits / 2, bits / 2)
        self.spend(
            len(one) * deep * ((deep / 2 + 1) * (sums * each + 10) + term.dice_count * each) + _DIE_STEPS
        )
        self.spend(len(one) * (2 * deep * len(one) + term.dice_count**2 * _pair_steps(bits, 1) / 4))
        kept = one.pool(term.dice_count)[weights]
        result: Distribution = kept.keep_outcomes([1]).size() if test else kept.sum()
        return result


def _size(groups: Weighted) -> int:
    return sum(len(values) for values, _ in groups)


def _tally(groups: Weighted, factor: int = 1) -> Counter[int]:
    tally: Counter[int] = Counter()
    for values, ways in groups:
        for value in values:
            tally[value] += ways * factor
    return tally


def _trim(distribution: Distribution, term: Term) -> Distribution:
    """Fold the far end of an endless tail into the last total worth following."""
    if term.high - term.low < inf:
        return distribution
    ways = list(distribution.items())
    allowance = distribution.denominator() // _NEGLIGIBLE
    for endless in (term.high == inf, term.low == -inf):
        folded = 0
        while endless and folded + ways[-1][1] <= allowance:
            folded += ways.pop()[1]
        ways[-1] = ways[-1][0], ways[-1][1] + folded
        ways.reverse()
    return icepool.Die(dict(ways))


def _pair_steps(bits: float, other_bits: float) -> float:
    """Estimate the cost of multiplying two weights and adding them to a third."""
    return 0.6 + (bits + other_bits) / 4000 + bits * other_bits / 600_000


def _bits(distribution: Distribution) -> int:
    return int(distribution.denominator()).bit_length()


def _span(distribution: Distribution) -> int:
    return int(distribution.max_outcome() - distribution.min_outcome()) + 1


def _magnitude(distribution: Distribution) -> int:
    return int(max(-distribution.min_outcome(), distribution.max_outcome()))


def _stride(distribution: Distribution) -> int:
    lowest = distribution.min_outcome()
    return gcd(*(outcome - lowest for outcome in distribution)) or 1
