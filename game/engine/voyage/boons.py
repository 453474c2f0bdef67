"""Offering boons, and taking one."""

from game.engine import events
from game.engine.catalog import Boon
from game.engine.world import World


def boons_on_offer(world: World) -> list[Boon]:
    """The boons that are unlocked and not yet held."""
    held = world.voyage.boons
    return [
        boon for boon in world.catalog.boons.values() if world.unlocked(boon.feat) and boon.id not in held
    ]


def take_boon(world: World, boon: Boon) -> None:
    voyage, before = world.voyage, world.stats["stores"]
    voyage.boons.append(boon.id)
    if boon.id in voyage.visit.offered:
        voyage.visit.offered.remove(boon.id)
    world.refresh()
    voyage.stores = max(0, voyage.stores + world.stats["stores"] - before)
    world.emit(events.BoonTaken(boon))
