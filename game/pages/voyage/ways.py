"""The ways on from a stop, the ground where the boat lies, and the rules that the chart shows."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from game.engine.catalog import Ground, WaterRule
from game.engine.state.voyage import StopKind
from game.engine.views import ChartView, DwellerView, GroundView, StopView, WayView
from game.engine.voyage.stops import STOPS
from game.pages.facts import Alert, Extra, Fact
from game.pages.page import Entry
from game.pages.voyage import aboard, boat, body
from game.pages.words import (
    DOT,
    Button,
    Colour,
    Sign,
    Toned,
    Words,
    bad,
    gold,
    good,
    joined,
    labelled,
    named,
    names,
    only_aloud,
    quiet,
    toned,
)
from game.phrase import Phrase
from game.text import amounts
from game.text.language import say

_HEADINGS = {-2: "↑", -1: "↑", 0: "→", 1: "↓", 2: "↓"}
_DWELLERS = 3  # named at a fork, of the dearest
_FAIR_ODDS = Fraction(9, 10)
_GROUND_INK = Colour(STOPS["ground"].colour)


def way_key(lane: int) -> str:
    """The key of the entry that rows to a lane of the next row."""
    return f"lane {lane}"


def way_on(chart: ChartView, way: WayView) -> Entry:
    stops = {(stop.row, stop.lane): stop for stop in chart.stops}
    here = next(stop for stop in chart.stops if stop.here)
    beyond = [stops[chart.row + 2, lane] for lane in stops[chart.row + 1, way.lane].links]
    facts = [*aboard.leaving(chart.biting), *_warnings(chart, way), *_prospects(chart, way)]
    facts += body.forebodings(chart.body)
    if beyond and all(stop.kind for stop in beyond):
        facts.append(only_aloud(labelled(say("Then:"), joined(map(map_name, beyond), ", "))))
    place = signpost(way.kind, way.ground.ground if way.ground else None)
    label = Sign(f"{_HEADINGS[way.lane - here.lane]} ", f"{say('Row on')}: "), place
    mark = Sign(gold(chart.water_rule.glyph if way.marked and chart.water_rule else ""))
    return Entry(label, [mark], facts, key=way_key(way.lane), offer=way.offer, dim=way.closed)


def fishing(chart: ChartView) -> Entry:
    """Back to the water, at a stop with casts left."""
    if chart.here == "lair":
        label = say("Cast for {fish:acc}", fish=chart.quarry)
        return Entry(label, facts=[rod_against_quarry(chart), lair_rule(chart)], action="fish")
    facts = [casts_left(chart), _prices(chart, chart.richness)]
    if chart.marked and chart.water_rule:
        facts.append(_rule(chart.water_rule))
    return Entry(say("Fish here"), [Sign(str(chart.fish_here))], [*filter(None, facts)], action="fish")


def signpost(kind: StopKind, ground: Ground | None) -> Words:
    return (boat.glyph(kind), Sign(" "), toned(named(ground), _GROUND_INK)) if ground else boat.signpost(kind)


def character(ground: Ground) -> Words:
    return Toned(f"{named(ground)}: ", _GROUND_INK, bold=True), say(ground.text)


def casts_left(chart: ChartView) -> Words:
    return Phrase("{count} {count:cast|casts} left", count=chart.fish_here) if chart.fish_here else ""


def rod_against_quarry(chart: ChartView) -> Fact:
    if chart.quarry_held:
        return good(Phrase("Your rod will hold {fish:acc}.", fish=chart.quarry))
    return Alert(Phrase("{fish:cap} is too heavy for your rod.", fish=chart.quarry))


def lair_rule(chart: ChartView) -> Words:
    """The rule that the named fish keeps on this chart."""
    if not chart.lair_rule:
        return ""
    fish = toned(f"{named(chart.quarry)}: ", Colour(STOPS["lair"].colour))
    return fish, say(chart.lair_rule.text)


def lair_ahead(chart: ChartView) -> Words:
    """A first voyage has enough to read at its start, and hears of the named fish's rule from half way."""
    return "" if _is_early_days(chart) else lair_rule(chart)


def stop_of_stops(chart: ChartView) -> Words:
    return Phrase("stop {row}/{rows}", row=chart.row, rows=chart.rows) if chart.row else ""


def water_rule(chart: ChartView) -> Words:
    return _rule(chart.water_rule) if chart.water_rule else ""


def rule_changes(chart: ChartView) -> Words:
    """When the water's rule next moves."""
    if not chart.water_rule or chart.rule_changes_in is None:
        return ""
    time = amounts.duration(chart.rule_changes_in)
    if chart.water_rule.change == "closes":
        return quiet(Phrase("High water in {time}" if chart.low_water else "Low water in {time}", time=time))
    return quiet(Phrase("Shifts in {time}", time=time))


def map_name(stop: StopView) -> str:
    """A stop's name, short enough for the map."""
    if not stop.row:
        return say("Home") if stop.home else say("Start")
    return say(stop.ground.short) if stop.ground else boat.short_name(stop.kind) if stop.kind else "?"


def map_in_words(chart: ChartView) -> Iterator[str]:
    """Tell a listener what the map shows: each stop in sight, and where it leads."""
    ahead = (stop for stop in chart.stops if stop.row > chart.row)
    for row, stops in groupby(ahead, lambda stop: stop.row):
        if seen := [_on_the_map(chart, stop) for stop in stops if stop.kind]:
            yield say("Stop {row}: {stop}.", row=row, stop="; ".join(seen))


def _on_the_map(chart: ChartView, stop: StopView) -> str:
    name = named(stop.ground) if stop.ground else map_name(stop)
    return say(
        "lane {lane}, {stop}, leads to {lanes}" if stop.links else "lane {lane}, {stop}",
        lane=stop.lane + 1,
        stop=f"{name} ({named(chart.water_rule)})" if stop.marked and chart.water_rule else name,
        lanes=amounts.listed(str(lane + 1) for lane in stop.links),
    )


def _is_early_days(chart: ChartView) -> bool:
    return chart.new_to_dice and not chart.toll and 2 * chart.row < chart.rows


def _rule(rule: WaterRule) -> Words:
    return Sign(gold(f"{rule.glyph} ")), gold(f"{named(rule)}: "), say(rule.text)


def _warnings(chart: ChartView, way: WayView) -> Iterator[Fact]:
    if chart.unfished:
        yield Alert(Phrase("Casts left here. Row past, and fish will pull harder."))
    if way.may_sink:
        yield Alert(Phrase("This could sink the boat!"))
    onward = chart.way_home_next
    if onward and not chart.toll and onward.chance < min(chart.way_home.chance, _FAIR_ODDS):
        yield Alert(Phrase("Way home from there: {chance}.", chance=amounts.percent(onward.chance)))


def _prospects(chart: ChartView, way: WayView) -> Iterator[Fact]:
    if way.closed:
        yield rule_changes(chart)
    elif way.ground:
        yield from _ground(chart, way.ground)
    elif way.kind == "ground":
        yield say("No telling which, in this fog.")
    elif way.kind == "lair":
        yield from filter(None, (rod_against_quarry(chart), lair_rule(chart)))
    else:
        yield Extra(say(STOPS[way.kind].text))
        if way.calls_for:
            yield labelled(
                say("Calls for:"), joined((toned(named(one), "bright") for one in way.calls_for), ", ")
            )
    if way.marked and chart.water_rule:
        yield only_aloud(_rule(chart.water_rule))  # the map's heading has it
    if not chart.night and chart.light_changes_in <= chart.leg_minutes:
        yield gold(say("It will be dark by then."))


def _ground(chart: ChartView, ahead: GroundView) -> Iterator[Fact]:
    yield toned(say(ahead.ground.text), "bright")
    casts = Phrase("{count} {count:cast|casts}", count=ahead.casts)
    cold = chart.cold_pull and bad(Phrase("pull +{share}%", share=chart.cold_pull))
    yield joined([casts, _prices(chart, chart.richness_next * ahead.ground.price // 100), cold or ""], DOT)
    if ahead.tests and not _is_early_days(chart):
        yield Extra(labelled(say("Trains:"), names(ahead.tests)))
    others = ahead.strangers and quiet(Phrase("{count} not in the journal", count=ahead.strangers))
    yield Extra(joined([*map(_dweller, ahead.dwellers[:_DWELLERS]), others or ""], DOT))
    if ahead.lure:
        yield Extra(Sign(Button((quiet(say("Lure:") + " "), toned(named(ahead.lure), "key")), "tie")))


def _dweller(one: DwellerView) -> Words:
    name = toned(say(one.species.name), "bad" if one.too_big else "plain"), " !" if one.too_big else ""
    return name, toned(f" {one.share}%", "bright"), quiet(f" ({say(one.taste.name)})" if one.taste else "")


def _prices(chart: ChartView, share: int) -> Words:
    """Against those of the first row."""
    times = 100 * share // chart.wholesale
    return Phrase("prices ×{times}", times=amounts.hundredths(times)) if times != 100 else ""
