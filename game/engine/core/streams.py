"""Named random streams. Each is the career's seed and a counter, so a draw in one leaves the others alone."""

import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from game.dice import Expression
from game.engine.state.world import Chance, StreamName

T = TypeVar("T")
_MASK = 2**64 - 1
_GOLDEN = 0x9E3779B97F4A7C15


def scramble(seed: int, counter: int) -> int:
    """Mix 64 bits for any place in a sequence, without walking to it, by SplitMix64."""
    bits = (seed + (counter + 1) * _GOLDEN) & _MASK
    bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
    return bits ^ (bits >> 31)


@lru_cache(maxsize=64)  # a stream is made afresh for nearly every draw
def _seed_of(seed: int, name: StreamName) -> int:
    return scramble(seed, zlib.crc32(name.encode()))


class Stream:
    __slots__ = ("_draws", "_name", "_seed")

    def __init__(self, chance: Chance, name: StreamName) -> None:
        self._draws = chance.draws
        self._name = name
        self._seed = _seed_of(chance.seed, name)

    def randrange(self, stop: int, /) -> int:
        counter = self._draws.get(self._name, 0)
        self._draws[self._name] = counter + 1
        return scramble(self._seed, counter) * stop >> 64

    def roll(self, dice: Expression) -> int:
        return dice.roll(self).total

    def chance(self, percent: int) -> bool:
        return self.randrange(100) < percent

    def pick(self, options: Sequence[T]) -> T:
        return options[self.randrange(len(options))]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        left = list(options)
        return [left.pop(self.randrange(len(left))) for _ in range(min(count, len(left)))]

    def weighted(self, weights: Mapping[T, int]) -> T:
        mark = self.randrange(sum(weights.values()))
        for option, weight in weights.items():
            mark -= weight
            if mark < 0:
                return option
        raise AssertionError("the mark lies within the weights")
