"""The harbour's people, what they ask for, and the works that can be built."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine.catalog.base import Count, Data, Effects, Entry, Positive, Prose
from game.engine.catalog.words import Tally


class Recollection(Data, frozen=True, kw_only=True):
    """What a person says once a tally has come so far."""

    tally: Tally
    at: Positive
    text: Prose


class Person(Entry, frozen=True, kw_only=True):
    text: Prose
    room: str  # the picture in which they are found
    after: Count  # fish landed before they speak up
    remarks: tuple[Recollection, ...] = ()


class Wanted(Data, frozen=True, kw_only=True):
    """A fish, and how it must be caught."""

    species: str
    count: Positive = 1
    lure: str | None = None
    light: Literal["day", "night"] | None = None
    ground: str | None = None
    baited: bool = False  # on live bait
    nerve: Count = 0  # at least, in hundredths


class Request(Entry, frozen=True, kw_only=True):
    """One step of a person's story. A story runs in the order of its file."""

    person: str
    licence: str  # it waits for this one, which also sets its pay
    ask: Prose
    thanks: Prose
    wants: Wanted
    materials: dict[str, Positive] = {}
    technique: str | None = None


class Work(Entry, frozen=True, kw_only=True):
    text: Prose
    call: Prose  # what it lets an angler do on a voyage
    materials: dict[str, Positive]  # for its first level
    trophies: Count  # that must hang on the wall by then
    levels: Annotated[tuple[Effects, ...], Meta(min_length=1)]
