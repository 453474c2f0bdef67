"""The error for an expression that is refused."""

from typing import Self

from game.phrase import PhrasedError


class DiceError(PhrasedError):
    """A refused expression. `text` is the expression, and `position` the index of the fault, from 0."""

    text = ""
    position = 0

    def at(self, text: str, position: int) -> Self:
        self.text = text
        self.position = position
        return self
