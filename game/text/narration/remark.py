"""One line of the log, and its tone."""

from typing import Literal, NamedTuple

from game.phrase import Phrase

Tone = Literal["plain", "good", "bad", "great", "quiet"]


class Remark(NamedTuple):
    """A line for the log. The tone only colours it: the words carry the meaning."""

    phrase: Phrase
    tone: Tone = "plain"
