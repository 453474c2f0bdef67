"""What an effect must provide, and how a rule uses one. game/engine/effects/ defines them all.

It is a protocol so that mypy refuses an effect that leaves out an attribute, and not only a method.
"""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Protocol

from game.engine.catalog.base import Effects, EffectValue, KnownIds
from game.engine.core.world import World
from game.engine.events import Change
from game.phrase import Phrase


class Effect(Protocol):
    """One thing that a scene or a trigger can do. Content writes it as `id = value`."""

    id: str
    has_own_event: bool = False  # which is narrated in place of `Affected`
    needs_voyage: bool = True  # if not, a trigger can do it at a landing too

    @abstractmethod
    def faults(self, value: EffectValue, known: KnownIds) -> Iterator[Phrase]:
        """Tell the loader what is wrong with a value."""

    def check(self, world: World) -> None:
        """Raise Refused if a choice with this effect cannot be made now."""
        return

    def check_purchase(self, world: World, value: EffectValue) -> None:
        """Raise Refused if paying for this would buy nothing."""
        return

    @abstractmethod
    def preview(self, world: World, value: EffectValue) -> Change | None:
        """Say what it may come to, shown before a choice. None keeps it hidden."""

    @abstractmethod
    def apply(self, world: World, value: EffectValue) -> None:
        """Do it, and emit the events that tell of it."""

    def repeat(self, world: World, value: EffectValue, times: int) -> None:
        """Do it several times over, for a trigger's `per`."""
        for _ in range(times):
            self.apply(world, value)

    def half_gain(self, value: EffectValue) -> EffectValue | None:
        """Say what a near miss brings of this value. None for a loss, or for what is all or nothing."""
        return None

    @abstractmethod
    def describe(self, change: Change) -> Phrase:
        """Give a few words for a list: "-1 to -3 hull", "boon: Live bait"."""

    @abstractmethod
    def is_welcome(self, change: Change) -> bool:
        """Say whether it is shown as good news."""

    @property
    def may_refuse(self) -> bool:
        """Say whether it can be refused, and so is no sure way out of a scene."""
        return type(self).check is not Effect.check


def check(world: World, effects: Effects, paid: bool) -> None:
    """Raise Refused if a choice with these effects cannot be made, or is paid for and would buy nothing."""
    for name, value in effects.items():
        world.wiring.effects[name].check(world)
        if paid:
            world.wiring.effects[name].check_purchase(world, value)


def preview(world: World, effects: Effects) -> tuple[Change, ...]:
    """Say what the effects may come to, to be shown before a choice."""
    changes = (world.wiring.effects[name].preview(world, value) for name, value in effects.items())
    return tuple(change for change in changes if change)


def apply(world: World, effects: Effects, times: int = 1) -> None:
    """Do the effects in the order written. Each sees the stats that those before it left."""
    for name, value in effects.items():
        world.wiring.effects[name].repeat(world, value, times)
        world.refresh()


def half_the_gains(world: World, effects: Effects) -> Effects:
    """Say what a near miss brings of these effects."""
    halves = {name: world.wiring.effects[name].half_gain(value) for name, value in effects.items()}
    return {name: half for name, half in halves.items() if half}
