"""The terms that throw dice."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property

from game.dice.chain import Chain
from game.dice.faces import Comparison, Faces
from game.dice.modifiers import Clamp, Explosion, Reroll
from game.dice.rolls import Chooser, Cubed, Die, Fate, Stream, Throw
from game.dice.selection import Selection
from game.dice.terms import Bound, Term, multiply_bounds

_FATE_BY_WEIGHT = (Fate.DROPPED, Fate.KEPT, Fate.DOUBLED)


class DiceTerm(Term):
    """Like dice thrown together. Each is rolled out, some are selected, and those are added up or counted."""

    total_test: Comparison | None = None

    def __init__(
        self,
        name: str,
        count: int,
        faces: Faces,
        selection: Selection | None = None,
        *,
        reroll: Reroll | None = None,
        explosion: Explosion | None = None,
        clamp: Clamp | None = None,
        test: Comparison | None = None,
    ) -> None:
        self.dice_count, self.faces, self.selection, self.test = count, faces, selection, test
        self.modified = bool(reroll or explosion or clamp or test)
        low: Bound = faces[0]
        high: Bound = faces[-1]
        if self.modified:
            # Under a selection or compounding a chain is added up first, and the test sees only its total.
            self.total_test = test if selection or (explosion and explosion.compounds) else None
            self.chain = chain = Chain(faces, reroll, explosion, clamp, None if self.total_test else test)
            # A test straight after the ! would be read as the explosion's own.
            last = (selection, test, explosion) if test else (explosion, selection)
            self.text = name + "".join(part.text for part in (reroll, clamp, *last) if part)
            self.extras = count * float(chain.average_extras)
            self.rerolls = (count + self.extras) * reroll.average_rerolls if reroll else 0
            low, high = chain.test_bounds(self.total_test) if self.total_test else chain.bounds()
        else:
            self.text = name + selection.text if selection else name
        counted = sum(selection.weights(range(count))) if selection else count
        self.low, self.high = multiply_bounds(counted, low), multiply_bounds(counted, high)

    @cached_property
    def chain(self) -> Chain:
        """Build one die. Unmodified dice roll without it, and need it only for a mean or odds."""
        return Chain(self.faces)

    def mean(self) -> Fraction | None:
        if self.selection or self.total_test or self.chain.total_clamp:
            return None
        return self.dice_count * self.chain.mean()

    def roll(self, stream: Stream, chooser: Chooser | None, throws: list[Throw]) -> int:
        if self.modified:
            dice = self._roll_chains(stream, chooser)
        else:
            # Nearly every roll in play is of this kind, so it skips the chains.
            draw, faces, sides = stream.randrange, self.faces, len(self.faces)
            fallen = [faces[draw(sides)] for _ in range(self.dice_count)]
            if self.selection:
                weighed = zip(fallen, self.selection.weights(fallen, chooser), strict=True)
                dice = [Die(face, face * weight, _FATE_BY_WEIGHT[weight]) for face, weight in weighed]
            else:
                dice = [Die(face, face) for face in fallen]
        total = sum([die.value for die in dice])
        throws.append(Throw(self.text, self.faces, total, tuple(dice)))
        return total

    def _roll_chains(self, stream: Stream, chooser: Chooser | None) -> list[Die]:
        chains = [self.chain.roll(stream) for _ in range(self.dice_count)]
        if not self.selection:
            dice = [die for chain in chains for die in chain]
            if test := self.chain.roll_test:
                return [_count_alone(die, test) for die in dice]
            if not self.test:
                return dice
        totals = [sum(die.value for die in chain) for chain in chains]
        weights = self.selection.weights(totals, chooser) if self.selection else [1] * self.dice_count
        return [die for pair in zip(chains, weights, strict=True) for die in self._assign_fates(*pair)]

    def _assign_fates(self, dice: list[Die], weight: int) -> Iterator[Die]:
        """Give their fate and value to rolls that count as one die. The first of them carries a success."""
        fate, success = _FATE_BY_WEIGHT[weight], 0
        if self.test and weight:
            hit = self.test.met(sum(die.value for die in dice))
            fate, success = Fate.HIT if hit else Fate.MISS, int(hit)
        for die in dice:
            if die.fate is Fate.REROLLED:
                yield die
            else:
                yield Die(die.face, (success if self.test else die.value) * weight, fate, die.exploded)
                success = 0


def _count_alone(die: Die, test: Comparison) -> Die:
    if die.fate is Fate.REROLLED:
        return die
    hit = test.met(die.value)
    return Die(die.face, int(hit), Fate.HIT if hit else Fate.MISS, die.exploded)


class ThreeDice(Term):
    """Roll d666 or d6³: three d6, of which the first two or all three make the total, with a report."""

    dice_count = 3
    faces = range(1, 7)

    def __init__(self, cubed: bool) -> None:
        self.text = "d6³" if cubed else "d666"
        self.summed = 3 if cubed else 2
        self.low, self.high = self.summed, 6 * self.summed

    def mean(self) -> Fraction:
        return Fraction(7 * self.summed, 2)

    def roll(self, stream: Stream, chooser: Chooser | None, throws: list[Throw]) -> int:
        a, b, c = (stream.randrange(6) + 1 for _ in range(3))
        if self.summed == 2:
            dice = Die(a, a), Die(b, b), Die(c, 0, Fate.DEGREE)
            throw = Throw(self.text, self.faces, a + b, dice, degree=c)
        else:
            pair = a if a in (b, c) else b if b == c else None
            report = Cubed(a >= max(b, c), min(a, b, c), pair)
            dice = Die(a, a, Fate.MARKED), Die(b, b), Die(c, c)
            throw = Throw(self.text, self.faces, a + b + c, dice, cubed=report)
        throws.append(throw)
        return throw.total
