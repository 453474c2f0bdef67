"""What a report is made of."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.engine.views import Offer


class OfferLine(NamedTuple):
    """Words about something that could be done. Whoever shows it says how to do it, or why not."""

    text: str
    offer: Offer


Report = Iterator[Any]


def joined(*sentences: object) -> str:
    """Leaves out whatever is not a sentence, so that `condition and say(...)` can be passed."""
    return " ".join(sentence for sentence in sentences if sentence and isinstance(sentence, str))
