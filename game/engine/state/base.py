"""Field types that carry their own limits, so that the state describes what a valid save is."""

from typing import Annotated

from msgspec import Meta, Struct

LARGEST = 10**15
LARGEST_FEW = 10_000
LARGEST_POSITIVE = 10**9
LARGEST_SEED = 2**63 - 1


class Part(Struct, kw_only=True, forbid_unknown_fields=True):
    """A piece of the state: integers, strings and booleans, in lists and tables.

    No rule may depend on the order of a dict, because a save's keys can come in any order.
    """


Count = Annotated[int, Meta(ge=0, le=LARGEST)]
Signed = Annotated[int, Meta(ge=-LARGEST, le=LARGEST)]
Few = Annotated[int, Meta(ge=0, le=LARGEST_FEW)]
Positive = Annotated[int, Meta(ge=1, le=LARGEST_POSITIVE)]
Gauge = Annotated[int, Meta(ge=0, le=1000)]
GradeNumber = Annotated[int, Meta(ge=0, le=5)]
# A player's own words.
Text = Annotated[str, Meta(min_length=1, max_length=1000, extra={"text": True})]
