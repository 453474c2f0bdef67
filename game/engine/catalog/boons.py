"""Boons, and the families that they come in."""

from __future__ import annotations

from game.engine.catalog.base import Colour, Entry, Positive, Prose
from game.engine.catalog.influence import Influence
from game.phrase import Phrase

TOP_BOON_LEVEL = 3


class Family(Entry, frozen=True, kw_only=True):
    """A way to play, and the boons that reward it."""

    text: Prose
    colour: Colour


class Boon(Influence, frozen=True, kw_only=True):
    """A rule that lasts one voyage. The catalog holds it at its first level."""

    family: str
    partner: str | None = None  # a duo's second family; it needs a boon of each
    plain: bool = False  # it is among those that a newcomer is offered
    rare: bool = False  # found at shrines and locks
    follows: str | None = None  # it is offered only beside a boon whose rules have this word in them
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
    def keywords(self) -> set[str]:
        """Collect what another boon's `follows` can name: when this one's rules add or act, and "dice"."""
        words: set[str | None] = {rule.when for rule in self.rules}
        words |= {pay.on for pay in self.pays if pay.times == 100} | {trigger.on for trigger in self.triggers}
        return {word for word in words if word} | {"dice" for pay in self.pays if pay.roll}

    @property
    def curse_words(self) -> Phrase:
        return Phrase(self.curse, **self.figures_at(0))
