"""One die from its first roll to its last explosion: rolling it, and its bounds and mean."""

from fractions import Fraction
from math import inf

from game.dice.faces import Comparison, Faces, Weighted, extremes, lowered, merged, total_ways, weighted_sum
from game.dice.modifiers import Clamp, Explosion, Reroll
from game.dice.rolls import Die, Fate, Stream
from game.dice.terms import Bound


class Chain:
    """A die and the extra rolls that its explosions add.

    Each roll is rerolled, explodes on the face that stands, loses any penalty and is clamped. A compounding
    die is clamped once, on its total. With `roll_test`, each roll scores 1 or 0 in place of its value.
    """

    def __init__(
        self,
        faces: Faces,
        reroll: Reroll | None = None,
        explosion: Explosion | None = None,
        clamp: Clamp | None = None,
        roll_test: Comparison | None = None,
    ) -> None:
        self.faces, self.reroll, self.explosion, self.roll_test = faces, reroll, explosion, roll_test
        self.total_clamp = clamp if explosion and explosion.compounds else None
        self.roll_clamp = None if self.total_clamp else clamp
        self.outcomes = reroll.outcomes if reroll else [(faces, 1)]
        self.exploding, self.stopping = (
            explosion.trigger.partition(self.outcomes) if explosion else ([], self.outcomes)
        )
        self.penalty = explosion.penalty if explosion else 0

    @property
    def average_extras(self) -> Fraction:
        return Fraction(total_ways(self.exploding), total_ways(self.stopping))

    def roll(self, stream: Stream) -> list[Die]:
        """Roll the die out. The values given back are clamped, but not yet tested."""
        dice: list[Die] = []
        faces, penalty, rolled, counted = self.faces, 0, 0, 0
        while True:
            face = self.reroll.roll(stream, dice) if self.reroll else faces[stream.randrange(len(faces))]
            explodes = self.explosion is not None and self.explosion.trigger.met(face)
            value = self.roll_clamp.apply(face - penalty) if self.roll_clamp else face - penalty
            if clamp := self.total_clamp:
                # Rolls count until the cap is reached, and the last makes up any shortfall from the floor.
                rolled += value
                value = (Clamp(cap=clamp.cap) if explodes else clamp).apply(rolled) - counted
                counted += value
            dice.append(Die(face, value, Fate.KEPT, explodes))
            if not explodes:
                return dice
            penalty = self.penalty

    def scores(self, faces: Weighted, extra: bool = False) -> Weighted:
        """List what these faces add to the chain, on its first roll or on an extra one."""
        values = [(lowered(part, self.penalty), ways) for part, ways in faces] if extra else faces
        if self.roll_clamp:
            values = self.roll_clamp.apply_to_all(values)
        if not self.roll_test:
            return values
        hits, misses = self.roll_test.partition(values)
        return merged(misses, 0) + merged(hits, 1)

    def unclamped_bounds(self) -> tuple[Bound, Bound]:
        """Return the lowest and highest total, before `total_clamp`."""
        alone = extremes(self.scores(self.stopping))
        if not self.exploding:
            return alone
        first = extremes(self.scores(self.exploding))
        middle = extremes(self.scores(self.exploding, extra=True))
        last = extremes(self.scores(self.stopping, extra=True))
        return (
            -inf if middle[0] < 0 else min(alone[0], first[0] + last[0]),
            inf if middle[1] > 0 else max(alone[1], first[1] + last[1]),
        )

    def bounds(self) -> tuple[Bound, Bound]:
        low, high = self.unclamped_bounds()
        clamp = self.total_clamp
        return (clamp.apply(low), clamp.apply(high)) if clamp else (low, high)

    def test_bounds(self, test: Comparison) -> tuple[int, int]:
        """Tell whether the total always meets a test, and whether it ever does, each as 1 or 0."""
        low, high = self.bounds()
        ever = test.low <= high and low <= test.high
        if low < test.low == test.high < high:
            ever = self._can_total(test)
        return int(test.low <= low and high <= test.high), int(ever)

    def mean(self) -> Fraction:
        """Return the mean total, before `total_clamp`."""
        first, extra = (weighted_sum(self.scores(self.outcomes, extra)) for extra in (False, True))
        return (first + extra * self.average_extras) / total_ways(self.outcomes)

    def _can_total(self, equal: Comparison) -> bool:
        """Tell whether a total can come up: d6! is never 6. Gaps among exploding faces count as filled."""
        if equal.partition(self.scores(self.stopping))[0]:
            return True
        if not self.exploding:
            return False
        first = extremes(self.scores(self.exploding))
        least, most = extremes(self.scores(self.exploding, extra=True))
        for last, _ in self.scores(self.stopping, extra=True):
            # The middle rolls must add between low and high. The fewest that can is among those tried.
            low, high = equal.target - first[1] - last[-1], equal.target - first[0] - last[0]
            tried = (0, -(-low // (most or 1)), -(-high // (least or 1)))
            if any(rolls >= 0 and rolls * least <= high and low <= rolls * most for rolls in tried):
                return True
        return False
