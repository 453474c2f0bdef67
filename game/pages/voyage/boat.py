"""The lines that stand with the map throughout a voyage: the boat, the light and the way home."""

from collections.abc import Sequence

from game.engine.catalog import Boon, Catalog, Entry
from game.engine.state.homeward import Run
from game.engine.state.voyage import StopKind
from game.engine.views import ChartView, HomewardView
from game.engine.voyage.stops import STOPS
from game.pages.voyage import homeward
from game.pages.words import (
    Colour,
    Gauge,
    Ink,
    Sign,
    Words,
    bad,
    gold,
    joined,
    labelled,
    out_of,
    quiet,
    toned,
)
from game.phrase import Phrase
from game.text import amounts
from game.text.language import say

GAP = Sign("  ", ", ")


def gauges(chart: ChartView, bar: int = 0, details: bool = True) -> list[Words]:
    """Word the hull, the hold and the stores. `bar` is each bar's width, and `details` adds its limit."""
    fish, room = len(chart.hold), chart.hold_size
    count = out_of(fish, room) if details or fish >= room - 1 else ""
    hold = (
        Gauge(fish, room, bar, thick=True),
        Sign(" "),
        (toned(count, "bad" if chart.overfull else "bright"), Sign(" ", ", ")) if count else "",
        gold(amounts.coins(chart.worth)),
    )
    return [_hull(*chart.hull, bar, details), labelled(say("Hold"), hold), _stores(chart.stores)]


def homeward_gauges(way: HomewardView, behind: Sequence[Run]) -> list[Words]:
    """Word the gauges as they stand once some of the reaches have been run."""
    planks = max(0, way.hull[0] - sum(run.planks for run in behind))
    worth = way.worth[sum(run.fish for run in behind)]
    hold = toned(amounts.coins(worth), "bad" if worth < way.worth[0] else "great")
    return [_hull(planks, way.hull[1], 10, False), labelled(say("Hold"), hold), _stores(way.stores)]


def _hull(planks: int, whole: int, bar: int, details: bool) -> Words:
    soundness: Ink = "good" if 3 * planks > 2 * whole else "great" if 3 * planks > whole else "bad"
    figure = toned(out_of(planks, whole) if details else str(planks), "bright")
    return labelled(say("Planks"), (Gauge(planks, whole, bar, soundness, thick=True), Sign(" "), figure))


def _stores(stores: int) -> Words:
    return labelled(say("Stores"), toned(str(stores), "bright" if stores > 1 else "bad"))


def light(chart: ChartView) -> Words:
    time = amounts.duration(chart.light_changes_in)
    return quiet(Phrase("Dawn in {time}" if chart.night else "Dusk in {time}", time=time))


def way_home(chart: ChartView) -> Words:
    """Say what the next stop would risk."""
    here, onward = chart.turning, chart.turning_next
    if onward and here.whole == onward.whole == 1:
        return quiet(say("The way home is safe from here, and from the next stop."))
    then = homeward.chance(say("From the next stop:"), onward) if onward else ""
    return joined([homeward.chance(say("Everything home from here:"), here), then], " ")


def wreck_warning(chart: ChartView) -> Words:
    """Warn of a wreck on the way home from here, or on the way to the lock after every stop."""
    chance = homeward.wreck_chance(chart.turning_far or chart.turning, chart.ironman)
    return bad((Sign("! "), say("A wreck: {chance}.", chance=chance))) if chance else ""


def boon_name(catalog: Catalog, boon: Entry) -> Words:
    return toned(f"◆ {say(boon.name)}", boon_ink(catalog, boon))


def boon_ink(catalog: Catalog, boon: Entry) -> Ink:
    """Give the colour of a boon's family. A retired boon has no family."""
    return Colour(catalog.families[boon.family].colour) if isinstance(boon, Boon) else "plain"


def short_name(kind: StopKind) -> str:
    return say(STOPS[kind].name)


def glyph(kind: StopKind) -> Sign:
    return Sign(toned(STOPS[kind].glyph, Colour(STOPS[kind].colour)))


def signpost(kind: StopKind) -> Words:
    return glyph(kind), Sign(" "), toned(short_name(kind), Colour(STOPS[kind].colour))
