"""From the River's source to the last lock, or as far as the boat gets."""

from game.engine.catalog import Water
from game.engine.events.base import Event
from game.engine.state.expedition import ExpeditionRecord


class LegBegan(Event, frozen=True):
    """The boat has left a lock. The first leg begins with `Embarked`."""

    water: Water
    number: int


class TollPaid(Event, frozen=True):
    water: Water
    takings: int
    toll: int


class Repaired(Event, frozen=True):
    planks: int
    price: int


class ExpeditionEnded(Event, frozen=True):
    record: ExpeditionRecord
    tide_won: bool  # for the first time
