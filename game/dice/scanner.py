"""A cursor over an expression as people type it."""

import re
from string import ascii_lowercase, ascii_uppercase

from game.dice.errors import DiceError

# One character for one, so that a position in the normalised text is a position in what was typed.
# Cyrillic д and к both become д: a die, and never a drop or a keep.
_NORMALISED = str.maketrans(
    ascii_uppercase + "−–—‑÷·ДКкХх\ufeff\u200b",
    ascii_lowercase + "----/×дддxx  ",
)


class Scanner:
    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.text = typed.translate(_NORMALISED)
        self.position = 0

    def peek(self) -> str:
        """Skip spaces, and return the next character, or nothing at the end."""
        while (character := self.text[self.position : self.position + 1]).isspace():
            self.position += 1
        return character

    def next_position(self) -> int:
        self.peek()
        return self.position

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        match = pattern.match(self.text, self.position)
        if match:
            self.position = match.end()
        return match

    def locate(self, error: DiceError, position: int | None = None) -> DiceError:
        """Point an error at a position, or at the next character."""
        return error.at(self.typed, self.next_position() if position is None else position)
