"""Effects on the angler's body, mind and time."""

from fractions import Fraction

from game.engine import events
from game.engine.angler import body, conditions
from game.engine.angler.thoughts import move_spirits
from game.engine.catalog import Condition
from game.engine.catalog.base import EffectValue
from game.engine.clock import pass_time
from game.engine.daytime import duration_phrase
from game.engine.effects.base import AmountEffect, IdEffect, ThousandthsEffect
from game.engine.effects.boat import LOW_STORES
from game.engine.events import Change
from game.engine.sleep import need_sleepiness, sleep
from game.engine.world import World
from game.phrase import N_, Phrase

_HALF_A_VOYAGE = 480  # minutes


class TimeEffect(AmountEffect):
    """An amount of game minutes. Its words have a blank for the {time}."""

    more_is_better = False
    unit_worth = Fraction(-1, 4)

    def figure(self, amount: int) -> Phrase:
        return duration_phrase(amount)

    def worded(self, span: Phrase, count: int) -> Phrase:
        return Phrase(self.words, time=span)


class Minutes(TimeEffect):
    id = "minutes"
    words = N_("{time} gone")

    def add(self, world: World, amount: int) -> None:
        pass_time(world, max(0, amount))


class Swim(TimeEffect):
    """Minutes in the water, which tire the angler and train Swimming."""

    id = "swim"
    words = N_("{time} in the water")

    def add(self, world: World, amount: int) -> None:
        pass_time(world, amount)
        world.emit(events.Swam(amount))


class Fatigue(ThousandthsEffect):
    id = "fatigue"
    words = N_("{amount}% fatigue")
    more_is_better = False
    unit_worth = Fraction(-1, 4)

    def add(self, world: World, amount: int) -> None:
        body.tire(world, amount)


class Spirits(AmountEffect):
    """Points of spirits, which run from -100 to 100."""

    id = "spirits"
    words = N_("{amount} spirits")
    more_is_better = True
    unit_worth = 2

    def add(self, world: World, amount: int) -> None:
        move_spirits(world, amount)


class Breath(AmountEffect):
    """Heaves regained or spent."""

    id = "breath"
    needs_voyage = False
    words = N_("{amount} breath")
    more_is_better = True
    unit_worth = 0

    def add(self, world: World, amount: int) -> None:
        body.spend_breath(world, -amount)


class NightsSleep(AmountEffect):
    """A full night's sleep. Its value is 1."""

    id = "sleep"
    words = N_("a night's sleep")
    more_is_better = True
    unit_worth = 200
    has_own_event = True

    def check(self, world: World) -> None:
        need_sleepiness(world)

    def add(self, world: World, amount: int) -> None:
        sleep(world)

    def worth(self, world: World, change: Change) -> Fraction:
        return Fraction(self.unit_worth if world.night and world.voyage.stores > LOW_STORES else -1)


class Afflict(IdEffect):
    id = "condition"
    part = "conditions"
    words = N_("condition: {entry}")
    welcome = False
    unit_worth = 0  # the condition says

    def apply(self, world: World, value: EffectValue) -> None:
        conditions.afflict(world, str(value))

    def worth(self, world: World, change: Change) -> Fraction:
        assert isinstance(change.entry, Condition)
        return -_harm(change.entry)


class Cure(IdEffect):
    id = "cure"
    part = "conditions"
    words = N_("cures: {entry}")
    wildcard = "all", N_("every ailment cured")
    welcome = True
    unit_worth = 0

    def apply(self, world: World, value: EffectValue) -> None:
        if value == "all":
            conditions.cure_all(world)
        else:
            conditions.cure(world, str(value))


def _harm(condition: Condition) -> Fraction:
    """What a bot would pay to be spared a condition: the share of skill that it takes, by the minute."""
    minutes = min(condition.minutes or _HALF_A_VOYAGE, _HALF_A_VOYAGE)
    return 20 + (1 - Fraction(*condition.leaves)) * minutes
