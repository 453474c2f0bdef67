"""What the boons of a voyage have become, and what they have done."""

from typing import Annotated

from msgspec import Meta

from game.engine.catalog.base import Stuff
from game.engine.catalog.boons import TOP_BOON_LEVEL
from game.engine.state.base import BoonId, Count, Few, Part, Signed

BoonLevel = Annotated[int, Meta(ge=1, le=TOP_BOON_LEVEL)]


class Credit(Part, kw_only=True):
    """What one boon has done on a voyage."""

    boon: BoonId
    level: BoonLevel = 1
    coins: Signed = 0  # its share of the catch
    made: Count = 0  # of any stuff
    fired: Count = 0


class Build(Part, kw_only=True):
    levels: dict[BoonId, BoonLevel] = {}  # of the boons that have risen
    stuffs: dict[Stuff, Few] = {}  # but for planks, which are part of the hull
    credits: list[Credit] = []
    last_shares: dict[BoonId, Signed] = {}  # of the last catch, to take back if it becomes live bait
