"""The waters that an expedition passes through."""

from game.engine.catalog import Water
from game.engine.core.world import World


def waters_of(world: World) -> list[Water]:
    """Those of the present expedition, or else of one begun now."""
    waters, state = list(world.catalog.waters.values()), world.state
    if state.expedition:
        return waters[: len(state.expedition.lair_rules)]
    furthest = max(place for place, water in enumerate(waters, 1) if water.id in state.angler.licences)
    return waters[: max(furthest, world.rules.expedition.fewest_legs)]


def legs_beyond(world: World) -> list[Water]:
    """The waters after this one; none on an ordinary voyage."""
    if not (expedition := world.state.expedition):
        return []
    return waters_of(world)[len(expedition.done) + (not expedition.moored) :]


def rows_beyond(world: World) -> int:
    later = legs_beyond(world)
    return sum(world.rules.expedition.rows[: len(waters_of(world))][-len(later) :]) if later else 0
