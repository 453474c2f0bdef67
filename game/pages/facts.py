"""The blocks that explain an entry or open a page: paragraphs, headings, tables, warnings and pictures."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from msgspec import Struct

from game.engine.catalog.words import Stat
from game.pages.words import Ink, Toned, Words, good
from game.phrase import Phrase
from game.text import effects
from game.text.language import say


class Heading(Struct, frozen=True):
    """A title, with a short note at the right margin. In a list the entry's label is read instead."""

    title: str
    aside: Words = ""
    ink: Ink = "bright"


class Shift(Struct, frozen=True):
    """A row of Figures: what a value is, and what it would become."""

    label: str
    before: str
    after: str


class Figures(Struct, frozen=True):
    """A table whose first column holds labels."""

    rows: Sequence[Sequence[Words] | Shift]
    right: Collection[int] = ()  # the columns that align right
    columns: Sequence[str] = ()  # their names, if they need any


class Alert(Struct, frozen=True):
    """A warning. It is always read aloud, even from inside an Extra."""

    phrase: Phrase


@dataclass(frozen=True, slots=True)
class Picture:
    """A reference to a drawing, which is never read aloud. Each kind is a subclass that the screens draw."""


@dataclass(frozen=True, slots=True)
class Portrait(Picture):
    species: str
    silhouette: bool = False
    variant: str | None = None


@dataclass(frozen=True, slots=True)
class Goods(Picture):
    """A rod, a lure, a supply or the boat."""

    name: str


class Extra:
    """Facts that a screen always shows, but that are read aloud only when the player asks for more."""

    def __init__(self, *facts: "Fact") -> None:
        self.facts = facts


class Details(Extra):
    """Bookkeeping, which a screen shows only after the key for details. Aloud it is an Extra."""


# Words make a paragraph, and "" a blank line.
Fact: TypeAlias = Words | Heading | Figures | Alert | Picture | Extra
Facts: TypeAlias = Iterable[Fact]


def unfolded(facts: Facts) -> Iterator[Fact]:
    """The facts in order, with each Extra replaced by what it holds."""
    for fact in facts:
        yield from unfolded(fact.facts) if isinstance(fact, Extra) else [fact]


def warnings_in(facts: Facts) -> list[Phrase]:
    return [fact.phrase for fact in unfolded(facts) if isinstance(fact, Alert)]


def gains(gives: Mapping[Stat, int]) -> Facts:
    return [good(effects.stat(stat, amount)) for stat, amount in gives.items() if amount]


def flavour(prose: str) -> Extra:
    """A piece of the content's prose, which is translated here."""
    return Extra(scene_setting(say(prose)))


def scene_setting(words: Words) -> Toned:
    return Toned(words, "quiet", italic=True)


def speech(words: str) -> Extra:
    """What a shopkeeper or a teacher says."""
    return Extra(Toned(say("“{words}”", words=words), "plain", italic=True))
