"""What a roll needs from its caller, and what it hands back."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol


class Stream(Protocol):
    """A source of chance. `random.Random` is one."""

    def randrange(self, stop: int, /) -> int: ...


class Choice(NamedTuple):
    """Dice on the table, in the order rolled, and how many of them to keep."""

    values: tuple[int, ...]
    keep: int
    by_opponent: bool


Chooser = Callable[[Choice], Sequence[int]]
"""Answers with the indexes into `Choice.values` of the dice to keep."""


class Fate(StrEnum):
    """What became of a die."""

    KEPT = "kept"
    DROPPED = "dropped"
    DOUBLED = "doubled"
    HIT = "hit"
    MISS = "miss"
    DEGREE = "degree"
    MARKED = "marked"
    REROLLED = "rerolled"


class Die(NamedTuple):
    """One die as it fell. `value` is what it added to its throw. Its reroll or its extra comes next."""

    face: int
    value: int
    fate: Fate = Fate.KEPT
    exploded: bool = False


class Cubed(NamedTuple):
    """What d6³ reports beside its total. The marked die is the first, and a tie counts as highest."""

    marked_highest: bool
    lowest: int
    pair: int | None


class Throw(NamedTuple):
    """The dice of one term, such as the 4d6kh3 of 4d6kh3+2. `faces` are those of each die, lowest first."""

    notation: str
    faces: Sequence[int]
    total: int
    dice: tuple[Die, ...]
    degree: int | None = None
    cubed: Cubed | None = None

    @property
    def compounds(self) -> bool:
        """Tell whether an exploded die and its extra are one die."""
        return "!!" in self.notation

    @property
    def clamped(self) -> bool:
        """Tell whether the dice have a floor or a cap."""
        return "mi" in self.notation or "ma" in self.notation


class Roll(NamedTuple):
    """The result of rolling an expression."""

    total: int
    throws: tuple[Throw, ...]

    @property
    def dice(self) -> tuple[Die, ...]:
        """List every die, in the order rolled."""
        return tuple(die for throw in self.throws for die in throw.dice)

    @property
    def degree(self) -> int | None:
        """Return the third die of the first d666."""
        return next((throw.degree for throw in self.throws if throw.degree is not None), None)

    @property
    def cubed(self) -> Cubed | None:
        """Return the report of the first d6³."""
        return next((throw.cubed for throw in self.throws if throw.cubed is not None), None)
