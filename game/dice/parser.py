"""Read the arithmetic of an expression, by recursive descent.

sum     = product {("+" | "-") product}
product = signed {("*" | "×" | "x" | "/") signed}
signed  = {"+" | "-"} atom
atom    = "(" sum ")" | number "x" "(" sum ")" | [number] dice | number
"""

import re

from game.dice import limits
from game.dice.budget import DIVISOR_STEPS, Budget, TooHardError
from game.dice.dice_reader import DiceReader
from game.dice.errors import DiceError
from game.dice.scanner import Scanner
from game.dice.terms import Arithmetic, Negation, Number, Repeat, Term

_NUMBER = re.compile(r"[0-9]+")
_REPEAT = re.compile(r"x\s*(?=\()")
_MISPLACED_MODIFIER = re.compile(r"!|(?:ro?|min?|max?|k[hlc]?)(?![a-z])")
_PRODUCT_SIGNS = {"*": "*", "×": "*", "x": "*", "/": "/"}


class Parser:
    def __init__(self, text: str) -> None:
        if len(text) > limits.CHARACTERS:
            error = DiceError(
                "That is too long: the limit is {limit} {limit:character|characters}.",
                limit=limits.CHARACTERS,
            )
            raise error.at(text, limits.CHARACTERS)
        self.scanner = Scanner(text)
        self.depth = 0
        self.budget = Budget(DIVISOR_STEPS)

    def parse(self) -> Term:
        if not self.scanner.peek():
            raise self.scanner.locate(DiceError("There is nothing to roll. Try 2d6+3."), 0)
        term = self._sum()
        if self.scanner.peek():
            raise self._unexpected()
        return term

    def _sum(self) -> Term:
        term = self._product()
        while (sign := self.scanner.peek()) in ("+", "-"):
            self.scanner.position += 1
            start = self.scanner.next_position()
            term = self._checked(Arithmetic(sign, term, self._product()), start)
        return term

    def _product(self) -> Term:
        term = self._signed()
        while sign := _PRODUCT_SIGNS.get(self.scanner.peek()):
            self.scanner.position += 1
            start = self.scanner.next_position()
            right = self._signed()
            nearest_zero = self._nearest_zero(right, start) if sign == "/" else ()
            term = self._checked(Arithmetic(sign, term, right, nearest_zero), start)
        return term

    def _signed(self) -> Term:
        minuses, last = 0, ""
        while (sign := self.scanner.peek()) in ("+", "-"):
            self.scanner.position += 1
            minuses, last = minuses + (sign == "-"), sign
        start = self.scanner.position
        term, took_minus = self._atom(after_minus=last == "-")
        self._checked(term, start)
        return Negation(term) if (minuses - took_minus) % 2 else term

    def _atom(self, after_minus: bool) -> tuple[Term, bool]:
        """Read a term, and tell whether the minus before it was its own, as in -2db."""
        scanner = self.scanner
        start = scanner.position
        digits = scanner.take(_NUMBER)
        number = int(digits[0]) if digits else None
        if number and number >= limits.LARGEST:
            raise scanner.locate(limits.too_large(), start)
        following = scanner.peek()
        if following in ("d", "д") or (following == "k" and digits):
            reader = DiceReader(scanner, number, start)
            block = reader.block(after_minus)
            return (block, after_minus) if block else (reader.dice(), False)
        if number is not None:
            return Repeat(number, self._brackets()) if scanner.take(_REPEAT) else Number(number), False
        if following == "(":
            return self._brackets(), False
        if following in ("l", "h"):
            raise scanner.locate(DiceError("L and H go straight after their dice, as in 4d6-L+2."))
        raise scanner.locate(DiceError("A number, a die or a bracket should come here."))

    def _brackets(self) -> Term:
        opening = self.scanner.position
        self.depth += 1
        if self.depth > limits.BRACKETS:
            error = DiceError("The brackets go too deep: the limit is {limit}.", limit=limits.BRACKETS)
            raise self.scanner.locate(error)
        self.scanner.position += 1
        term = self._sum()
        if not self.scanner.peek():
            raise self.scanner.locate(DiceError("This bracket is never closed."), opening)
        if self.scanner.peek() != ")":
            raise self._unexpected()
        self.scanner.position += 1
        self.depth -= 1
        return term

    def _nearest_zero(self, divisor: Term, position: int) -> tuple[int, ...]:
        """Refuse a divisor that can be 0. One that steps over 0, as 2*d2-3 does, is allowed."""
        if divisor.low > 0 or divisor.high < 0:
            return ()
        if divisor.low and divisor.high:
            values = self._values(divisor)
            if values is None:
                error = DiceError("This divisor falls on both sides of 0, and might be 0.")
                raise self.scanner.locate(error, position)
            if 0 not in values:
                below = max(value for value in values if value < 0)
                return below, min(value for value in values if value > 0)
        raise self.scanner.locate(DiceError("This divisor can be 0."), position)

    def _values(self, term: Term) -> list[int] | None:
        """List every value of a term, if its odds list them all and are quick to find."""
        # The odds leave out the far end of an explosion, and what a chooser might pick.
        if term.extras or "kc" in term.text or "db" in term.text:
            return None
        from game.dice.exact import count_ways

        try:
            return list(count_ways(term, self.budget))
        except TooHardError:
            return None

    def _checked(self, term: Term, position: int) -> Term:
        if error := limits.limit_error(term):
            raise self.scanner.locate(error, position)
        return term

    def _unexpected(self) -> DiceError:
        character, position = self.scanner.peek(), self.scanner.position
        if character == ")":
            error = DiceError("This bracket was never opened.")
        elif character in "<>=≥≤":
            error = DiceError("A test counts dice, not a total. It goes straight after its dice: 5d10>=8.")
        elif self.scanner.take(_MISPLACED_MODIFIER):
            error = DiceError("A modifier goes straight after its dice, as in 4d6r1+2.")
        elif character in ".,":
            error = DiceError("Dice use whole numbers, written without points or commas.")
        elif character in "0123456789(dд":
            error = DiceError("A sign such as + or * is missing here.")
        else:
            error = DiceError("This is not dice notation. A sign such as +, or the end, should come here.")
        return self.scanner.locate(error, position)
