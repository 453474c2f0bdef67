"""The lines that stand with the map throughout a voyage: the boat, the light and the way home."""

from game.engine.catalog import Boon, Catalog
from game.engine.state.voyage import StopKind
from game.engine.views import ChartView
from game.engine.voyage.stops import STOPS
from game.pages.voyage import checks
from game.pages.words import Colour, Gauge, Ink, Sign, Words, gold, joined, labelled, out_of, quiet, toned
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say

GAP = Sign("  ", ", ")
_WORSENERS = {"depth": N_("far {amount}"), "dark": N_("dark {amount}"), "hull": N_("leaks {amount}")}


def gauges(chart: ChartView, bar: int = 0) -> list[Words]:
    """The hull, the hold, the stores and the line's wear. `bar` is the width of each bar."""
    planks, whole = chart.hull
    soundness: Ink = "good" if 3 * planks > 2 * whole else "great" if 3 * planks > whole else "bad"
    hull = Gauge(planks, whole, bar, soundness, thick=True), Sign(" "), toned(out_of(planks, whole), "bright")
    hold = (
        Gauge(len(chart.hold), chart.hold_size, bar, thick=True),
        Sign(" "),
        toned(out_of(len(chart.hold), chart.hold_size), "bad" if chart.overfull else "bright"),
        Sign(" ", ", "),
        gold(amounts.coins(chart.worth)),
    )
    return [
        labelled(say("Hull"), hull),
        labelled(say("Hold"), hold),
        labelled(say("Stores"), toned(str(chart.stores), "bright" if chart.stores > 1 else "bad")),
        labelled(say("Wear"), toned(f"{chart.wear}%", "bright" if chart.wear < 50 else "bad")),
    ]


def light(chart: ChartView) -> Words:
    time = amounts.duration(chart.light_changes_in)
    return quiet(Phrase("Dawn in {time}" if chart.night else "Dusk in {time}", time=time))


def way_home(chart: ChartView, with_dice: bool = True) -> Words:
    """The odds of getting home from here, and what has made them worse."""
    needs, roll = chart.way_home_needs, chart.way_home
    causes = amounts.listed(
        say(words, amount=needs[part]) for part, words in _WORSENERS.items() if needs[part]
    )
    now = labelled(
        say("Way home"), checks.trial(roll) if with_dice and chart.row else checks.odds(roll.chance)
    )
    return joined([now, causes and quiet(say("harder: {causes}", causes=causes))], GAP)


def way_home_next(chart: ChartView) -> Words:
    return labelled(say("next stop"), checks.odds(chart.way_home_next.chance)) if chart.way_home_next else ""


def boon_name(catalog: Catalog, boon: Boon) -> Words:
    return toned(f"◆ {say(boon.name)}", Colour(catalog.families[boon.family].colour))


def short_name(kind: StopKind) -> str:
    """A stop's name, short enough for the map in any language."""
    stop = STOPS[kind]
    return min(say(stop.name), say(stop.short or stop.name), key=len)


def glyph(kind: StopKind) -> Sign:
    return Sign(toned(STOPS[kind].glyph, Colour(STOPS[kind].colour)))


def signpost(kind: StopKind) -> Words:
    return glyph(kind), Sign(" "), toned(short_name(kind), Colour(STOPS[kind].colour))
