"""The whole game as lines of text, for screen readers: no colour, no cursor movement, no decoration."""

from game.plain.dialogue import play

__all__ = ["play"]
