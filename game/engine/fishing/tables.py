"""Who lives where, and what they are worth."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from game.engine.catalog import Catalog, Rod, Species, Variant
from game.engine.catalog.grounds import OPEN_WATER
from game.engine.core.arithmetic import clamp, percent, raised, rounded
from game.engine.core.chart import ground_here, present_stop
from game.engine.core.world import World

_CHEAPEST = 20  # % of a typical fish, below which nothing gets quicker
_VARIANT_ODDS = 10_000


@lru_cache(maxsize=32)
def table(catalog: Catalog, water: str, night: bool) -> Mapping[str, int]:
    """Give a landing's weights by species, before weather and tackle."""
    return {
        species.id: weight
        for species in catalog.species.values()
        if species.water == water
        and not species.from_row
        and (weight := species.night if night else species.day)
    }


@lru_cache(maxsize=2048)
def ground_table(catalog: Catalog, ground: str, water: str, night: bool, row: int) -> Mapping[str, int]:
    """Give a ground's weights by species, at a row of a chart."""
    listed = catalog.grounds[ground].tables.get(water)
    return {
        species.id: listed[species.id] if listed else weight
        for species in catalog.species.values()
        if (species.id in listed if listed else species.water == water)
        and species.from_row <= row
        and (weight := species.night if night else species.day)
    }


@lru_cache(maxsize=32)
def worth(catalog: Catalog, water: str, night: bool) -> Fraction:
    """Give the mean price of a plain fish at a landing."""
    weights = table(catalog, water, night)
    prices = sum(catalog.species[species].price * weight for species, weight in weights.items())
    return Fraction(prices, sum(weights.values()))


def landed_on(world: World, water: str) -> int:
    records = world.state.journal.species
    return sum(
        [record.landed for name, record in records.items() if world.catalog.species[name].water == water]
    )


def present_table(world: World) -> dict[str, int]:
    catalog, water = world.catalog, world.water.id
    if not world.state.voyage:
        return drawn_weights(world, table(catalog, water, world.night))
    ground = present_stop(world.voyage).ground or OPEN_WATER
    return drawn_weights(world, ground_table(catalog, ground, water, world.night, world.depth))


def drawn_weights(world: World, natives: Mapping[str, int]) -> dict[str, int]:
    """Give a table's weights with this weather and tackle, without the species that have yet to arrive."""
    weather, rare = world.state.clock.weather, world.stats["rare"]
    landed = landed_on(world, world.water.id)
    weights = {
        name: weight for name, weight in natives.items() if world.catalog.species[name].arrives <= landed
    }
    for name, weight in weights.items():
        species = world.catalog.species[name]
        weights[name] = raised(100 * weight, rare * species.rarity) * (2 if species.likes == weather else 1)
    if flock := world.stats["flock"]:
        for name in {catch.species for catch in world.voyage.hold} & weights.keys():
            weights[name] = raised(weights[name], flock)
    return tempted(world, weights)


def tempted(world: World, weights: Mapping[str, int]) -> dict[str, int]:
    """Give the weights once the lure has drawn the species that like it."""
    species, lure, taste = world.catalog.species, world.state.angler.lure_tied, world.rules.cast.taste
    return {name: weight * (taste if species[name].taste == lure else 1) for name, weight in weights.items()}


def draw_species(world: World) -> Species:
    """Draw a shadow's species.

    Bad luck is bounded: after a dry spell, a missing species turns up if one lives here now.
    """
    fishing, weights = world.state.fishing, present_table(world)
    if (ground := ground_here(world.catalog, world.state)) and not (ground.shoal or world.stats["flock"] > 0):
        # Each shadow halves its species' weight, so that there is something to choose between.
        for shadow in fishing.shadows:
            if shadow.species in weights:
                weights[shadow.species] = max(1, weights[shadow.species] // 2)
    missing = {name: weight for name, weight in weights.items() if name not in world.state.journal.species}
    overdue = missing and fishing.dry_spell >= world.rules.cast.dry_spell
    name = world.stream("shadows").weighted(missing if overdue else weights)
    if missing:
        fishing.dry_spell = 0 if name in missing else fishing.dry_spell + 1
    return world.catalog.species[name]


def draw_weight(world: World, species: Species) -> int:
    """Draw a fish's weight.

    Fish grow with the tackle, and on a voyage with each row, but not beyond the rod by that.
    """
    grams = world.stream("shadows").roll(species.weight)
    if species.lair:
        return grams
    grams = max(1, raised(grams, world.stats["size"]))
    if not (voyage := world.state.voyage):
        return grams
    first, each_row = world.water.passage.bigger
    bigger = first + max(0, world.depth - 1) * each_row
    bigger += 0 if world.state.expedition else voyage.tide * world.rules.voyage.tide_bigger
    return max(grams, min(raised(grams, bigger), safe_weight(world)))


def safe_weight(world: World) -> int:
    """Give the heaviest fish that does not look too big for the rod."""
    return percent(world.rod_limit, world.rules.cast.risky)


def draw_variant(world: World) -> Variant | None:
    since, dice = world.state.fishing.since_variant, world.stream("variant")
    found = None
    for variant in world.catalog.variants.values():
        since[variant.id] = since.get(variant.id, 0) + 1
        lucky = dice.randrange(_VARIANT_ODDS) < raised(variant.chance, world.stats["luck"])
        if not found and (lucky or since[variant.id] >= variant.within):
            found, since[variant.id] = variant, 0
    return found


def price_by_weight(species: Species, grams: int) -> int:
    mean = species.weight.mean
    return max(1, rounded(species.price * grams * mean.denominator, mean.numerator))


def by_dearness(world: World, species: Species, ticks: int, share: int) -> int:
    """Lengthen a duration for a dear fish: `share` percent of it goes with the price."""
    if species.lair:
        return ticks
    dearness = clamp(100 * species.price // world.water.typical, _CHEAPEST, world.rules.cast.dearest)
    return ticks * (100 * (100 - share) + share * dearness) // 10_000


def rod_for(world: World, grams: int) -> tuple[Rod, int] | None:
    """Find the least rod and level that would hold a weight."""
    levels = (
        (rod, level, limit) for rod in world.catalog.rods.values() for level, limit in enumerate(rod.limit, 1)
    )
    return next(
        ((rod, level) for rod, level, limit in levels if raised(limit, world.stats["limit"]) >= grams), None
    )
