"""Influences: anything that bends the rules while it is held, and the kinds of rule that it is made of."""

from functools import cached_property
from typing import Literal

from game.dice import Expression
from game.engine.catalog.base import Count, Data, Effects, Entry, Positive, Prose, Reply
from game.engine.catalog.words import Measure, Moment, Situation, Stat, Throw, TriggerPoint
from game.phrase import Phrase

# Figures with these names are in hundredths, and are shown as decimals.
_HUNDREDTHS = ("nerve", "times", "miss")


class Rule(Data, frozen=True, kw_only=True):
    """When a rule applies, and how many times over."""

    when: Situation | None = None
    unless: Situation | None = None
    needs: dict[Measure, Positive] = {}  # at least so many
    per: Measure | None = None  # once for each


class Modifier(Rule, frozen=True, kw_only=True):
    """An addition to a stat."""

    stat: Stat
    add: int


class Trigger(Rule, frozen=True, kw_only=True):
    """Effects that happen by themselves. A trigger fires once at most in a chain, so every chain ends."""

    on: TriggerPoint
    effects: Effects
    every: Positive = 1  # only each so many times


class Pay(Rule, frozen=True, kw_only=True):
    """A change to the hooked fish's price: it adds coins, adds nerve or multiplies nerve."""

    on: Moment = "landed"
    nth: Positive | None = None  # only at this safe answer or push of the fight
    moves: tuple[str, ...] = ()  # the fish's moves at which it acts; none for all
    coins: Count = 0  # in % of the water's typical fish
    nerve: int = 0  # hundredths
    times: Count = 100  # hundredths
    roll: Expression | None = None  # it acts as many times as these dice total...
    miss: Count = 100  # ...and if that is none, multiplies by this


class Bend(Rule, frozen=True, kw_only=True):
    """A change to how a fish's moves are judged."""

    moves: tuple[str, ...] = ()  # none for all
    risk: int = 0  # points more, for the push
    gain: int = 0  # % more that the push gains
    tear: int = 0  # pips more that its slip takes
    sets: Count = 0  # pips that it wins back if it comes off
    forbids: bool = False  # there is no push
    frays: Count = 0  # pips that the safe answer costs
    becomes: str | None = None  # another move, which the fish makes instead
    # The rest are for quirks, and put a doubt on the badge.
    wants: Reply | None = None  # in place of the safe answer, which is then a slip
    learns: bool = False  # the answer that the move had last time is now a slip
    dark: bool = False  # the tell is hidden


class Influence(Entry, frozen=True, kw_only=True, dict=True):  # the dict holds the cached properties
    """A boon, a technique, a tide, the weather or the like."""

    text: Prose
    flavour: Prose = ""  # the wit, beside the rule
    modifiers: tuple[Modifier, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    bends: tuple[Bend, ...] = ()
    pays: tuple[Pay, ...] = ()
    dice: dict[Throw, Expression] = {}  # in place of the usual ones
    # These change what the boons do.
    lends: tuple[Moment, Moment] | None = None  # what they add at the first, they also add at the second
    mutes: Literal[Moment, "coins"] | None = None  # none acts then, or adds coins
    hushes: Literal["first", "last"] | None = None  # that boon does nothing
    # The loader writes these into every "{name}" of the rules, so that the text cannot differ from them.
    figures: dict[str, int] = {}

    @property
    def words(self) -> Phrase:
        """Word the rule. One that adds coins needs `words_at`."""
        return self.words_at(0)

    def words_at(self, typical: int) -> Phrase:
        """Word the rule for a water whose typical fish has this price."""
        return Phrase(self.text, **self.figures_at(typical))

    def figures_at(self, typical: int) -> dict[str, int | Phrase]:
        """Give the figures as a player reads them."""
        shown: dict[str, int | Phrase] = {}
        for name, figure in self.figures.items():
            if name == "coins":
                shown[name] = coins_of(figure, typical)
            else:
                shown[name] = decimal(figure) if name in _HUNDREDTHS else figure
        return shown

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        return (*self.modifiers, *self.triggers, *self.bends, *self.pays)


def coins_of(share: int, typical: int) -> int:
    """Turn a `Pay`'s coins into real ones."""
    return share and max(1, (typical * share + 50) // 100)


def decimal(hundredths: int) -> int | Phrase:
    whole, rest = divmod(hundredths, 100)
    return Phrase("{whole}.{decimals}", whole=whole, decimals=f"{rest:02}".rstrip("0")) if rest else whole
