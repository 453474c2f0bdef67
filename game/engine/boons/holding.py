"""The boons that are held: taking one, and keeping count of what each has done."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine import events
from game.engine.catalog import Boon, Entry
from game.engine.core.world import World
from game.engine.events.fishing import Term
from game.engine.state.build import Credit
from game.engine.state.voyage import Voyage


def level_of(voyage: Voyage, boon_id: str) -> int:
    """0 if it is not held."""
    return voyage.build.levels.get(boon_id, 1) if boon_id in voyage.boons else 0


def as_taken(world: World, boon_id: str) -> Boon:
    """A boon at the level that it would have if it were taken now."""
    return world.catalog.boons[boon_id].at(level_of(world.voyage, boon_id) + 1)


def has_place(world: World, boon_id: str) -> bool:
    return boon_id in world.voyage.boons or len(world.voyage.boons) < world.rules.boons.places


def take_boon(world: World, boon: Boon, instead_of: Boon | None = None) -> None:
    """Add it, or raise it by a level if it is held."""
    voyage, stores, taken = world.voyage, world.stats["stores"], as_taken(world, boon.id)
    if instead_of:
        voyage.boons.remove(instead_of.id)
        voyage.build.levels.pop(instead_of.id, None)
    if boon.id not in voyage.boons:
        voyage.boons.append(boon.id)
    if taken.level > 1:
        voyage.build.levels[boon.id] = taken.level
    world.refresh()
    voyage.stores = max(0, voyage.stores + world.stats["stores"] - stores)
    world.emit(events.BoonTaken(taken, instead_of, picked=boon.id in voyage.visit.offered))


def credit(world: World, source: Entry | None, *, coins: int = 0, made: int = 0, fired: int = 0) -> None:
    """Add to what a boon has done. Other sources keep no count."""
    if not isinstance(source, Boon):
        return
    credits = world.voyage.build.credits
    if not (entry := next((one for one in credits if one.boon == source.id), None)):
        credits.append(entry := Credit(boon=source.id))
    entry.coins += coins
    entry.made += made
    entry.fired += fired


def credit_catch(world: World, price: int, terms: Sequence[Term]) -> None:
    """Share what the boons' terms added to a price between them, each by its size."""
    gains = {term.source.id: term.percent for term in terms if isinstance(term.source, Boon)}
    shares = world.voyage.build.last_shares = {}
    # A term that cuts the price is charged with all that it cut.
    for boon, share in gains.items():
        if share < 100:
            shares[boon] = price - (price := price * 100 // share)
    plain, raising = price, {boon: share - 100 for boon, share in gains.items() if share > 100}
    for gain in raising.values():
        plain = plain * 100 // (100 + gain)
    shares |= {boon: (price - plain) * gain // sum(raising.values()) for boon, gain in raising.items()}
    for boon, coins in shares.items():
        credit(world, world.catalog.boons[boon], coins=coins, fired=1)


def take_back_credit(world: World) -> None:
    """The last catch has become live bait, so it earned nothing."""
    build = world.voyage.build
    for boon in sorted(build.last_shares):
        credit(world, world.catalog.boons[boon], coins=-build.last_shares[boon])
    build.last_shares = {}


def credits_of(voyage: Voyage) -> list[Credit]:
    """For each boon that is held, in the order taken."""
    kept = {one.boon: one for one in voyage.build.credits}
    return [replace(kept.get(boon, Credit(boon=boon)), level=level_of(voyage, boon)) for boon in voyage.boons]
