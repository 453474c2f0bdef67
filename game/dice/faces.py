"""A single die: its faces, when it explodes and what it scores.

Faces are sorted sequences, and a million of them are a `range`, so nothing here walks through them.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from math import inf

from game.dice.terms import Bound

Faces = Sequence[int]

NAMED_FACES: dict[str, Faces] = {
    "F": (-1, 0, 1),
    "F.1": (-1, 0, 0, 0, 0, 1),
    "66": tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7)),
}


class Comparison:
    """A test such as >=8, held as the span of values that meet it."""

    def __init__(self, sign: str, target: int) -> None:
        self.text = f"{sign}{target}"
        self.low: Bound = -inf if sign[0] == "<" else target + (sign == ">")
        self.high: Bound = inf if sign[0] == ">" else target - (sign == "<")

    def met(self, value: int) -> bool:
        return self.low <= value <= self.high

    def split(self, faces: Faces, penalty: int = 0) -> tuple[Faces, Faces, Faces]:
        """The faces below, within and above the span, once each has lost `penalty`."""
        start, end = bisect_left(faces, self.low + penalty), bisect_right(faces, self.high + penalty)
        return faces[:start], faces[start:end], faces[end:]


class Explosion:
    def __init__(self, faces: Faces, trigger: Comparison | None, penetrating: bool) -> None:
        self.text = ("!p" if penetrating else "!") + (trigger.text if trigger else "")
        self.penalty = int(penetrating)
        self.trigger = trigger or Comparison("=", faces[-1])
        below, self.faces, above = self.trigger.split(faces)
        self.stops = [part for part in (below, above) if part]
        self.chance = Fraction(len(self.faces), len(faces))


class Chain:
    """A die and the extras that its explosions add. With `counted`, each scores 1 or 0 and not its face."""

    def __init__(self, faces: Faces, explosion: Explosion | None, counted: Comparison | None) -> None:
        self.faces, self.counted = faces, counted
        self.explosion = explosion if explosion and explosion.faces else None

    def score(self, value: int) -> int:
        return int(self.counted.met(value)) if self.counted else value

    def bounds(self) -> tuple[Bound, Bound]:
        explosion = self.explosion
        if not explosion:
            return self._extremes([self.faces], 0)
        alone = self._extremes(explosion.stops, 0)
        first = self._extremes([explosion.faces], 0)
        middle = self._extremes([explosion.faces], explosion.penalty)
        last = self._extremes(explosion.stops, explosion.penalty)
        return (
            -inf if middle[0] < 0 else min(alone[0], first[0] + last[0]),
            inf if middle[1] > 0 else max(alone[1], first[1] + last[1]),
        )

    def mean(self) -> Fraction:
        if not self.explosion:
            return self._average(0)
        chance = self.explosion.chance
        return self._average(0) + self._average(self.explosion.penalty) * chance / (1 - chance)

    def _extremes(self, parts: list[Faces], penalty: int) -> tuple[int, int]:
        if not self.counted:
            return parts[0][0] - penalty, parts[-1][-1] - penalty
        hits = sum(len(self.counted.split(part, penalty)[1]) for part in parts)
        return int(hits == sum(map(len, parts))), int(hits > 0)

    def _average(self, penalty: int) -> Fraction:
        if self.counted:
            return Fraction(len(self.counted.split(self.faces, penalty)[1]), len(self.faces))
        # Every kind of die is symmetrical.
        return Fraction(self.faces[0] + self.faces[-1], 2) - penalty
