"""An expedition in progress, and what the journal keeps of it."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine.state.angler import TackleLevel
from game.engine.state.base import (
    BackgroundId,
    CharterId,
    Count,
    LureId,
    Part,
    QuirkId,
    RodId,
    SkillId,
    WaterId,
)
from game.engine.state.build import Credit
from game.engine.state.fishing import Catch
from game.engine.state.voyage import Boat, Tide

Errand = Literal["tackle", "boat", "repairs", "lesson", "sleep"]
ExpeditionEnding = Literal["won", "short", "wrecked", "drowned", "abandoned"]
LegCount = Annotated[int, Meta(ge=1, le=9)]


class Leg(Part, kw_only=True):
    """A leg that is over, for better or worse."""

    water: WaterId
    landed: Count
    named_landed: bool
    takings: Count  # what the hold fetched, or would have
    purse: Count  # before the sale
    toll: Count
    paid: bool
    errands: list[Errand] = []  # at its lock


class LeftAtHome(Part, kw_only=True):
    """What the career gets back when the expedition ends."""

    coins: Count
    water: WaterId
    rod: RodId
    rod_level: TackleLevel
    lure: LureId
    lure_level: TackleLevel
    tied: LureId | None = None
    boat: Boat


class Expedition(Part, kw_only=True):
    """Its tide, boons and boat are those of `State.voyage`, which lasts from the first leg to the last."""

    charter: CharterId | None = None
    lair_rules: Annotated[list[QuirkId], Meta(min_length=1)]  # one for each leg
    done: list[Leg] = []
    moored: bool = False  # at the lock of the last leg done
    lessons: list[SkillId] = []
    best: Catch | None = None
    left: LeftAtHome


class TideRecord(Part, kw_only=True):
    """The highest tide against which a background has won an expedition."""

    background: BackgroundId | None = None  # none for one's own
    tide: Tide


class ExpeditionRecord(Part, kw_only=True):
    """A finished expedition."""

    ending: ExpeditionEnding
    tide: Tide
    charter: CharterId | None = None
    background: BackgroundId | None = None
    length: LegCount
    legs: Annotated[list[Leg], Meta(min_length=1, max_length=9)]
    credits: list[Credit] = []
    best: Catch | None = None
    prize: Count
    seconds: Count

    @property
    def locks(self) -> int:
        return sum(leg.paid for leg in self.legs)

    @property
    def takings(self) -> int:
        """Of the holds that reached a lock. It is the score of a lent expedition."""
        return sum(leg.takings for leg in self.legs if leg.paid or self.ending == "short")
