"""Finding the boat's place on its chart."""

from game.engine.catalog import Catalog, Ground
from game.engine.catalog.grounds import OPEN_WATER
from game.engine.state import State
from game.engine.state.voyage import Stop, StopKind, Voyage


def stop_at(voyage: Voyage, row: int, lane: int) -> Stop:
    for stop in voyage.stops:
        if stop.row == row and stop.lane == lane:
            return stop
    raise AssertionError(f"the chart has no stop at row {row}, lane {lane}")


def present_stop(voyage: Voyage) -> Stop:
    return stop_at(voyage, len(voyage.path), voyage.path[-1]) if voyage.path else voyage.stops[0]


def ways_on(voyage: Voyage) -> list[Stop]:
    """List the stops that can be reached from here, from the top of the chart."""
    return [stop_at(voyage, len(voyage.path) + 1, lane) for lane in present_stop(voyage).links]


def lanes_ahead(voyage: Voyage) -> list[int]:
    """List the lanes of the next row that hold a stop, whether or not a way leads there."""
    return sorted(stop.lane for stop in voyage.stops if stop.row == len(voyage.path) + 1)


def route(voyage: Voyage) -> list[StopKind]:
    """List the kind of each stop visited."""
    return [stop_at(voyage, row, lane).kind for row, lane in enumerate(voyage.path, 1)]


def ground_at(catalog: Catalog, stop: Stop) -> Ground | None:
    return catalog.grounds[stop.ground or OPEN_WATER] if stop.row and stop.kind == "ground" else None


def ground_here(catalog: Catalog, state: State) -> Ground | None:
    """Find the ground where the boat lies. None at a landing, and at any other kind of stop."""
    return ground_at(catalog, present_stop(state.voyage)) if state.voyage else None


def stops_ahead(voyage: Voyage) -> list[Stop]:
    """List the stops that can still be reached."""
    here, reached = present_stop(voyage), []
    linked = {(here.row + 1, lane) for lane in here.links}
    for stop in voyage.stops:
        if (stop.row, stop.lane) in linked:
            reached.append(stop)
            linked.update([(stop.row + 1, lane) for lane in stop.links])
    return reached
