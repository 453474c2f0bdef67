"""Effects on the angler's body, mind and time."""

from game.engine import events
from game.engine.angler import body, conditions
from game.engine.angler.thoughts import move_spirits
from game.engine.catalog.base import EffectValue
from game.engine.core.clock import pass_time
from game.engine.core.daytime import duration_phrase
from game.engine.core.world import World
from game.engine.effects.base import AmountEffect, IdEffect, ThousandthsEffect
from game.engine.harbour.sleep import need_sleepiness, sleep
from game.phrase import N_, Phrase


class TimeEffect(AmountEffect):
    """An amount of game minutes. Its words have a blank for the {time}."""

    more_is_better = False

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

    def add(self, world: World, amount: int) -> None:
        body.tire(world, amount)


class Spirits(AmountEffect):
    """Points of spirits, which run from -100 to 100."""

    id = "spirits"
    words = N_("{amount} spirits")
    more_is_better = True

    def add(self, world: World, amount: int) -> None:
        move_spirits(world, amount)


class Breath(AmountEffect):
    """Heaves regained or spent."""

    id = "breath"
    needs_voyage = False
    words = N_("{amount} breath")
    more_is_better = True

    def add(self, world: World, amount: int) -> None:
        body.spend_breath(world, -amount)


class NightsSleep(AmountEffect):
    """A full night's sleep. Its value is 1."""

    id = "sleep"
    words = N_("a night's sleep, while stores are eaten")
    more_is_better = True
    has_own_event = True

    def check(self, world: World) -> None:
        need_sleepiness(world)

    def add(self, world: World, amount: int) -> None:
        sleep(world)


class Afflict(IdEffect):
    id = "condition"
    part = "conditions"
    words = N_("condition: {entry}")
    welcome = False

    def apply(self, world: World, value: EffectValue) -> None:
        conditions.afflict(world, str(value))


class Cure(IdEffect):
    id = "cure"
    part = "conditions"
    words = N_("cures: {entry}")
    wildcard = "all", N_("every ailment cured")
    welcome = True

    def apply(self, world: World, value: EffectValue) -> None:
        if value == "all":
            conditions.cure_all(world)
        else:
            conditions.cure(world, str(value))
