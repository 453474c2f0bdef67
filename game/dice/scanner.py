"""A cursor over an expression as people type it."""

import re
from string import ascii_lowercase, ascii_uppercase

from game.dice.errors import DiceError

# One character for one, so that a position in the tidied text is a position in what was typed.
# Cyrillic д and к both become д: a die, and never a drop or a keep.
_TIDY = str.maketrans(
    ascii_uppercase + "−–—‑÷·ДКкХх\ufeff\u200b",
    ascii_lowercase + "----/×дддxx  ",
)


class Scanner:
    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.text = typed.translate(_TIDY)
        self.position = 0

    def peek(self) -> str:
        """Step over spaces, and give the next character, or nothing at the end."""
        while (character := self.text[self.position : self.position + 1]).isspace():
            self.position += 1
        return character

    def here(self) -> int:
        self.peek()
        return self.position

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        match = pattern.match(self.text, self.position)
        if match:
            self.position = match.end()
        return match

    def blame(self, error: DiceError, position: int | None = None) -> DiceError:
        return error.at(self.typed, self.here() if position is None else position)
