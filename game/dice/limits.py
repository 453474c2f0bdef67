"""How much an expression may ask for."""

from math import inf

from game.dice.errors import DiceError
from game.dice.terms import Term

CHARACTERS = 500
BRACKETS = 50
DICE = 10_000
SIDES = 1_000_000
# A die that nearly always explodes would otherwise roll for minutes.
EXTRAS = 50_000
# After so many rerolls in a row, a die is drawn among the faces that it may stay on.
REROLLS = 10
# Totals stay where a float can still hold their square.
DIGITS = 100
LARGEST: int = 10**DIGITS


def too_many_dice() -> DiceError:
    return DiceError("That is too many dice: the limit is {limit}, with repeats counted.", limit=DICE)


def too_large() -> DiceError:
    return DiceError("That number is too large: the limit is {limit} {limit:digit|digits}.", limit=DIGITS)


def limit_error(term: Term) -> DiceError | None:
    """Return the error for the first limit that a term goes past, if any."""
    if term.dice_count > DICE:
        return too_many_dice()
    if term.extras > EXTRAS:
        return DiceError("These dice explode too often: they would add over {limit} more.", limit=EXTRAS)
    if LARGEST <= abs(term.low) < inf or LARGEST <= abs(term.high) < inf:
        return too_large()
    return None
