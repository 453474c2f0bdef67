"""Rods and lures."""

from game.engine.catalog.base import Count, Entry, Positive, Prose
from game.engine.catalog.words import Stat


class Tackle(Entry, frozen=True, kw_only=True):
    text: Prose
    price: Count
    upgrades: tuple[Positive, Positive, Positive] | None = None  # bought tackle works them out from its price
    stats: dict[Stat, tuple[int, int, int, int]]  # at each level


class Rod(Tackle, frozen=True, kw_only=True):
    limit: tuple[Positive, Positive, Positive, Positive]  # grams
