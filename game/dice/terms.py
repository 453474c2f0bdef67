"""The tree of an expression: numbers and the arithmetic that joins them to dice.

A term works out its text and its bounds as it is built, so the parser can refuse it on the spot.
"""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import inf
from typing import Any

from game.dice.rolls import Chooser, Stream, Throw

Bound = int | float
"""A whole number, or an infinity."""

SUM, PRODUCT, SIGNED, ATOM = range(4)

OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


class Term(ABC):
    """A node of the tree, with its canonical text and its lowest and highest total."""

    text: str
    low: Bound
    high: Bound
    precedence = ATOM
    dice_count = 0
    # How many more dice are thrown in a roll, on average, for explosions and for rerolls.
    extras = rerolls = 0.0

    @abstractmethod
    def roll(self, stream: Stream, chooser: Chooser | None, throws: list[Throw]) -> int:
        """Give a total, and add any dice thrown to `throws`."""

    @abstractmethod
    def mean(self) -> Fraction | None:
        """Return the mean, or None where only the full odds can give it."""

    def bracketed(self, needed: bool) -> str:
        return f"({self.text})" if needed else self.text


class Number(Term):
    def __init__(self, value: int) -> None:
        self.value = self.low = self.high = value
        self.text = str(value)

    def roll(self, stream: Stream, chooser: Chooser | None, throws: list[Throw]) -> int:
        return self.value

    def mean(self) -> Fraction:
        return Fraction(self.value)


class Negation(Term):
    precedence = SIGNED

    def __init__(self, inner: Term) -> None:
        self.inner = inner
        self.low, self.high = -inner.high, -inner.low
        self.dice_count, self.extras, self.rerolls = inner.dice_count, inner.extras, inner.rerolls
        # A bare -2db would hand the choice to the opponent.
        self.text = "-" + inner.bracketed(inner.precedence < ATOM or "db" in inner.text)

    def roll(self, stream: Stream, chooser: Chooser | None, throws: list[Throw]) -> int:
        return -self.inner.roll(stream, chooser, throws)

    def mean(self) -> Fraction | None:
        mean = self.inner.mean()
        return None if mean is None else -mean


class Repeat(Term):
    def __init__(self, times: int, inner: Term) -> None:
        self.times, self.inner = times, inner
        self.low, self.high = multiply_bounds(times, inner.low), multiply_bounds(times, inner.high)
        self.dice_count, self.extras, self.rerolls = (
            times * inner.dice_count,
            times * inner.extras,
            times * inner.rerolls,
        )
        self.text = f"{times}x({inner.text})"

    def roll(self, stream: Stream, chooser: Chooser | None, throws: list[Throw]) -> int:
        if not self.dice_count:
            return int(self.low)
        return sum(self.inner.roll(stream, chooser, throws) for _ in range(self.times))

    def mean(self) -> Fraction | None:
        mean = self.inner.mean()
        return None if mean is None else self.times * mean


class Arithmetic(Term):
    """Two terms and a sign. A divisor that can fall on both sides of 0 comes with its values nearest to 0."""

    def __init__(self, sign: str, left: Term, right: Term, nearest_zero: Sequence[int] = ()) -> None:
        self.sign, self.left, self.right = sign, left, right
        self.operation: Callable[[int, int], int] = OPERATIONS[sign]
        self.precedence = SUM if sign in "+-" else PRODUCT
        self.dice_count, self.extras = left.dice_count + right.dice_count, left.extras + right.extras
        self.rerolls = left.rerolls + right.rerolls
        # A bare d6*-2 would explode.
        enclose = right.precedence <= self.precedence or right.text[0] == "-"
        self.text = left.bracketed(left.precedence < self.precedence) + sign + right.bracketed(enclose)
        if sign == "+":
            self.low, self.high = left.low + right.low, left.high + right.high
        elif sign == "-":
            self.low, self.high = left.low - right.high, left.high - right.low
        else:
            combine = multiply_bounds if sign == "*" else _divide
            rights = (right.low, right.high, *nearest_zero)
            corners = [combine(a, b) for a in (left.low, left.high) for b in rights]
            self.low, self.high = min(corners), max(corners)

    def roll(self, stream: Stream, chooser: Chooser | None, throws: list[Throw]) -> int:
        left = self.left.roll(stream, chooser, throws)
        return self.operation(left, self.right.roll(stream, chooser, throws))

    def mean(self) -> Fraction | None:
        if self.low == self.high:
            return Fraction(self.low)
        if self.sign == "/":
            return None
        left, right = self.left.mean(), self.right.mean()
        # The two sides share no dice, so this holds for a product too.
        return None if left is None or right is None else Fraction(OPERATIONS[self.sign](left, right))


def multiply_bounds(a: Bound, b: Bound) -> Bound:
    """Multiply two bounds, taking zero times an infinity as zero."""
    return a * b if a and b else 0


def _divide(a: Bound, b: Bound) -> Bound:
    if abs(a) == inf:
        return a if b > 0 else -a
    return int(a // b)
