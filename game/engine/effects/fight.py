"""Effects on the gauges of a fight."""

from abc import abstractmethod

from game.engine.catalog.base import EffectValue
from game.engine.core.arithmetic import clamp
from game.engine.core.world import World
from game.engine.effects.base import AmountEffect, ThousandthsEffect
from game.engine.fishing.gauges import FULL
from game.engine.state.fishing import Fight
from game.phrase import N_


class GaugeEffect(AmountEffect):
    """An amount that moves a gauge, for the next tick to act on. Outside a fight it does nothing."""

    needs_voyage = False

    @abstractmethod
    def move(self, fight: Fight, amount: int) -> None: ...

    def add(self, world: World, amount: int) -> None:
        if fight := world.state.fishing.fight:
            self.move(fight, amount)

    def apply(self, world: World, value: EffectValue) -> None:
        """Move the gauge. It shows the change, so no event tells of it."""
        self.add(world, self.roll(world, value))


class FishStamina(GaugeEffect, ThousandthsEffect):
    id = "fish-stamina"
    words = N_("{amount}% of the fish's stamina")
    more_is_better = False

    def move(self, fight: Fight, amount: int) -> None:
        fight.stamina = clamp(fight.stamina + fight.endurance * amount // FULL, 0, fight.endurance)


class Pips(GaugeEffect):
    id = "pips"
    words = N_("{amount} {count:pip|pips} on the hook")
    more_is_better = True

    def move(self, fight: Fight, amount: int) -> None:
        fight.grip = clamp(fight.grip + amount, 1, fight.most_grip)
