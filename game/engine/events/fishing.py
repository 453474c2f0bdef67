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


class Term(Struct, frozen=True):
    """One multiplier of a price."""

    # "rest" stands for several terms, where a line is short.
    source: Entry | Literal["nerve", "far", "clean", "rest"]
    percent: int


class Mistake(Struct, frozen=True):
    """What the angler did that lost a fish."""

    # answer: a wrong one. strain: the line was left in the red. misread: the badge's, against a quirk.
    # greed: it slipped on a worn hook. rule: a named fish's toll or fraying.
    kind: Literal["answer", "strain", "misread", "greed", "rule"]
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


class MoveAnswered(Event, frozen=True):
    """A move was answered perfectly."""

    moves_stats = False


class Dared(Event, frozen=True):
    """A greedy answer came off."""

    move: Move
    gain: int
    nerve: int  # in all


class Slipped(Event, frozen=True):
    """A greedy answer failed, or a quirk was misread."""

    move: Move
    blemish: Blemish


class NerveMoved(Event, frozen=True):
    """By anything but a greedy answer or a slip."""

    change: int
    nerve: int


class NerveSpilt(Event, frozen=True):
    nerve: int
    blemish: Blemish


class TollAsked(Event, frozen=True):
    rule: Quirk
    nerve: int
    paid: bool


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
    price: int
    baits: int  # in this chain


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


class Landed(FishEvent, frozen=True):
    grams: int
    variant: Variant | None
    price: int  # the bonus included
    bonus: int
    blemish: Blemish | None
    hauled: bool
    heavy: bool
    held: bool  # put in the hold and not yet paid for
    base: int = 0  # the price before its terms
    terms: tuple[Term, ...] = ()
    nerve: int = 0
    baits: int = 0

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
