"""What can go wrong with a script."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Self

from game.phrase import Phrase, PhrasedError, printable

_LONGEST_ECHO = 48


class ScriptError(PhrasedError):
    """A script cannot be read. `reason` is the cause alone; `phrase` also gives the place."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template, **values)
        self.reason = self.phrase
        self.line = 0

    def at(self, line: int, text: str) -> Self:
        """A line typed at a prompt has no number, and needs no pointing at."""
        if line:
            self.line = line
            if slip := slip_in(self.reason):
                self.reason = Phrase("There is no “{id}”. Did you mean “{close}”?", id=slip[0], close=slip[1])
            self.phrase = Phrase(
                "Line {line:d}, “{text}”: {reason}", line=line, text=echo(text), reason=self.reason
            )
        return self


class ScriptFailedError(ScriptError):
    """A script reads well, but the game refused a line of it or did not do as it expected."""


def echo(text: str) -> str:
    """A stranger's words, safe and short enough for a message."""
    shown = printable(" ".join(text.split()))
    return shown if len(shown) <= _LONGEST_ECHO else shown[:_LONGEST_ECHO] + "…"


def slip_in(reason: Phrase) -> tuple[str, str] | None:
    """If the reason is an unknown id that is close to a known one: as typed, and as probably meant."""
    typed, ids = (str(reason.values.get(blank, "")) for blank in ("id", "ids"))
    return (typed, meant) if typed and (meant := nearest(typed, ids.split(", "))) else None


def nearest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(echo(word).lower(), list(known), 1)), None)
