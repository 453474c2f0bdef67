"""Where a water's own rule lies on the chart just now: its current, wind, fog, tide or squalls."""

from game.engine.core.world import World
from game.engine.state.voyage import LANES, Stop


def is_marked(world: World, stop: Stop) -> bool:
    """Say whether the rule would hold at a stop, for a boat that left for it now."""
    rule = world.water_rule
    changes = world.state.clock.minute // rule.every
    if rule.change == "drifts":
        lane = (stop.lane - changes) % LANES
    elif rule.change == "swaps" and changes % 2:
        lane = LANES - 1 - stop.lane
    else:
        return stop.marked
    return any(one.lane == lane for one in world.voyage.stops if one.marked and one.row == stop.row)


def is_closed(world: World, stop: Stop) -> bool:
    """Say whether the tide has closed a stop.

    Only stops that can be gone round are ever closed, so no boat is stranded.
    """
    return stop.marked and is_low_water(world)


def is_low_water(world: World) -> bool:
    rule = world.water_rule
    return rule.change == "closes" and world.state.clock.minute // rule.every % 2 == 1


def is_hidden(world: World, stop: Stop) -> bool:
    return world.water_rule.hides and stop.row > world.depth and is_marked(world, stop)


def changes_in(world: World) -> int | None:
    """Count the minutes until the rule next moves. None if it never does."""
    rule = world.water_rule
    return rule.every - world.state.clock.minute % rule.every if rule.change else None
