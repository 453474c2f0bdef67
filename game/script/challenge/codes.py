"""Challenge codes, such as 7K2M-Q9XD: seven signs that make a number, and one that checks them."""

import re
from datetime import date

from game.engine.core.streams import scramble
from game.script.errors import ScriptError, excerpt

# Crockford's base 32 leaves out the letters that pass for digits.
_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OILU" + "АВСЕНКМОРТХУЗ", "011V" + "ABCEHKM0PTXY3")
_LENGTH = 7
CODES = len(_SIGNS) ** _LENGTH
_DAILY, _WEEKLY = 0x51AC, 0x10C5
_POLYNOMIAL = 0b100101


def daily_code(day: date) -> str:
    return code_of(scramble(_DAILY, day.toordinal()))


def weekly_code(day: date) -> str:
    """Give the week's code, which is the same from Monday to Sunday."""
    return code_of(scramble(_WEEKLY, day.toordinal() - day.weekday()))


def code_of(number: int) -> str:
    digits = [number >> 5 * place & 31 for place in reversed(range(_LENGTH))]
    signs = "".join(_SIGNS[digit] for digit in (*digits, _check(digits)))
    return f"{signs[:4]}-{signs[4:]}"


def number_of(code: str) -> int:
    """Read the number in a code. Letter case, spaces, dashes and lookalike signs make no difference."""
    signs = re.sub(r"[\W_]", "", code).upper().translate(_LOOKALIKES)
    if len(signs) != _LENGTH + 1 or not set(signs) <= set(_SIGNS):
        raise ScriptError(
            "“{code}” is not a challenge's code, which has eight letters and digits, as in {example}.",
            code=excerpt(code),
            example=code_of(scramble(_DAILY, 0)),
        )
    *digits, check = map(_SIGNS.index, signs)
    if check != _check(digits):
        raise ScriptError("There is a slip in the code “{code}”. Check it sign by sign.", code=excerpt(code))
    return sum(digit << 5 * place for place, digit in enumerate(reversed(digits)))


def clean_code(code: str) -> str:
    return code_of(number_of(code))


def _check(digits: list[int]) -> int:
    """Work out a five-bit CRC, which catches any one wrong sign and any two that changed places."""
    check = 1
    for digit in digits:
        check = (check ^ digit) << 1
        if check & 32:
            check ^= _POLYNOMIAL
    return check
