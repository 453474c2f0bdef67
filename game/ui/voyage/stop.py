"""The page for the stop where the boat lies."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from game.engine import events
from game.engine.catalog import Catalog
from game.engine.views import ChartView, ChoiceView, WayView
from game.phrase import N_, Phrase
from game.text import amounts, effects
from game.text.language import say
from game.ui import theme
from game.ui.voyage.aboard import back, boon_detail, homeward
from game.ui.voyage.checks import beside_dice, changes, nothing, odds, trial_line
from game.ui.voyage.gauges import boon_name
from game.ui.voyage.page import Option, Page
from game.ui.voyage.signs import SIGNS, signpost
from game.ui.widgets import styled
from game.ui.widgets.notes import labelled

# What an outcome tells in full, so that the message line need not.
TOLD = (events.Tried, events.Narrated, events.Affected, events.BoonTaken, events.Arrived)
_HEADINGS = {-1: "↑", 0: "→", 1: "↓"}


def stop_page(
    catalog: Catalog, chart: ChartView, outcome: Sequence[events.Event], folded: bool = False
) -> Page:
    """`outcome` is what the last choice here brought. `folded` makes one row of the ways out."""
    options = [_choice(choice) for choice in chart.choices]
    for boon, offer in chart.shrine:
        cursed = Text(say("cursed") if boon.curse else "", theme.BAD)
        options.append(
            Option(boon_name(catalog, boon), offer.command, boon_detail(catalog, chart, boon), cursed)
        )
    if chart.fish_here:
        options.append(_fishing(chart))
    if chart.awaits_answer:
        options += [homeward(chart)] if all(option.dim for option in options) else []
    elif folded and chart.ways:
        ahead = [signpost(way.kind) for way in chart.ways]
        options.append(Option(f"{say('Row on')}…", "ways", ahead))
    else:
        options += _ways_out(chart)
    name = f"{chart.row} {chart.scene and chart.scene.id} {len(chart.shrine)}"
    return Page(name, _outcome(catalog, outcome) if outcome else [_opening(chart)], options)


def ways_page(chart: ChartView) -> Page:
    return Page("ways", [], [*_ways_out(chart), back()])


def interlude(catalog: Catalog, outcome: Sequence[events.Event]) -> Page:
    """An outcome that must be read before something else takes its place."""
    return Page("interlude", _outcome(catalog, outcome), [Option(say("Go on"), "go_on")])


def rowing_page(chart: ChartView) -> Page:
    kind = next(stop.kind for stop in chart.stops if stop.here)
    story = [labelled(say("Rowing on to"), signpost(kind)), Text(effects.stop_text(kind))] if kind else []
    return Page("rowing", story, [])


def _opening(chart: ChartView) -> Text:
    if not chart.here:
        return Text(say("Pick a first stop. The further you row, the richer the fish."))
    heading = say(chart.scene.name) if chart.scene else effects.stop_name(chart.here)
    if chart.scene:
        words = Phrase(chart.scene.text, rival=chart.rival)
    elif chart.shrine:
        words = Phrase("Old stones, and a bowl of hooks. Take one boon: it lasts the voyage.")
    elif chart.here == "lair":
        template = N_("{fish:cap} is at home.") if chart.fish_here else N_("The water is empty. Time to go.")
        words = Phrase(template, fish=chart.quarry)
    elif chart.fish_here:
        words = Phrase("There are still fish here.")
    else:
        words = Phrase("Nothing more here. Row on, or turn for home.")
    sign = SIGNS[chart.here]
    return Text.assemble((f"{sign.glyph} {heading}  ", f"bold {sign.colour}"), styled(words))


def _outcome(catalog: Catalog, happened: Sequence[events.Event]) -> list[RenderableType]:
    told = Text(" ").join(_telling(catalog, happened))
    brought = changes(one.change for one in happened if isinstance(one, events.Affected))
    lines = Text("\n").join(part for part in (told, brought) if part)
    tried = next((one for one in happened if isinstance(one, events.Tried)), None)
    return [beside_dice(tried, lines) if tried else lines]


def _telling(catalog: Catalog, happened: Sequence[events.Event]) -> Iterator[Text]:
    for event in happened:
        if isinstance(event, events.Narrated):
            yield styled(Phrase(event.text, rival=event.rival))
        elif isinstance(event, events.BoonTaken):
            yield from (boon_name(catalog, event.boon).append(":"), Text(say(event.boon.text)))
            if event.boon.curse:
                yield Text(say(event.boon.curse), theme.BAD)


def _choice(choice: ChoiceView) -> Option:
    price, refusal = choice.offer.price, choice.offer.refusal
    paid = [Text(amounts.coins(price), theme.GOLD)] if price else []
    paid += [changes(choice.takes)] if choice.takes else []
    success = changes(choice.success) or (Text(say("the story goes on")) if choice.leads_on else nothing())
    detail = [styled(refusal, theme.BAD)] if refusal else []
    detail += [labelled(say("Cost:"), Text(", ").join(paid))] if paid else []
    if choice.trial:
        detail += [
            trial_line(choice.trial),
            labelled(say("Pass:"), success),
            labelled(say("Fail:"), changes(choice.failure) or nothing()),
        ]
    else:
        detail.append(labelled(say("No roll:"), success))
    if choice.may_sink and not refusal:
        detail.insert(0, Text(say("This could sink the boat!"), f"bold {theme.BAD}"))
    note = (
        odds(choice.trial.chance)
        if choice.trial
        else Text(amounts.number(price) if price else "", theme.GOLD)
    )
    if choice.may_sink:
        note = Text.assemble(("! ", f"bold {theme.BAD}"), note)
    return Option(
        say(choice.label),
        choice.offer.command,
        detail,
        "" if refusal else note,
        dim=bool(refusal),
        costs=bool(paid),
    )


def _fishing(chart: ChartView) -> Option:
    if chart.here != "lair":
        left = Phrase(
            "{count} {count:fish|fish} left here, at {share}% of the landing's prices.",
            count=chart.fish_here,
            share=chart.richness,
        )
        return Option(say("Fish here"), "fish", [styled(left)], str(chart.fish_here))
    return Option(say("Cast for {fish:acc}", fish=chart.quarry), "fish", [_rod(chart)])


def _rod(chart: ChartView) -> Text:
    if chart.quarry_held:
        return styled(Phrase("Your rod will hold {fish:acc}.", fish=chart.quarry), theme.GOOD)
    return styled(Phrase("{fish:cap} is too heavy for your rod.", fish=chart.quarry), theme.BAD)


def _ways_out(chart: ChartView) -> list[Option]:
    return [*(_way(chart, way) for way in chart.ways), homeward(chart)]


def _way(chart: ChartView, way: WayView) -> Option:
    stops = {(stop.row, stop.lane): stop for stop in chart.stops}
    here = next(stop for stop in chart.stops if stop.here)
    beyond = [stops[chart.row + 2, lane].kind for lane in stops[chart.row + 1, way.lane].links]
    detail = [Text(effects.stop_text(way.kind))]
    if way.kind == "ground":
        detail.append(
            styled(Phrase("They fetch {share}% of the landing's prices.", share=chart.richness_next))
        )
    if way.kind == "lair":
        detail.append(_rod(chart))
    if beyond and all(beyond):
        detail.append(labelled(say("Then:"), Text("  ").join(signpost(kind) for kind in beyond if kind)))
    if not chart.night and chart.light_changes_in <= chart.leg_minutes:
        detail.append(Text(say("It will be dark by then."), theme.GOLD))
    label = Text.assemble(f"{say('Row on')} {_HEADINGS[way.lane - here.lane]} ", signpost(way.kind))
    # Two ways to the same kind of stop differ only in what lies beyond.
    glyphs = Text(" ").join(Text(SIGNS[kind].glyph, SIGNS[kind].colour) for kind in beyond if kind)
    return Option(label, way.offer.command, detail, glyphs, lane=way.lane)
