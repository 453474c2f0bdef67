"""The terms that throw dice."""

from fractions import Fraction

from game.dice.faces import Chain, Comparison, Explosion, Faces
from game.dice.rolls import Chooser, Cubed, Die, Fate, Stream, Throw
from game.dice.selection import Selection
from game.dice.terms import Term, scale

_FATE_BY_WEIGHT = (Fate.DROPPED, Fate.KEPT, Fate.DOUBLED)


class Handful(Term):
    """Like dice thrown together. They explode, then some are selected, then those are added up or counted."""

    def __init__(
        self,
        name: str,
        count: int,
        faces: Faces,
        explosion: Explosion | None = None,
        selection: Selection | None = None,
        test: Comparison | None = None,
    ) -> None:
        self.dice, self.faces, self.selection, self.test = count, faces, selection, test
        # Under a selection a chain is added up first, and the test sees only its total.
        self.chain = Chain(faces, explosion, None if selection else test)
        self.explosion = self.chain.explosion
        if self.explosion:
            self.extras = count * float(self.explosion.chance / (1 - self.explosion.chance))

        exploding, selecting = explosion.text if explosion else "", selection.text if selection else ""
        # A test straight after the ! would be read as the explosion's own.
        self.text = name + (selecting + test.text + exploding if test else exploding + selecting)

        low, high = self.chain.bounds()
        if selection and test:
            can_hit = test.low <= high and low <= test.high
            if not self.explosion:
                can_hit = bool(test.split(faces)[1])
            low, high = int(test.low <= low and high <= test.high), int(can_hit)
        counted = sum(selection.weights(range(count))) if selection else count
        self.low, self.high = scale(counted, low), scale(counted, high)

    def mean(self) -> Fraction | None:
        return None if self.selection else self.dice * self.chain.mean()

    def roll(self, stream: Stream, chooser: Chooser | None, throws: list[Throw]) -> int:
        if self.explosion or self.test:
            dice = self._roll_chains(stream, chooser)
        else:
            # Nearly every roll in play is of this kind, so it skips the chains.
            draw, faces, sides = stream.randrange, self.faces, len(self.faces)
            fallen = [faces[draw(sides)] for _ in range(self.dice)]
            if self.selection:
                weighed = zip(fallen, self.selection.weights(fallen, chooser), strict=True)
                dice = [Die(face, face * weight, _FATE_BY_WEIGHT[weight]) for face, weight in weighed]
            else:
                dice = [Die(face, face) for face in fallen]
        total = sum([die.value for die in dice])
        throws.append(Throw(self.text, self.faces, total, tuple(dice)))
        return total

    def _roll_chains(self, stream: Stream, chooser: Chooser | None) -> list[Die]:
        chains = [self._roll_chain(stream) for _ in range(self.dice)]
        if not self.selection:
            return [self._count([die], 1)[0] for chain in chains for die in chain]
        weights = self.selection.weights([sum(die.value for die in chain) for chain in chains], chooser)
        return [die for pair in zip(chains, weights, strict=True) for die in self._count(*pair)]

    def _roll_chain(self, stream: Stream) -> list[Die]:
        chain: list[Die] = []
        penalty = 0
        while True:
            face = self.faces[stream.randrange(len(self.faces))]
            if not (self.explosion and self.explosion.trigger.met(face)):
                return [*chain, Die(face, face - penalty)]
            chain.append(Die(face, face - penalty, Fate.KEPT, True))
            penalty = self.explosion.penalty

    def _count(self, dice: list[Die], weight: int) -> list[Die]:
        """Settle the fate and value of dice that stand or fall together."""
        if not (self.test and weight):
            return [Die(die.face, die.value * weight, _FATE_BY_WEIGHT[weight], die.exploded) for die in dice]
        hit = self.test.met(sum(die.value for die in dice))
        fate = Fate.HIT if hit else Fate.MISS
        return [
            Die(die.face, 0 if place else hit * weight, fate, die.exploded) for place, die in enumerate(dice)
        ]


class ThreeDice(Term):
    """d666 and d6³: three d6, of which the first two or all three make the total, and a report."""

    dice = 3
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
