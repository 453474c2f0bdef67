"""From the River's source to the last lock, or as far as the boat gets."""

from game.engine.catalog import Entry, Water
from game.engine.events.base import Event
from game.engine.state.expedition import Errand, ExpeditionRecord


class LegBegan(Event, frozen=True):
    """The boat has left a lock. The first leg begins with `Embarked`."""

    water: Water
    number: int


class TollPaid(Event, frozen=True):
    water: Water
    takings: int
    toll: int


class BoughtAtLock(Event, frozen=True):
    kind: Errand
    subject: Entry | None


class ExpeditionEnded(Event, frozen=True):
    """It comes again, with the longer record, when a boat that rowed on after its win is stopped."""

    record: ExpeditionRecord
    tide_won: bool  # for the first time
