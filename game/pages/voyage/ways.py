"""The ways on from a stop, the ground where the boat lies, and the rules that the chart shows."""

from collections.abc import Iterator
from itertools import groupby

from game.engine.catalog import Ground
from game.engine.state.voyage import StopKind
from game.engine.views import ChartView, DwellerView, GroundView, StopView, WayView
from game.engine.voyage.stops import STOPS
from game.pages.facts import Alert, Details, Extra, Fact, flavour
from game.pages.page import Entry
from game.pages.voyage import aboard, boat, body, homeward
from game.pages.words import (
    DOT,
    Button,
    Colour,
    Sign,
    Toned,
    Words,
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
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say

_HEADINGS = {-2: "↑", -1: "↑", 0: "→", 1: "↓", 2: "↓"}
_DWELLERS = 3  # named at a fork, of the dearest
_GROUND_INK = Colour(STOPS["ground"].colour)


def way_key(lane: int) -> str:
    """Give the key of the entry that rows to a lane of the next row."""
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
    """Offer the way back to the water, at a stop with casts left."""
    if chart.here == "lair":
        label = say("Cast for {fish:acc}", fish=chart.quarry)
        return Entry(label, facts=_lair(chart), action="fish")
    facts = [casts_left(chart), water_rule(chart) if chart.marked else ""]
    return Entry(say("Fish here"), facts=filter(None, facts), action="fish")


def signpost(kind: StopKind, ground: Ground | None) -> Words:
    return (boat.glyph(kind), Sign(" "), toned(named(ground), _GROUND_INK)) if ground else boat.signpost(kind)


def character(ground: Ground) -> Words:
    return Toned(f"{named(ground)}: ", _GROUND_INK, bold=True), say(ground.words)


def casts_left(chart: ChartView) -> Words:
    return Phrase("{count} {count:cast|casts} left", count=chart.fish_here) if chart.fish_here else ""


def rod_against_quarry(chart: ChartView) -> Fact:
    if chart.quarry_held:
        return good(Phrase("Your rod will hold {fish:acc}.", fish=chart.quarry))
    return Alert(Phrase("{fish:cap} is too heavy for your rod: one slip loses it.", fish=chart.quarry))


def lair_rule(chart: ChartView) -> Words:
    """Word the rule that the named fish keeps on this chart."""
    if not chart.lair_rule:
        return ""
    fish = toned(f"{named(chart.quarry)}: ", Colour(STOPS["lair"].colour))
    return fish, say(chart.lair_rule.words)


def lair_ahead(chart: ChartView) -> Words:
    """Word the named fish's rule. A first voyage has enough to read, and hears it from half way."""
    early_days = chart.new_to_dice and not chart.toll and 2 * chart.row < chart.rows
    return "" if early_days else lair_rule(chart)


def water_rule(chart: ChartView) -> Words:
    rule = chart.water_rule
    return (Sign(gold(f"{rule.glyph} ")), gold(f"{named(rule)}: "), say(rule.words)) if rule else ""


def bearings(chart: ChartView) -> Details:
    """Give the figures behind the odds of the way home, and the clocks that the chart runs by."""
    where = Phrase("stop {row}/{rows}", row=chart.row, rows=chart.rows)
    reaches = [homeward.needs(chart.turning.reaches)] + [
        Phrase("{reach} from stop {row}", reach=one.kind, row=one.row)
        for one in chart.reaches
        if one.row > chart.row
    ]
    rule, change = chart.water_rule, rule_changes(chart)
    clocks = joined([where, boat.light(chart), (f"{named(rule)}: ", change) if rule and change else ""], DOT)
    return Details(clocks, joined([homeward.dice(chart.turning), *reaches], DOT))


def rule_changes(chart: ChartView) -> Words:
    """Say when the water's rule next moves."""
    if not chart.water_rule or chart.rule_changes_in is None:
        return ""
    time = amounts.duration(chart.rule_changes_in)
    if chart.water_rule.change == "closes":
        return quiet(Phrase("High water in {time}" if chart.low_water else "Low water in {time}", time=time))
    return quiet(Phrase("Shifts in {time}", time=time))


def map_name(stop: StopView) -> str:
    if not stop.row:
        return say("Home") if stop.home else say("Start")
    return named(stop.ground) if stop.ground else boat.short_name(stop.kind) if stop.kind else "?"


def map_in_words(chart: ChartView) -> Iterator[str]:
    """Tell a listener what the map shows: each stop in sight, and where it leads."""
    ahead = (stop for stop in chart.stops if stop.row > chart.row)
    for row, stops in groupby(ahead, lambda stop: stop.row):
        if seen := [_on_the_map(chart, stop) for stop in stops if stop.kind]:
            yield say("Stop {row}: {stop}.", row=row, stop="; ".join(seen))


def _on_the_map(chart: ChartView, stop: StopView) -> str:
    name = map_name(stop)
    return say(
        "lane {lane}, {stop}, leads to {lanes}" if stop.links else "lane {lane}, {stop}",
        lane=stop.lane + 1,
        stop=f"{name} ({named(chart.water_rule)})" if stop.marked and chart.water_rule else name,
        lanes=amounts.listed(str(lane + 1) for lane in stop.links),
    )


def _warnings(chart: ChartView, way: WayView) -> Iterator[Fact]:
    if way.may_sink:
        yield Alert(Phrase("This could sink the boat!"))
    onward = None if chart.toll else chart.turning_next
    if onward and (chance := homeward.wreck_chance(onward, chart.ironman)):
        yield Alert(Phrase("A wreck on the way home from there: {chance}.", chance=chance))


def _prospects(chart: ChartView, way: WayView) -> Iterator[Fact]:
    if way.closed:
        yield rule_changes(chart)
    elif way.ground:
        yield from _ground(way.ground)
    elif way.kind == "ground":
        yield say("No telling which, in this fog.")
    elif way.kind == "lair":
        yield from _lair(chart)
    else:
        yield Extra(say(STOPS[way.kind].text))
        if way.calls_for:
            yield Details(labelled(say("Calls for:"), names(way.calls_for)))
    if way.marked:
        yield water_rule(chart)
    yield from _why_harder(chart)


def _why_harder(chart: ChartView) -> Iterator[Fact]:
    """Say why the odds of the way home are worse from the next stop."""
    here, onward = chart.turning, chart.turning_next
    worse = onward and not chart.toll and onward.whole < here.whole
    if not chart.night and chart.light_changes_in <= chart.leg_minutes:
        yield gold(say("Dark by then: fewer dice for home." if worse else "It will be dark by then."))
    elif onward and worse and onward.reaches:
        added = len(onward.reaches) > len(here.reaches)
        why = (
            N_("One more reach on the way home: {reach}.")
            if added
            else N_("The way home gets harder: {reach}.")
        )
        yield Extra(quiet(say(why, reach=onward.reaches[0].kind)))


def _lair(chart: ChartView) -> Iterator[Fact]:
    yield rod_against_quarry(chart)
    if rule := chart.lair_rule:
        yield lair_rule(chart)
        yield from [flavour(rule.flavour)] if rule.flavour else ()


def _ground(ahead: GroundView) -> Iterator[Fact]:
    casts = Phrase("{count} {count:cast|casts}", count=ahead.casts)
    yield toned(say(ahead.ground.words), "bright"), " ", casts, "."
    others = ahead.strangers and quiet(Phrase("{count} not in the journal", count=ahead.strangers))
    yield Details(joined([*map(_dweller, ahead.dwellers[:_DWELLERS]), others or ""], DOT))
    if ahead.tests:
        yield Details(labelled(say("Trains:"), names(ahead.tests)))
    if ahead.lure:
        yield Extra(Sign(Button((quiet(say("Lure:") + " "), toned(named(ahead.lure), "key")), "tie")))


def _dweller(one: DwellerView) -> Words:
    name = toned(say(one.species.name), "bad" if one.too_big else "plain"), " !" if one.too_big else ""
    taste = quiet(f" ({say(one.taste.name)})" if one.taste else "")
    return name, toned(f" {one.share or '<1'}%", "bright"), taste
