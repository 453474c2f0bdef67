"""The boons that are held: taking one, and keeping count of what each has done."""

from msgspec.structs import replace

from game.engine import events
from game.engine.catalog import Boon, Entry
from game.engine.core.world import World
from game.engine.state.build import Credit
from game.engine.state.voyage import Voyage


def level_of(voyage: Voyage, boon_id: str) -> int:
    """Give a boon's level, or 0 if it is not held."""
    return voyage.build.levels.get(boon_id, 1) if boon_id in voyage.boons else 0


def as_taken(world: World, boon_id: str) -> Boon:
    """Give a boon at the level that it would have if it were taken now."""
    return world.catalog.boons[boon_id].at(level_of(world.voyage, boon_id) + 1)


def has_place(world: World, boon_id: str) -> bool:
    return boon_id in world.voyage.boons or len(world.voyage.boons) < world.rules.boons.places


def can_rise(world: World) -> list[Boon]:
    """List the held boons that have a higher level."""
    voyage = world.voyage
    return [
        one for name in voyage.boons if level_of(voyage, name) < (one := world.catalog.boons[name]).top_level
    ]


def take_boon(world: World, boon: Boon, instead_of: Boon | None = None) -> None:
    """Add it, or raise it by a level if it is held."""
    voyage, stores, taken = world.voyage, world.stats["stores"], as_taken(world, boon.id)
    if instead_of:
        voyage.boons.remove(instead_of.id)
        voyage.build.levels.pop(instead_of.id, None)
        voyage.build.grown.pop(instead_of.id, None)
    if boon.id not in voyage.boons:
        voyage.boons.append(boon.id)
    if taken.level > 1:
        voyage.build.levels[boon.id] = taken.level
    world.refresh()
    voyage.stores = max(0, voyage.stores + world.stats["stores"] - stores)
    world.emit(events.BoonTaken(taken, picked=boon.id in voyage.visit.offered))


def credit(world: World, source: Entry | None, *, coins: int = 0, fired: int = 0) -> None:
    """Add to what a boon has done. Other sources keep no count."""
    if not isinstance(source, Boon):
        return
    credits = world.voyage.build.credits
    if not (entry := next((one for one in credits if one.boon == source.id), None)):
        credits.append(entry := Credit(boon=source.id))
    entry.coins += coins
    entry.fired += fired


def credits_of(voyage: Voyage) -> list[Credit]:
    """List the credits for each boon that is held, in the order taken."""
    kept = {one.boon: one for one in voyage.build.credits}
    return [replace(kept.get(boon, Credit(boon=boon)), level=level_of(voyage, boon)) for boon in voyage.boons]
