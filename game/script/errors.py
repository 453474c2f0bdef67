"""The errors of a script, and helpers that word them."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Self

from game.phrase import Phrase, PhrasedError, printable

_LONGEST_EXCERPT = 48


class ScriptError(PhrasedError):
    """A script cannot be read. `reason` is the cause alone; `phrase` also gives the place."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template, **values)
        self.reason = self.phrase
        self.line = 0

    def at(self, line: int, text: str) -> Self:
        """Add the line to the message. One typed at a prompt has the number 0, and is left out."""
        if line:
            self.line = line
            if typo := typo_in(self.reason):
                self.reason = Phrase("There is no “{id}”. Did you mean “{close}”?", id=typo[0], close=typo[1])
            self.phrase = Phrase(
                "Line {line:d}, “{text}”: {reason}", line=line, text=excerpt(text), reason=self.reason
            )
        return self


class ScriptFailedError(ScriptError):
    """A script reads well, but the game refused a line of it or did not do as it expected."""


def excerpt(text: str) -> str:
    """Shorten text from a script, and make it safe to quote in a message."""
    shown = printable(" ".join(text.split()))
    return shown if len(shown) <= _LONGEST_EXCERPT else shown[:_LONGEST_EXCERPT] + "…"


def typo_in(reason: Phrase) -> tuple[str, str] | None:
    """Give the id as typed and as probably meant, if the reason is an unknown id close to a known one."""
    typed, ids = (str(reason.values.get(blank, "")) for blank in ("id", "ids"))
    return (typed, meant) if typed and (meant := nearest(typed, ids.split(", "))) else None


def nearest(word: str, known: Iterable[str]) -> str | None:
    """Find the known word that this one may be a typo of."""
    return next(iter(get_close_matches(excerpt(word).lower(), list(known), 1)), None)
