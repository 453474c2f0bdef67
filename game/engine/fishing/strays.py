"""When nothing new has happened for a while, a fish that is not in the journal strays in.

Purchases are hours apart on the later waters, and the dice alone can leave a long blank between them.
"""

from game.engine import events
from game.engine.catalog import Species
from game.engine.core.listening import hears
from game.engine.core.world import World
from game.engine.fishing.tables import landed_on, safe_weight

# A species, a move, a purchase, a page, or a feat, each of which opens boons, a fitting or a background.
NOVELTIES = (
    events.SpeciesArrived,
    events.SpeciesFound,
    events.MoveLearnt,
    events.Bought,
    events.PageFound,
    events.FeatEarned,
)


@hears(*NOVELTIES)
def hear(world: World, event: events.Event) -> None:
    world.state.fishing.quiet_since = world.state.clock.played


def draw(world: World) -> Species | None:
    """Draw a stray. None until one is due. If it is not landed, another is due soon after."""
    fishing, rules, now = world.state.fishing, world.rules.cast, world.state.clock.played
    if now - fishing.quiet_since < rules.stray_after or any(shadow.stray for shadow in fishing.shadows):
        return None
    weights = next(filter(None, (_missing(world, water) for water in _nearest_waters(world))), None)
    if not weights:
        return None
    fishing.quiet_since = max(0, now - rules.stray_after + rules.stray_again)
    return world.catalog.species[world.stream("shadows").weighted(weights)]


def _nearest_waters(world: World) -> list[str]:
    """List this water, the one before and the one after."""
    waters = list(world.catalog.waters)
    here = waters.index(world.water.id)
    return [waters[place] for place in (here, here - 1, here + 1) if 0 <= place < len(waters)]


def _missing(world: World, water: str) -> dict[str, int]:
    """Weigh the species that could stray in.

    A stray keeps no hours and no row, but a fish of the voyages never comes to a landing.
    """
    landed, limit = landed_on(world, water), safe_weight(world)
    return {
        species.id: species.day + species.night
        for species in world.catalog.species.values()
        if species.water == water
        and species.id not in world.state.journal.species
        and not species.lair
        and species.arrives <= landed
        and species.weight.mean <= limit
        and (world.state.voyage or not species.from_row)
    }
