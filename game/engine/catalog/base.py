"""What all content shares: an id, a name, and a few kinds of value."""

from collections.abc import Container, Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.phrase import Phrase

# Words that a player reads. The mark lets the translation tests find them all.
Prose = Annotated[str, Meta(extra={"prose": True})]
Colour = Annotated[str, Meta(pattern="^#[0-9a-f]{6}$")]
Positive = Annotated[int, Meta(gt=0)]
Count = Annotated[int, Meta(ge=0)]

# A lean is judged by the side that the fish takes; in a move with no side, either lean is "against".
Answer = Literal["reel", "give", "against", "along"]
Reply = Literal[Answer, "heave"]


# Effects are written as { hull = "-1d3", condition = "dizzy" } and happen in that order.
# game/engine/effects/ defines them all.
EffectValue = int | str
Effects = dict[str, EffectValue]

# The ids that content may name, by part of the catalog.
KnownIds = Mapping[str, Container[str]]


class Data(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Anything read from the assets."""


class Entry(Data, frozen=True, kw_only=True):
    """A table in the assets. Its key is its id."""

    id: str
    name: Prose


def unknown_id(field: str, wanted: object, part: str) -> Phrase:
    """Give the loader's complaint about an id that leads nowhere."""
    return Phrase("{field} names “{id}”, which is not among the {part}", field=field, id=wanted, part=part)
