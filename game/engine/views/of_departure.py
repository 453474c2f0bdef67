"""The voyages that could leave from a landing."""

from game.engine.catalog import (
    Fitting,
    Influence,
    Rod,
    Species,
)
from game.engine.catalog.words import Stats
from game.engine.core.situations import hold_size, hull_size, rod_limit
from game.engine.core.world import World
from game.engine.fishing.tables import rod_for
from game.engine.game import Game
from game.engine.views.of_chart import rod_holds
from game.engine.views.offer import Offer, View, offer
from game.engine.voyage import (
    sailing,
    stops,
)


class DepartureView(View, frozen=True, kw_only=True):
    """One voyage that could leave from this landing."""

    last: bool
    quarry: Species
    page_found: bool
    rod_holds_it: bool
    rod_limit: int  # grams
    rod_wanted: tuple[Rod, int] | None  # the least rod and level that would hold it, if this one does not
    hull: int
    hold_size: int
    rows: int
    tides: tuple[Influence, ...]  # those open; Embark(tide=n) takes the first n
    fittings: tuple[Fitting, ...]
    offer: Offer


def departures(game: Game) -> tuple[DepartureView, ...]:
    world, catalog = game.world, game.catalog
    kinds = (False, True) if world.water.id == catalog.last_fish.water else (False,)
    passage, afloat = world.water.passage, _stats_afloat(world)
    return tuple(
        DepartureView(
            last=last,
            quarry=(quarry := stops.quarry(world, last)),
            page_found=quarry.id in game.state.journal.pages,
            rod_holds_it=rod_holds(world, quarry),
            rod_limit=rod_limit(catalog, game.state, world.stats),
            rod_wanted=None if rod_holds(world, quarry) else rod_for(world, quarry.weight.maximum or 0),
            hull=hull_size(catalog, game.state, afloat),
            hold_size=hold_size(catalog, afloat),
            rows=passage.rows,
            tides=tuple(catalog.tides.values())[: sailing.highest_tide(world)],
            fittings=tuple(catalog.fittings[name] for name in game.state.boat.fitted),
            offer=offer(world, sailing.Embark(last=last)),
        )
        for last in kinds
    )


def _stats_afloat(world: World) -> Stats:
    """Give the stats that the boat would have afloat. Fittings count only once the boat has left."""
    stats = world.stats.copy()
    for fitting in () if world.state.voyage else world.state.boat.fitted:
        for modifier in world.catalog.fittings[fitting].modifiers:
            if not (modifier.when or modifier.per or modifier.unless or modifier.needs):
                stats[modifier.stat] += modifier.add
    return stats
