"""Turns a term into an icepool die, paying for each operation before it starts."""

from collections import Counter
from math import ceil, gcd, inf, log, sqrt
from typing import TypeAlias

import icepool  # type: ignore[import-untyped]

from game.dice.budget import Budget, TooHardError
from game.dice.faces import Chain
from game.dice.handfuls import Handful, ThreeDice
from game.dice.limits import LARGEST
from game.dice.terms import OPERATIONS, Arithmetic, Negation, Repeat, Term

Spread: TypeAlias = icepool.Die[int]

# Each cut to an endless tail moves less than one part in this many. All of them together stay well below
# one in a billion, and leave the deviation right to nine places.
_NEGLIGIBLE = 10**14
# What it costs to set up a die, and each of its outcomes.
_DIE_STEPS, _OUTCOME_STEPS = 50, 5
# icepool recurses once for each outcome of the dice in a pool.
_POOL_OUTCOMES = 500


def weigh(term: Term, budget: Budget) -> dict[int, int]:
    """Each total that can come up, and in how many ways."""
    return {total: ways for total, ways in _Weigher(budget).spread(term).items() if ways}


class _Weigher:
    def __init__(self, budget: Budget) -> None:
        self.spend = budget.spend

    def spread(self, term: Term) -> Spread:
        match term:
            case Term() if term.low == term.high:
                return icepool.Die([int(term.low)])
            case Negation():
                return self._combine("-", icepool.Die([0]), self.spread(term.inner))
            case Arithmetic():
                return self._combine(term.sign, self.spread(term.left), self.spread(term.right))
            case Repeat():
                return self._add_up(term.times, self.spread(term.inner), term)
            case ThreeDice():
                return self._add_up(term.summed, icepool.d6, term)
            case Handful(selection=None):
                return self._add_up(term.dice, self._chain(term.chain), term)
            case Handful():
                return self._select(term)
        raise TypeError(term)

    def _combine(self, sign: str, left: Spread, right: Spread) -> Spread:
        pairs = len(left) * len(right)
        outcomes = min(pairs, _span(left) + _span(right)) if sign in "+-" else pairs
        if sign == "/":
            outcomes = min(pairs, 2 * _reach(left) + 1)
        self.spend(pairs * _pair_steps(_bits(left), _bits(right)) + outcomes * _OUTCOME_STEPS + _DIE_STEPS)
        result: Spread = OPERATIONS[sign](left, right)
        if _reach(result) > LARGEST:
            raise TooHardError
        return result

    def _add_up(self, times: int, one: Spread, term: Term) -> Spread:
        if times == 1:
            return one
        # Outcomes that are far apart, as in d6*1000, still make few totals.
        stride = _stride(one)
        width = _span(one) / stride
        middling = width * times / 2
        if term.high == inf and term.low > -inf:
            climb = float(one.mean() - one.min_outcome()) * times / 2 + 8 * one.sd() * sqrt(times / 2)
            middling = min(middling, width + climb / stride)
        middling = min(middling, len(one) ** min(times - 1, 20))
        each = len(one) * _pair_steps(_bits(one) * times / 2, _bits(one)) + _OUTCOME_STEPS
        self.spend((times - 1) * (middling * each + _DIE_STEPS))
        total = one
        for _ in range(times - 1):
            total = _trim(total + one, term)
        return total

    def _chain(self, chain: Chain) -> Spread:
        self.spend(len(chain.faces) * _OUTCOME_STEPS + _DIE_STEPS)
        explosion = chain.explosion
        if not explosion:
            return icepool.Die(Counter(map(chain.score, chain.faces)))
        depth = ceil(log(_NEGLIGIBLE) / -log(explosion.chance))
        scores = 2 if chain.counted else len(explosion.faces)
        growth = 1 if chain.counted else max(abs(explosion.faces[0]), abs(explosion.faces[-1])) + 1
        middling = growth * depth / 2 + len(chain.faces)
        bits = depth * len(chain.faces).bit_length()
        self.spend(depth * (middling * (scores * _pair_steps(bits, 1) + 3 * _OUTCOME_STEPS) + _DIE_STEPS))

        # From the last extra back to the first die, which alone pays no penalty. The last is made to stop,
        # so that every total listed is one that can come up.
        last = Counter(chain.score(face - explosion.penalty) for faces in explosion.stops for face in faces)
        rest: Spread = icepool.Die(last)
        for penalty in [explosion.penalty] * (depth - 1) + [0]:
            again = Counter(chain.score(face - penalty) for face in explosion.faces)
            ways = Counter(dict((icepool.Die(again) + rest).items()))
            whole = rest.denominator()
            for faces in explosion.stops:
                for face in faces:
                    ways[chain.score(face - penalty)] += whole
            rest = icepool.Die(ways)
        return rest

    def _select(self, term: Handful) -> Spread:
        assert term.selection
        weights = term.selection.weights(range(term.dice))
        one = self._chain(term.chain)
        if test := term.test:
            # Only a die's rank against the test matters: below it, within it or above it.
            one = icepool.Die([(v >= test.low) + (v > test.high) for v in one], times=one.quantities())
        elif sum(weights) == 1 and (weights[0] or weights[-1]):
            bits = _bits(one) * term.dice
            self.spend(len(one) * (_OUTCOME_STEPS + _pair_steps(bits, bits)))
            best: Spread = one.lowest(term.dice) if weights[0] else one.highest(term.dice)
            return best
        if len(one) > _POOL_OUTCOMES:
            raise TooHardError
        # icepool deals out the dice outcome by outcome, from the nearer end, until the last that counts.
        counting = [place for place, weight in enumerate(weights) if weight]
        deep = min(counting[-1] + 1, term.dice - counting[0])
        sums = 1 + (1 if test else _span(one)) * (sum(weights) - 1) / 4
        bits = _bits(one) * term.dice
        each = _pair_steps(bits / 2, bits / 2)
        self.spend(len(one) * deep * ((deep / 2 + 1) * (sums * each + 10) + term.dice * each) + _DIE_STEPS)
        self.spend(len(one) * (2 * deep * len(one) + term.dice**2 * _pair_steps(bits, 1) / 4))
        kept = one.pool(term.dice)[weights]
        result: Spread = kept.keep_outcomes([1]).size() if test else kept.sum()
        return result


def _trim(spread: Spread, term: Term) -> Spread:
    """Fold the far end of an endless tail into the last total worth following."""
    if term.high - term.low < inf:
        return spread
    ways = list(spread.items())
    allowance = spread.denominator() // _NEGLIGIBLE
    for endless in (term.high == inf, term.low == -inf):
        folded = 0
        while endless and folded + ways[-1][1] <= allowance:
            folded += ways.pop()[1]
        ways[-1] = ways[-1][0], ways[-1][1] + folded
        ways.reverse()
    return icepool.Die(dict(ways))


def _pair_steps(bits: float, other_bits: float) -> float:
    """The cost of multiplying two weights and adding them to a third."""
    return 0.6 + (bits + other_bits) / 4000 + bits * other_bits / 600_000


def _bits(spread: Spread) -> int:
    return int(spread.denominator()).bit_length()


def _span(spread: Spread) -> int:
    return int(spread.max_outcome() - spread.min_outcome()) + 1


def _reach(spread: Spread) -> int:
    return int(max(-spread.min_outcome(), spread.max_outcome()))


def _stride(spread: Spread) -> int:
    lowest = spread.min_outcome()
    return gcd(*(outcome - lowest for outcome in spread)) or 1
