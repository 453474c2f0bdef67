"""A parsed expression, which can be rolled or asked for its bounds and odds."""

from collections.abc import Callable
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NoReturn

from game.dice.budget import ODDS_STEPS, Budget, TooHardError
from game.dice.errors import DiceError
from game.dice.hints import find_hints
from game.dice.odds import Odds
from game.dice.parser import Parser
from game.dice.rolls import Chooser, Roll, Stream, Throw
from game.dice.terms import Bound, Term
from game.phrase import Phrase


class Expression:
    """Parsed dice notation. It is immutable, and two are equal when they print the same."""

    _term: Term
    _typed: str

    def __init__(self, text: str) -> None:
        vars(self).update(_term=Parser(text).parse(), _typed=text)

    def roll(self, stream: Stream, chooser: Chooser | None = None) -> Roll:
        """Roll the dice. With no chooser, the roller takes the highest and the opponent the lowest."""
        throws: list[Throw] = []
        return Roll(self._term.roll(stream, chooser, throws), tuple(throws))

    @property
    def minimum(self) -> int | None:
        """Return the lowest total, or None where there is none, as in -d6!."""
        return _finite(self._term.low)

    @property
    def maximum(self) -> int | None:
        """Return the highest total, or None where there is none, as in d6!."""
        return _finite(self._term.high)

    @property
    def size(self) -> int:
        """Count how many dice a roll throws, with explosions and rerolls at their average."""
        return self._term.dice_count + round(self._term.extras + self._term.rerolls)

    @property
    def hints(self) -> tuple[Phrase, ...]:
        """List warnings about modifiers that cannot do what they seem to, as the test in 3d6<=12."""
        return tuple({str(hint): hint for hint in find_hints(self._term)}.values())

    @cached_property
    def mean(self) -> Fraction:
        """Find the mean total. Where it needs the odds, as for a keep or a division, it may be refused."""
        mean = self._term.mean()
        return self.odds().mean if mean is None else mean

    def odds(self) -> Odds:
        """Work out the odds when nobody chooses. Raise DiceError if that would take too long."""
        return self._odds

    @cached_property
    def _odds(self) -> Odds:
        # icepool is slow to import, and most runs never need it.
        from game.dice.exact import count_ways

        try:
            weights = count_ways(self._term, Budget(ODDS_STEPS))
        except TooHardError:
            error = DiceError("The exact odds would take too long to work out. Try fewer or smaller dice.")
            raise error.at(self._typed, 0) from None
        return Odds(weights, self.minimum, self.maximum, self._term.mean())

    def __str__(self) -> str:
        return self._term.text

    def __repr__(self) -> str:
        return f"Expression({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expression) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[Callable[[str], "Expression"], tuple[str]]:
        return Expression, (self._typed,)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("an Expression cannot be changed")


# Content repeats its dice, and the copies can then share their odds.
@lru_cache(maxsize=256)
def parse(text: str) -> Expression:
    """Read dice notation, or raise a DiceError with the place and the cause."""
    return Expression(text)


def _finite(bound: Bound) -> int | None:
    return bound if isinstance(bound, int) else None
