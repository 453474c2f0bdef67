"""Boons, and the families that they come in."""

from __future__ import annotations

from game.engine.catalog.base import Colour, Influence, Positive, PriceTerm, Prose, Stuff, Trigger
from game.phrase import Phrase

TOP_BOON_LEVEL = 3


class Family(Influence, frozen=True, kw_only=True):
    """A group of boons that go well together. Its own rules make its stuff while one of them is held."""

    colour: Colour
    glyph: str  # of its stuff
    stuff: Stuff
    most: Positive  # of that stuff


class Boon(Influence, frozen=True, kw_only=True):
    """A rule that lasts one voyage. The catalog holds it at its first level."""

    family: str
    partner: str | None = None  # a duo's second family; it needs a boon of each
    rare: bool = False  # offered only at shrines
    curse: Prose = ""
    feat: str | None = None  # opens it
    request: str | None = None  # or this does
    level: Positive = 1
    higher: tuple[Boon, ...] = ()  # its later levels, which the loader makes from its figures

    def at(self, level: int) -> Boon:
        return self.higher[min(level, self.top_level) - 2] if level > 1 and self.higher else self

    @property
    def top_level(self) -> int:
        return 1 + len(self.higher)

    @property
    def families(self) -> tuple[str, ...]:
        return (self.family, self.partner) if self.partner else (self.family,)

    @property
    def curse_words(self) -> Phrase:
        return Phrase(self.curse, **self.figures)


def stuffs_made(source: Influence, stuffs: tuple[Stuff, ...]) -> list[Stuff]:
    return [stuff for stuff in stuffs if stuff in source.makes]


def stuffs_used(source: Influence, stuffs: tuple[Stuff, ...]) -> list[Stuff]:
    return [stuff for stuff in stuffs if stuff in source.uses]


def stuffs_spent(source: Influence) -> set[Stuff]:
    paying: tuple[Trigger | PriceTerm, ...] = (*source.triggers, *source.terms)
    costs = {stuff for rule in paying for stuff in rule.costs}
    return costs | {one.spends for one in source.terms if one.spends}
