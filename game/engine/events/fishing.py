"""From the cast to the landing."""

from typing import Literal

from game.engine.catalog import Move, Rod, Species, Variant
from game.engine.events.base import Event
from game.engine.state.fishing import Alarm, Blemish

Fright = Literal["early", "late", "twitch"]
Loss = Literal["snapped", "too-heavy", "slack", "thrown", "snagged", "let-go"]


class FishEvent(Event, frozen=True):
    species: Species


class LineCast(Event, frozen=True):
    pass


class LineRetrieved(Event, frozen=True):
    """The line was pulled in by a strike at nothing."""


class StrayCame(Event, frozen=True):
    """A fish that is not in the journal came into sight. Which one is not told."""


class ShadowStudied(FishEvent, frozen=True):
    """The angler aimed at a shadow for the first time."""


class LureSeen(FishEvent, frozen=True):
    """A fish saw a cast for the first time."""


class Twitched(FishEvent, frozen=True):
    pass


class KeptStill(FishEvent, frozen=True):
    """Some minutes passed near a wary fish."""


class Nibbled(Event, frozen=True):
    pass


class Bit(Event, frozen=True):
    pass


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

    move: Move
    side: int


class MoveBegan(FishEvent, frozen=True):
    move: Move


class MoveReeled(FishEvent, frozen=True):
    """The angler reeled during a move."""


class MoveAnswered(Event, frozen=True):
    """A move was answered perfectly."""


class Alarmed(Event, frozen=True):
    """The line became dangerously taut or slack."""

    alarm: Alarm


class Heaved(Event, frozen=True):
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

    @property
    def clean(self) -> bool:
        return self.blemish is None and not self.hauled


class Lost(FishEvent, frozen=True):
    cause: Loss
    grams: int


class Outweighed(FishEvent, frozen=True):
    """The fish just lost was over the rod's limit."""

    grams: int
    limit: int
    rod: Rod | None  # the least that would hold it
    level: int
