"""From setting out to coming home, or not."""

from fractions import Fraction

from msgspec import Struct

from game.dice import Expression
from game.engine.catalog import Ability, Boon, Entry, Ground, Influence, Reach, Species, Water
from game.engine.events.base import Event
from game.engine.state.homeward import Run
from game.engine.state.voyage import StopKind, VoyageRecord


class Trial(Struct, frozen=True):
    """A check before it is rolled: dice plus a bonus against a need."""

    ability: Ability
    dice: Expression
    bonus: int
    need: int
    chance: Fraction
    margin: int = 0  # a miss by no more than this is a near one

    @property
    def near_chance(self) -> Fraction:
        if not self.margin:
            return Fraction(0)
        return self.dice.odds().at_least(self.need - self.bonus - self.margin) - self.chance


class Change(Struct, frozen=True):
    """An effect in a player's units: a range before it is rolled, one number after, or an entry."""

    effect: str
    low: int = 0
    high: int = 0
    entry: Entry | None = None


class Embarked(Event, frozen=True):
    water: Water
    tide: int
    last: bool


class Rowed(Event, frozen=True):
    minutes: int


class Arrived(Event, frozen=True):
    kind: StopKind
    row: int


class GroundFished(Event, frozen=True):
    """A ground's casts are spent, and at least one of them landed a fish. It comes once a ground."""

    ground: Ground


class Tried(Event, frozen=True):
    """A check was rolled."""

    trial: Trial
    faces: tuple[int, ...]
    total: int  # the bonus included
    passed: bool
    first: bool = False  # of its skill at this stop
    plea: bool = False

    @property
    def nearly(self) -> bool:
        return not self.passed and self.total + self.trial.margin >= self.trial.need


class Narrated(Event, frozen=True):
    """A scene told the outcome of a choice."""

    text: str
    rival: str


class Affected(Event, frozen=True):
    """An effect changed something."""

    change: Change
    source: Influence | None = None  # whose trigger it was


class Triggered(Event, frozen=True):
    """A trigger of a boon, a fitting or the like went off."""

    source: Influence


class Swam(Event, frozen=True):
    minutes: int


class Dealt(Event, frozen=True):
    """The first deal of a visit was made."""


class BoonTaken(Event, frozen=True):
    boon: Boon  # at its new level
    picked: bool = False  # from an offer


class BoonsOffered(Event, frozen=True):
    boons: tuple[Boon, ...]


class PickSkipped(Event, frozen=True):
    pass


class Released(Event, frozen=True):
    species: Species
    price: int


class HandRolled(Event, frozen=True):
    """The dice for the way home were rolled."""

    faces: tuple[int, ...]
    again: bool


class ReachRun(Event, frozen=True):
    reach: Reach
    run: Run
    planks: int  # left


class VoyageEnded(Event, frozen=True):
    record: VoyageRecord
    hull: int
    full: bool
    tide_won: bool
