"""The error of a save that cannot be read or written, and helpers that word it."""

from pathlib import Path

from game.phrase import PhrasedError, printable

_LONGEST_QUOTE = 60


class SaveError(PhrasedError):
    backup: Path | None = None  # a copy that loads, where the file itself does not


def excerpt(text: str) -> str:
    """Shorten text from a file and drop its control characters, for a message."""
    text = printable(text).strip()
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"


def shown(path: Path) -> str:
    """Spell a path without control characters, for a message."""
    return printable(str(path))
