"""The harbour's people, its works and the pond."""

from game.engine.catalog import Person, Request, Species, Work
from game.engine.events.base import Event


class PersonSpoke(Event, frozen=True):
    """For the first time."""

    person: Person


class RequestCaught(Event, frozen=True):
    person: Person
    request: Request
    count: int  # so far


class RequestDone(Event, frozen=True):
    person: Person
    request: Request
    coins: int


class WorkRaised(Event, frozen=True):
    work: Work
    level: int


class WorkCalled(Event, frozen=True):
    work: Work


class Kept(Event, frozen=True):
    """For the pond."""

    species: Species


class Freed(Event, frozen=True):
    species: Species
