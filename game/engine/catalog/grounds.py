"""The kinds of fishing ground, and the rule that each water lays over its charts."""

from typing import Literal

from game.engine.catalog.base import Count, Positive
from game.engine.catalog.influence import Influence

OPEN_WATER = "open-water"  # its table also serves every stop that is not a ground


class Ground(Influence, frozen=True, kw_only=True):
    """A kind of fishing ground. Its modifiers, triggers and bends hold while the boat lies there."""

    tables: dict[str, dict[str, Positive]]  # by water, the weights of species; empty for all, by their own
    casts: Positive = 3
    spare: Positive = 2  # shadows more than casts
    great: Count = 0  # % of its drawn weight that the dearest shadow has
    further: Count = 0  # metres added to every shadow's distance
    fattens: Count = 0  # % heavier that the other shadows grow when one is hooked
    scatters: bool = False  # a hooked fish scares off its nearest neighbour
    shoal: bool = False  # its shadows need not differ in kind


class WaterRule(Influence, frozen=True, kw_only=True):
    """What sets one water's charts apart. It holds at the stops that it marks."""

    glyph: str
    # channel: one stop a row, winding. shore: the top lane. scattered: only stops that can be gone round.
    marks: Literal["channel", "shore", "scattered"]
    # swaps: to the other shore. drifts: a lane down. closes: the marked stops, and then opens them.
    change: Literal["swaps", "drifts", "closes"] | None = None
    every: Positive = 1  # minutes between changes
    hides: bool = False  # what a marked stop is
