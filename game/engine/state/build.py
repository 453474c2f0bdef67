"""What the boons of a voyage have become, and what they have done."""

from typing import Annotated

from msgspec import Meta

from game.engine.catalog.boons import TOP_BOON_LEVEL
from game.engine.state import ids
from game.engine.state.base import Count, Part, Signed

BoonLevel = Annotated[int, Meta(ge=1, le=TOP_BOON_LEVEL)]


class Credit(Part, kw_only=True):
    """What one boon has done on a voyage."""

    boon: ids.Boon
    level: BoonLevel = 1
    coins: Signed = 0  # that it has added to prices
    fired: Count = 0


class Build(Part, kw_only=True):
    levels: dict[ids.Boon, BoonLevel] = {}  # of the boons that have risen
    grown: dict[ids.Boon, Count] = {}
    credits: list[Credit] = []
