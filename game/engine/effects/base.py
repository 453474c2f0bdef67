"""The usual shapes of an effect: an amount, or an id."""

from abc import abstractmethod
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from math import ceil
from typing import Protocol

from game.dice import DiceError, Expression, parse
from game.engine import events
from game.engine.catalog import Entry
from game.engine.catalog.base import EffectValue, KnownIds, unknown_id
from game.engine.core.effects import Effect
from game.engine.core.world import World
from game.engine.events import Change
from game.phrase import Phrase


class AmountEffect(Effect, Protocol):
    """An effect whose value is a number or dice."""

    words: str  # {amount} is a signed number or a range; {count}, its far end, chooses the plural
    more_is_better: bool

    @abstractmethod
    def add(self, world: World, amount: int) -> None:
        """Change the state by an amount that is scaled, limited and not 0."""

    def scaled(self, world: World, rolled: int) -> int:
        """Turn a roll into the amount that a player is shown."""
        return rolled

    def limited(self, world: World, amount: int) -> int:
        """Cut an amount to what can happen, so that nobody is told of fish lost from an empty hold."""
        return amount

    def faults(self, value: EffectValue, known: KnownIds) -> Iterator[Phrase]:
        try:
            dice = dice_of(value)
        except DiceError as error:
            yield Phrase(
                "{field} has bad dice, “{dice}”: {cause}", field=self.id, dice=value, cause=error.phrase
            )
            return
        if dice.minimum is None or dice.maximum is None:
            yield Phrase("{field} needs a least and a most, to be shown before a choice", field=self.id)

    def preview(self, world: World, value: EffectValue) -> Change:
        dice = dice_of(value)
        return Change(self.id, self.scaled(world, dice.minimum or 0), self.scaled(world, dice.maximum or 0))

    def roll(self, world: World, value: EffectValue) -> int:
        return self.scaled(world, world.stream("voyage").roll(dice_of(value)))

    def apply(self, world: World, value: EffectValue) -> None:
        if amount := self.limited(world, self.roll(world, value)):
            self.add(world, amount)
            world.emit(events.Affected(Change(self.id, amount, amount), world.acting))

    def repeat(self, world: World, value: EffectValue, times: int) -> None:
        """Add the rolls up, so that they make one change."""
        dice = world.stream("triggers")
        self.apply(world, value if times == 1 else sum(dice.roll(dice_of(value)) for _ in range(times)))

    def half_gain(self, value: EffectValue) -> int | None:
        sign = 1 if self.more_is_better else -1
        gain = sign * dice_of(value).mean
        return sign * ceil(gain / 2) if gain > 0 else None

    def figure(self, amount: int) -> Phrase:
        """Word one end of the range, as it is written."""
        return Phrase("{amount:+}", amount=amount)

    def describe(self, change: Change) -> Phrase:
        near, far = sorted((change.low, change.high), key=abs)
        least, most = self.figure(near), self.figure(far)
        span = least if least == most else Phrase("{least} to {most}", least=least, most=most)
        return self.worded(span, abs(far))

    def worded(self, span: Phrase, count: int) -> Phrase:
        return Phrase(self.words, amount=span, count=count)

    def is_welcome(self, change: Change) -> bool:
        return mean(change) >= 0 if self.more_is_better else mean(change) <= 0


class ThousandthsEffect(AmountEffect):
    """An amount that content writes in thousandths, and a player reads in percent."""

    def figure(self, amount: int) -> Phrase:
        return super().figure(round(Fraction(amount, 10)))


class IdEffect(Effect, Protocol):
    """An effect whose value is an id."""

    part: str  # of the catalog, which must hold the id
    words: str  # with a blank for the {entry}
    welcome: bool
    wildcard: tuple[str, str] | None = None  # a value that names no entry, such as "any", and its words

    def faults(self, value: EffectValue, known: KnownIds) -> Iterator[Phrase]:
        if str(value) not in known[self.part] and not (self.wildcard and value == self.wildcard[0]):
            yield unknown_id(self.id, value, self.part)

    def preview(self, world: World, value: EffectValue) -> Change | None:
        entries: dict[EffectValue, Entry] = getattr(world.catalog, self.part)
        return Change(self.id, entry=entries.get(value))

    def describe(self, change: Change) -> Phrase:
        if self.wildcard and not change.entry:
            return Phrase(self.wildcard[1])
        return Phrase(self.words, entry=change.entry)

    def is_welcome(self, change: Change) -> bool:
        return self.welcome


@cache
def dice_of(value: EffectValue) -> Expression:
    return parse(str(value))


def mean(change: Change) -> Fraction:
    """Give the middle of a change's range."""
    return Fraction(change.low + change.high, 2)
