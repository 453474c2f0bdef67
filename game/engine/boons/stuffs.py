"""The five stuffs that boons make and spend."""

from collections.abc import Mapping

from game.engine import events
from game.engine.catalog import Catalog, Family
from game.engine.catalog.base import Stuff
from game.engine.core.situations import stuff_count
from game.engine.core.world import World
from game.phrase import N_

STUFF_NAMES: dict[Stuff, str] = {
    "flow": N_("Flow"),
    "strain": N_("Strain"),
    "stillness": N_("Stillness"),
    "planks": N_("Spare planks"),
    "luck": N_("Luck"),
}
STUFFS = tuple(STUFF_NAMES)


def maker_of(catalog: Catalog, stuff: Stuff) -> Family:
    return next(family for family in catalog.families.values() if family.stuff == stuff)


def move(world: World, stuff: Stuff, amount: int, spent: bool = False) -> int:
    """Gain or lose some, within its limits, and return how much. New planks mend the hull first."""
    voyage, before = world.voyage, stuff_count(world.voyage, stuff)
    room = max(0, maker_of(world.catalog, stuff).most - before)
    if stuff == "planks":
        amount = max(-before, min(amount, room + max(0, voyage.damage - voyage.refit)))
        mended = min(max(0, amount), voyage.damage)
        voyage.damage -= mended
        voyage.refit += amount - mended
    else:
        amount = max(-before, min(amount, room))
        voyage.build.stuffs[stuff] = before + amount
    if amount:
        world.emit(events.StuffMoved(stuff, amount, stuff_count(voyage, stuff), spent))
    return amount


def can_pay(world: World, costs: Mapping[Stuff, int]) -> bool:
    voyage = world.state.voyage
    return all(voyage and stuff_count(voyage, stuff) >= cost for stuff, cost in costs.items())


def pay(world: World, costs: Mapping[Stuff, int]) -> None:
    for stuff, cost in costs.items():
        move(world, stuff, -cost, spent=True)


def spend_all(world: World, stuff: Stuff) -> None:
    pay(world, {stuff: stuff_count(world.voyage, stuff)})
