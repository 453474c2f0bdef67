"""The lines that stand with the map throughout a voyage: the boat, the light and the way home."""

from game.engine.catalog import Boon, Catalog, Entry
from game.engine.state.voyage import StopKind
from game.engine.views import ChartView, HomewardView
from game.engine.voyage.stops import STOPS
from game.pages.voyage import checks, homeward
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


def gauges(chart: ChartView, bar: int = 0) -> list[Words]:
    """The hull, the hold, the stores and the line's wear. `bar` is the width of each bar."""
    hold = (
        Gauge(len(chart.hold), chart.hold_size, bar, thick=True),
        Sign(" "),
        toned(out_of(len(chart.hold), chart.hold_size), "bad" if chart.overfull else "bright"),
        toned(f" {say('laden')}", "bad") if chart.turning and chart.turning.handful["laden"] else "",
        Sign(" ", ", "),
        gold(amounts.coins(chart.worth)),
    )
    return [
        _hull(*chart.hull, bar),
        labelled(say("Hold"), hold),
        _stores(chart.stores),
        labelled(say("Wear"), toned(f"{chart.wear}%", "bright" if chart.wear < 50 else "bad")),
    ]


def homeward_gauges(way: HomewardView) -> list[Words]:
    hold = toned(str(way.fish), "bright"), " ", gold(amounts.coins(way.worth))
    return [_hull(*way.hull, bar=min(way.hull[1], 24)), _stores(way.stores), labelled(say("Hold"), hold)]


def _hull(planks: int, whole: int, bar: int) -> Words:
    soundness: Ink = "good" if 3 * planks > 2 * whole else "great" if 3 * planks > whole else "bad"
    gauge = Gauge(planks, whole, bar, soundness, thick=True)
    return labelled(say("Hull"), (gauge, Sign(" "), toned(out_of(planks, whole), "bright")))


def _stores(stores: int) -> Words:
    return labelled(say("Stores"), toned(str(stores), "bright" if stores > 1 else "bad"))


def light(chart: ChartView) -> Words:
    time = amounts.duration(chart.light_changes_in)
    return quiet(Phrase("Dawn in {time}" if chart.night else "Dusk in {time}", time=time))


def way_home(chart: ChartView, detail: int = 2) -> Words:
    """The odds of getting home from here. `detail` adds the dice and needs, then the needs to come."""
    way = chart.turning
    assert way
    odds = labelled(say("Way home"), homeward.chances(way.arriving, way.whole))
    if chart.new_to_dice and way.whole == 1 and detail:
        # Before the first roll the figures mean little, so they wait until something is at stake.
        foul = next((reach for reach in chart.reaches if reach.kind.foul and reach.row > chart.row), None)
        ahead = foul and bad(say("Foul water from stop {row}.", row=foul.row))
        return joined([odds, ahead or quiet(say("It gets harder as you go further."))], GAP)
    needs = "·".join(str(reach.need) for reach in way.reaches)
    now = say("{dice} to make {needs}", dice=homeward.dice(way), needs=needs) if needs and detail else ""
    to_come = [
        bad(say("foul {need} from stop {row}", need=reach.need, row=reach.row))
        if reach.kind.foul
        else quiet(say("{need} from stop {row}", need=reach.need, row=reach.row))
        for reach in chart.reaches
        if reach.row > chart.row and (detail > 1 or reach.kind.foul)
    ]
    return joined([odds, now, joined(to_come, quiet(", "))], GAP)


def way_home_next(chart: ChartView) -> Words:
    onward = chart.way_home_next
    return labelled(say("at stop {row}", row=chart.row + 1), checks.odds(onward.chance)) if onward else ""


def boon_name(catalog: Catalog, boon: Entry) -> Words:
    return toned(f"◆ {say(boon.name)}", boon_ink(catalog, boon))


def boon_ink(catalog: Catalog, boon: Entry) -> Ink:
    """Its family's colour. A retired boon has no family."""
    return Colour(catalog.families[boon.family].colour) if isinstance(boon, Boon) else "plain"


def short_name(kind: StopKind) -> str:
    """A stop's name, short enough for the map in any language."""
    stop = STOPS[kind]
    return min(say(stop.name), say(stop.short or stop.name), key=len)


def glyph(kind: StopKind) -> Sign:
    return Sign(toned(STOPS[kind].glyph, Colour(STOPS[kind].colour)))


def signpost(kind: StopKind) -> Words:
    return glyph(kind), Sign(" "), toned(short_name(kind), Colour(STOPS[kind].colour))
