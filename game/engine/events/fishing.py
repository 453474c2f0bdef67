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
    """A strike at nothing."""


class StrayCame(Event, frozen=True):
    """Which fish it is stays a surprise."""


class ShadowStudied(FishEvent, frozen=True):
    pass


class LureSeen(FishEvent, frozen=True):
    pass


class Twitched(FishEvent, frozen=True):
    pass


class KeptStill(FishEvent, frozen=True):
    """Some minutes passed near a wary fish."""


class Nibbled(Event, frozen=True):
    pass


class Bit(Event, frozen=True):
    pass


class Struck(FishEvent, frozen=True):
    """At a real bite."""


class Frightened(Event, frozen=True):
    cause: Fright
    gone: bool  # a gentle fish forgives


class Hooked(FishEvent, frozen=True):
    pass


class TellShown(Event, frozen=True):
    move: Move
    side: int


class MoveBegan(FishEvent, frozen=True):
    move: Move


class MoveReeled(FishEvent, frozen=True):
    pass


class MoveAnswered(Event, frozen=True):
    """Perfectly."""


class Alarmed(Event, frozen=True):
    alarm: Alarm


class Heaved(Event, frozen=True):
    critical: bool


class SnapForgiven(Event, frozen=True):
    pass


class PhaseBegan(FishEvent, frozen=True):
    """Of a named fish."""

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
    """Follows the loss of a fish over the rod's limit."""

    grams: int
    limit: int
    rod: Rod | None  # the least that would hold it
    level: int
