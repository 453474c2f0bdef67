"""Effects on the boat, its supplies and its course."""

from game.engine.angler import body
from game.engine.catalog.base import EffectValue
from game.engine.core.arithmetic import clamp
from game.engine.core.chart import lanes_ahead, present_stop
from game.engine.core.command import Refused
from game.engine.core.situations import hull_size
from game.engine.core.world import World
from game.engine.effects.base import AmountEffect, dice_of
from game.engine.events import Change
from game.engine.harbour import crafting
from game.phrase import N_


class Hull(AmountEffect):
    """Planks mended or lost. Armour softens a blow, down to one plank."""

    id = "hull"
    words = N_("{amount} {count:plank|planks}")
    more_is_better = True

    def check_purchase(self, world: World, value: EffectValue) -> None:
        if dice_of(value).mean > 0:
            _need_damage(world)

    def scaled(self, world: World, rolled: int) -> int:
        return min(-1, rolled + world.stats["armour"]) if rolled < 0 else rolled

    def limited(self, world: World, amount: int) -> int:
        return min(amount, world.voyage.damage)

    def add(self, world: World, amount: int) -> None:
        world.voyage.damage = min(world.voyage.damage - amount, 999)


class Mend(AmountEffect):
    """A Boatwright's job on the hull. Its value is 1."""

    id = "mend"
    words = N_("the hull patched")
    more_is_better = True

    def check(self, world: World) -> None:
        _need_damage(world)

    def add(self, world: World, amount: int) -> None:
        crafting.mend_at_camp(world)


class Stores(AmountEffect):
    """Meals aboard. A hungry angler eats at once."""

    id = "stores"
    words = N_("{amount} {count:store|stores}")
    more_is_better = True

    def limited(self, world: World, amount: int) -> int:
        return max(amount, -world.voyage.stores)

    def add(self, world: World, amount: int) -> None:
        world.voyage.stores += amount
        body.feed(world)


class Bandages(AmountEffect):
    id = "bandages"
    words = N_("{amount} {count:bandage|bandages}")
    more_is_better = True

    def limited(self, world: World, amount: int) -> int:
        return max(amount, -world.state.boat.bandages)

    def add(self, world: World, amount: int) -> None:
        world.state.boat.bandages += amount


class Reveal(AmountEffect):
    """More rows of the chart in sight, for the rest of the voyage."""

    id = "reveal"
    words = N_("{amount} {count:stop|stops} in sight")
    more_is_better = True

    def add(self, world: World, amount: int) -> None:
        world.voyage.revealed = clamp(world.voyage.revealed + amount, 0, 99)


class Overland(AmountEffect):
    """A way to every stop of the next row. Its value is 1."""

    id = "overland"
    words = N_("every way on is open")
    more_is_better = True

    def add(self, world: World, amount: int) -> None:
        present_stop(world.voyage).links = lanes_ahead(world.voyage)


class Bearings(AmountEffect):
    """Dice for this voyage's way home."""

    id = "bearings"
    words = N_("{amount} {count:die|dice} for home")
    more_is_better = True

    def add(self, world: World, amount: int) -> None:
        world.voyage.bearings = clamp(world.voyage.bearings + amount, -99, 99)


def may_sink(world: World, change: Change) -> bool:
    """Say whether the worst of a change takes the last plank."""
    planks = hull_size(world.catalog, world.state, world.stats) - world.voyage.damage
    return change.effect == Hull.id and planks + change.low <= 0


def _need_damage(world: World) -> None:
    if not world.voyage.damage:
        raise Refused("The hull is sound.")
