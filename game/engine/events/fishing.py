"""From the cast to the landing."""

from typing import Literal

from msgspec import Struct

from game.engine.catalog import Entry, Move, Quirk, Rod, Species, Tackle, Variant
from game.engine.catalog.base import Reply
from game.engine.events.base import Event
from game.engine.state.fishing import Alarm, Blemish
from game.engine.state.journal import Topic

Fright = Literal["early", "late", "twitch", "robbed"]
Loss = Literal["snapped", "too-heavy", "slack", "thrown", "snagged", "let-go"]


class Beat(Struct, frozen=True):
    """One step of a price as it is shown, with what the price came to."""

    source: Entry | Literal["push", "slip", "carried"]
    added_coins: int
    added_nerve: int  # hundredths, as are the next and `nerve`
    times: int
    faces: tuple[int, ...]  # of any dice
    coins: int
    nerve: int
    price: int


class Mistake(Struct, frozen=True):
    """What the angler did that lost a fish."""

    # answer: a wrong one. strain: the line was left in the red. misread: the badge's, against a quirk.
    # push: it slipped. rule: a safe answer cost the last pip.
    kind: Literal["answer", "strain", "misread", "push", "rule"]
    move: Move | None = None
    given: Reply = "reel"
    sound: Reply = "reel"
    quirk: Quirk | None = None
    risk: int = 0  # %, as the badge showed it


class FishEvent(Event, frozen=True):
    species: Species


class LineCast(Event, frozen=True):
    moves_stats = False


class LineRetrieved(Event, frozen=True):
    """The line was pulled in by a strike at nothing."""


class StrayCame(Event, frozen=True):
    """A fish that is not in the journal came into sight. Which one is not told."""


class ShadowStudied(FishEvent, frozen=True):
    """The angler aimed at a shadow for the first time."""

    moves_stats = False


class LureSeen(FishEvent, frozen=True):
    """A fish saw a cast for the first time."""

    moves_stats = False


class Twitched(FishEvent, frozen=True):
    moves_stats = False


class KeptStill(FishEvent, frozen=True):
    """Some minutes passed near a wary fish."""

    moves_stats = False


class Nibbled(Event, frozen=True):
    moves_stats = False


class Bit(Event, frozen=True):
    moves_stats = False


class Struck(FishEvent, frozen=True):
    """The angler struck at a real bite, hit or miss."""


class Frightened(Event, frozen=True):
    """A fish was startled by a strike or a twitch."""

    cause: Fright
    gone: bool  # a gentle fish forgives


class Hooked(FishEvent, frozen=True):
    pass


class TellShown(Event, frozen=True):
    """The fish gave warning of its next move."""

    moves_stats = False

    move: Move
    side: int


class MoveBegan(FishEvent, frozen=True):
    moves_stats = False

    move: Move
    spent: bool = False  # the fight has been dragged out, and teaches no more


class MoveReeled(FishEvent, frozen=True):
    """The angler reeled during a move."""

    moves_stats = False


class Pushed(Event, frozen=True):
    """A push came off."""


class AnsweredSafely(Event, frozen=True):
    moves_stats = False


class Slipped(Event, frozen=True):
    """A push failed, or an answer was wrong."""

    move: Move
    blemish: Blemish
    nerve: int  # before it
    pushed: bool


class PriceMoved(Event, frozen=True):
    """During a fight. What moves it at the landing is told by `Landed`."""

    moves_stats = False

    beat: Beat


class QuirkMet(Event, frozen=True):
    """For the first time."""

    quirk: Quirk


class LureTied(Event, frozen=True):
    lure: Tackle
    draws: tuple[Species, ...]  # those of this water that are known to like it


class TasteLearnt(Event, frozen=True):
    species: Species
    lure: Tackle


class Baited(Event, frozen=True):
    species: Species


class Taught(Event, frozen=True):
    topic: Topic


class Alarmed(Event, frozen=True):
    """The line became dangerously taut or slack."""

    moves_stats = False

    alarm: Alarm


class Heaved(Event, frozen=True):
    moves_stats = False

    critical: bool


class SnapForgiven(Event, frozen=True):
    pass


class PhaseBegan(FishEvent, frozen=True):
    """A named fish began the next phase of its fight."""

    cry: str
    round: int  # from 1


class Landed(FishEvent, frozen=True, kw_only=True):
    grams: int
    variant: Variant | None
    price: int
    worth: int  # the coins that it began with
    nerve: int  # hundredths, in the end
    beats: tuple[Beat, ...]  # from the strike on...
    shown: int  # ...of which so many came during the fight
    grandeur: int  # from 0 to 3: how many times the usual price has been doubled
    blemish: Blemish | None
    hauled: bool
    heavy: bool
    held: bool  # put in the hold and not yet paid for
    baits: int

    @property
    def clean(self) -> bool:
        return self.blemish is None and not self.hauled


class Lost(FishEvent, frozen=True):
    cause: Loss
    grams: int
    mistake: Mistake | None = None


class Outweighed(FishEvent, frozen=True):
    """The fish just lost was over the rod's limit."""

    grams: int
    limit: int
    rod: Rod | None  # the least that would hold it
    level: int
