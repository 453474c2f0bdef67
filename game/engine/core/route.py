"""The waters that an expedition passes through."""

from game.engine.catalog import Water
from game.engine.core.world import World


def waters_of(world: World) -> list[Water]:
    """List the waters of the present expedition's legs, or else of one begun now."""
    waters, state = list(world.catalog.waters.values()), world.state
    if run := state.expedition:
        charted = waters[: len(run.lair_rules) - run.beyond]
        return charted + charted[-1:] * run.beyond
    furthest = max(place for place, water in enumerate(waters, 1) if water.id in state.angler.licences)
    return waters[: max(furthest, world.rules.expedition.fewest_legs)]


def legs_beyond(world: World) -> list[Water]:
    """List the waters after this one; none on an ordinary voyage."""
    if not (expedition := world.state.expedition):
        return []
    return waters_of(world)[len(expedition.done) + (not expedition.moored) :]


def rows_of(world: World, water: Water) -> int:
    """Count the rows of a leg's chart on this water."""
    return world.rules.expedition.rows[list(world.catalog.waters).index(water.id)]
