"""How a bot chooses at a fork, and which lure it ties on for the ground ahead."""

from game.bots.profiles import Profile
from game.engine import views
from game.engine.catalog import Tackle
from game.engine.commands import Command
from game.engine.game import Game
from game.engine.state.voyage import StopKind

_WORTH_TYING = 103  # % of what the tied lure would pay
_LOW_HULL = 4  # planks, at which a rule that costs one is not worth its fish


def row_on(game: Game, profile: Profile, chart: views.ChartView) -> Command:
    """Row to the best stop, after tying on the best lure for it."""
    ways = [way for way in chart.ways if not way.closed]
    way = max(ways, key=lambda way: _promise(game, chart, chart.row + 1, way.lane) + _fish(game, chart, way))
    if profile.picks_shadows and (grounds := [one.ground for one in ways if one.ground]):
        # The lure is chosen for all the ways at once. Chosen for one, it could make another way the best,
        # which wants the first lure back.
        box = views.tackle_box(game)[::-1]
        pays = [max(_pay_with(game, ahead, one.lure) for ahead in grounds) for one in box]
        best, tied = box[pays.index(max(pays))], next(at for at, one in enumerate(box) if one.tied)
        if not best.offer.refusal and 100 * max(pays) > _WORTH_TYING * pays[tied]:
            return best.offer.command
    return way.offer.command


def _appeal(kind: StopKind) -> int:
    match kind:
        case "hazard" | "lair":
            return 0
        case "peddler":
            return 1
        case "camp":
            return 2
        case "wreck":
            return 3
        case "encounter":
            return 4
        case "shrine":
            return 5
        case "ground":
            return 6


def _promise(game: Game, chart: views.ChartView, row: int, lane: int, ahead: int = 2) -> int:
    """Give the appeal of a stop, plus a share of the best that can be seen beyond it."""
    stop = next(stop for stop in chart.stops if (stop.row, stop.lane) == (row, lane))
    if not stop.kind:
        return 8
    onward = (_promise(game, chart, row + 1, link, ahead - 1) for link in stop.links) if ahead else ()
    damage = chart.hull[1] - chart.hull[0] if stop.kind == "camp" else 0
    return 4 * (_appeal(stop.kind) + damage) + 3 * max(onward, default=0) // 4


def _fish(game: Game, chart: views.ChartView, way: views.WayView) -> int:
    """Say what a ground's known fish and the water's rule add to its appeal."""
    harm = 0
    if way.marked and chart.water_rule and chart.water_rule.triggers:
        harm = 40 if chart.hull[0] <= _LOW_HULL else 3
    if way.kind != "ground":
        return -harm
    status = views.status(game)
    pay = 100
    if way.ground:
        pay = _mean_price(game, way.ground, None) * 100 // status.water.typical
    if way.marked and chart.water_rule:
        pay += sum(one.add for one in chart.water_rule.modifiers if one.stat == "size")
    return pay // 10 - 10 - harm


def _pay_with(game: Game, ahead: views.GroundView, lure: Tackle) -> int:
    """Rate a lure by coins for the time spent. A lesser one draws its fish, but smaller and slower."""
    water = views.status(game).water
    bite, size = (lure.stats[stat][-1] if stat in lure.stats else 0 for stat in ("bite", "size"))
    ticks = 2 * water.drag + water.bite_ticks * 100 // (100 + bite)
    return 100 * _mean_price(game, ahead, lure) * (100 + size) // ticks


def _mean_price(game: Game, ahead: views.GroundView, lure: Tackle | None) -> int:
    """Give the mean price of the known fish that the rod holds, with this lure in place of the tied one.

    What a lure would pay must not depend on which is tied, or each of two could look better from the other.
    """
    taste = game.catalog.rules.cast.taste
    prices = weights = 0
    for one in ahead.dwellers:
        weight = one.weight * (taste if one.taste is lure else 1) if lure else one.share
        prices += 0 if one.too_big else weight * one.species.price
        weights += weight
    return prices // weights if weights else views.status(game).water.typical
