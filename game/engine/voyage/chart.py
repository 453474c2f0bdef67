"""Generating a voyage's chart, and finding the boat's place on it."""

from itertools import product
from typing import cast

from game.engine.state.voyage import LANES, Stop, StopKind, Voyage
from game.engine.world import World

_MIDDLE = LANES // 2
_FIXED_ROWS = 2  # every voyage can begin with fishing and a boon


def draw_chart(world: World) -> list[Stop]:
    """Generate the stops, from the landing in row 0 to the lair. No stop is a dead end."""
    rules, dice, last = world.rules.voyage, world.stream("chart"), world.water.passage.rows
    stops = [Stop(row=0, lane=_MIDDLE, kind="ground", links=list(range(LANES)))]
    links: list[list[int]] = []
    for row in range(1, last):
        recipe = dice.sample(rules.rows[(row - 1) % len(rules.rows)], LANES)
        links = [[_MIDDLE] for _ in range(LANES)] if row == last - 1 else _links(world, links)
        for lane, kind in enumerate(recipe):
            if row > _FIXED_ROWS and dice.chance(rules.swap_chance):
                kind = dice.weighted(rules.swaps)
            stops.append(Stop(row=row, lane=lane, kind=cast("StopKind", kind), links=links[lane]))
    return [*stops, Stop(row=last, lane=_MIDDLE, kind="lair", links=[])]


def stop_at(voyage: Voyage, row: int, lane: int) -> Stop:
    return next(stop for stop in voyage.stops if stop.row == row and stop.lane == lane)


def present_stop(voyage: Voyage) -> Stop:
    return stop_at(voyage, len(voyage.path), voyage.path[-1]) if voyage.path else voyage.stops[0]


def ways_on(voyage: Voyage) -> list[Stop]:
    """The stops that can be reached from here, from the top of the chart."""
    return [stop_at(voyage, len(voyage.path) + 1, lane) for lane in present_stop(voyage).links]


def route(voyage: Voyage) -> list[StopKind]:
    """The kind of each stop visited."""
    return [stop_at(voyage, row, lane).kind for row, lane in enumerate(voyage.path, 1)]


def _links(world: World, before: list[list[int]]) -> list[list[int]]:
    """Link a row to the next. Lines never cross, and no lane goes two rows without a fork."""
    due = {lane for lane, links in enumerate(before) if len(links) == 1}
    gaps = [((upper, upper + 1), (upper + 1, upper)) for upper in range(LANES - 1)]
    fair = [crossings for crossings in product(*gaps) if due <= {start for start, _ in crossings}]
    crossings = world.stream("chart").pick(fair)
    return [sorted({lane, *(end for start, end in crossings if start == lane)}) for lane in range(LANES)]
