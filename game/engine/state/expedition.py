"""An expedition in progress, and what the journal keeps of it."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine.state import ids
from game.engine.state.angler import TackleLevel
from game.engine.state.base import LARGEST, Count, Few, Part
from game.engine.state.build import Credit
from game.engine.state.fishing import BestCatch
from game.engine.state.voyage import Boat, Tide, Voyage

MOST_LEGS = 40

Errand = Literal["boon", "level", "tackle", "boat", "repairs", "lesson", "sleep"]
ExpeditionEnding = Literal["won", "short", "beaten", "wrecked", "drowned", "abandoned"]
LegCount = Annotated[int, Meta(ge=1, le=9)]


class Leg(Part, kw_only=True):
    """A leg that is over, for better or worse."""

    water: ids.Water
    landed: Count
    named_landed: bool
    takings: Count  # what the hold fetched, or would have
    purse: Count  # before the sale
    toll: Count
    paid: bool
    hardship: ids.Hardship | None = None
    errands: list[Errand] = []  # what was bought at its lock


class LockWare(Part, kw_only=True):
    """Something that a lock sells."""

    kind: Errand
    boon: ids.Boon | None = None
    rod: ids.Rod | None = None
    skill: ids.Skill | None = None
    price: Annotated[int, Meta(ge=1, le=LARGEST)]
    sold: bool = False


class LeftAtHome(Part, kw_only=True):
    """What the career gets back when the expedition ends."""

    coins: Count
    water: ids.Water
    rod: ids.Rod
    rod_level: TackleLevel
    lure: ids.Lure
    lure_level: TackleLevel
    tied: ids.Lure | None = None
    boat: Boat


class Expedition(Part, kw_only=True):
    """Its tide, boons and boat are those of `State.voyage`, which lasts from the first leg to the last."""

    charter: ids.Charter | None = None
    lair_rules: Annotated[list[ids.Quirk], Meta(min_length=1)]  # one for each leg
    hardships: list[ids.Hardship] = []  # of the legs not yet done
    beyond: Few = 0  # legs added by rowing on after the win
    done: list[Leg] = []
    moored: bool = False  # at the lock of the last leg done
    lessons: list[ids.Skill] = []
    wares: list[LockWare] = []
    left: LeftAtHome


class Won(Part, kw_only=True):
    """An expedition just won, kept until the next cast in case the angler rows on."""

    expedition: Expedition
    voyage: Voyage
    rod: ids.Rod


class TideRecord(Part, kw_only=True):
    """The highest tide against which a background has won an expedition."""

    background: ids.Background | None = None  # none for one's own
    tide: Tide


class ExpeditionRecord(Part, kw_only=True):
    """A finished expedition."""

    ending: ExpeditionEnding
    tide: Tide
    charter: ids.Charter | None = None
    background: ids.Background | None = None
    length: LegCount
    legs: Annotated[list[Leg], Meta(min_length=1, max_length=MOST_LEGS)]
    credits: list[Credit] = []
    best: BestCatch | None = None
    prize: Count
    seconds: Count

    @property
    def locks(self) -> int:
        return sum(leg.paid for leg in self.legs[: self.length])

    @property
    def beyond(self) -> int:
        """Give the tolls paid off the chart, after the win."""
        return sum(leg.paid for leg in self.legs[self.length :])

    @property
    def takings(self) -> int:
        """Add up the takings of the holds that reached a lock. It is the score of a lent expedition."""
        reached = ("short", "beaten")
        return sum(leg.takings for leg in self.legs[: self.length] if leg.paid or self.ending in reached)
