"""The page for the stop where the boat lies: its story, its choices, and the ways on."""

from collections.abc import Iterator, Sequence

from game.engine import effects, events
from game.engine.catalog import Catalog
from game.engine.views import ChartView, ChoiceView
from game.engine.voyage.stops import STOPS
from game.pages import kit
from game.pages.facts import Alert, Details, Fact
from game.pages.page import Entry, Page
from game.pages.voyage import aboard, boat, checks, ways
from game.pages.words import Colour, Sign, Toned, Words, bad, gold, joined, labelled, quiet, toned
from game.phrase import Phrase
from game.text import amounts
from game.text.language import say

# The events that an outcome tells in full, so that the message line need not.
IN_AN_OUTCOME = (events.Tried, events.Narrated, events.Affected, events.BoonTaken, events.Arrived)


def stop_page(
    catalog: Catalog, chart: ChartView, outcome: Sequence[events.Event] = (), folded: bool = False
) -> Page:
    """Build a stop's page, with the `outcome` of its last choice. `folded` makes its ways out one entry."""
    if chart.fighting:
        return aboard.fight_page()
    entries = choices(chart) + ([ways.fishing(chart)] if chart.fish_here else [])
    if chart.awaits_answer:
        entries += last_resort(chart)
    elif folded and chart.ways:
        ahead = [ways.signpost(way.kind, way.ground.ground if way.ground else None) for way in chart.ways]
        entries.append(Entry(f"{say('Row on')}…", facts=ahead, opens="ways"))
    else:
        entries += ways_out(chart)
    key = f"stop {chart.row} {chart.scene and chart.scene.id} {chart.picking}"
    return Page(
        key, entries=entries, facts=_outcome(catalog, outcome, chart.typical) if outcome else [opening(chart)]
    )


def ways_page(chart: ChartView) -> Page:
    left = [gold(say("Leaving now forfeits the boons on offer."))] if chart.picking else []
    return Page("ways", entries=[*ways_out(chart), aboard.back()], facts=left)


def outcome_page(catalog: Catalog, outcome: Sequence[events.Event], typical: int) -> Page:
    """Show an outcome that must be read before something else takes its place."""
    return Page(
        "outcome", entries=[Entry(say("Go on"), action="go_on")], facts=_outcome(catalog, outcome, typical)
    )


def rowing_page(chart: ChartView) -> Page:
    stop = next(stop for stop in chart.stops if stop.here)
    assert stop.kind
    heading = labelled(say("Rowing on to"), ways.signpost(stop.kind, stop.ground))
    return Page("rowing", facts=[heading, stop.ground.words if stop.ground else say(STOPS[stop.kind].text)])


def opening(chart: ChartView) -> Words:
    """Name the stop, and say what is there. Once nothing is, look ahead to the named fish."""
    if not chart.here:
        return say("Pick a first ground. Each has more fish than you have casts.")
    if chart.scene:
        words = Phrase(chart.scene.text, rival=chart.rival)
    elif chart.here == "lair":
        words = Phrase(
            "{fish:cap} is at home." if chart.fish_here else "The water is empty. Time to go.",
            fish=chart.quarry,
        )
    elif chart.fish_here:
        words = chart.ground.words if chart.ground else Phrase("There are still fish here.")
    elif all(way.kind != "lair" for way in chart.ways) and (rule := ways.lair_ahead(chart)):
        return labelled(say("Ahead:"), rule)
    else:
        words = Phrase(
            "Nothing more here. Row on." if chart.toll else "Nothing more here. Row on, or turn for home."
        )
    stop = STOPS[chart.here]
    heading = Sign(f"{stop.glyph} "), say((chart.scene or chart.ground or stop).name), Sign("  ", ": ")
    return Toned(heading, Colour(stop.colour), bold=True), words


def choices(chart: ChartView) -> list[Entry]:
    """List the answers to a scene, and any use for a trophy."""
    return [*(_choice(choice, chart.rival) for choice in chart.choices), *kit.trophy_entries(chart)]


def ways_out(chart: ChartView) -> list[Entry]:
    home = [] if chart.toll and chart.ways else [aboard.homeward(chart)]
    lair = [] if chart.run_for_lair.refusal else [aboard.run_for_lair(chart)]
    return [*(ways.way_on(chart, way) for way in chart.ways), *lair, *home]


def last_resort(chart: ChartView) -> list[Entry]:
    """Offer the way home, when a scene awaits an answer and none can be given."""
    return [aboard.homeward(chart)] if all(choice.offer.refusal for choice in chart.choices) else []


def _outcome(catalog: Catalog, happened: Sequence[events.Event], typical: int) -> Sequence[Fact]:
    brought = checks.changes(one.change for one in happened if isinstance(one, events.Affected))
    told = [words for words in (joined(_telling(catalog, happened, typical), " "), brought) if words]
    tried = next((one for one in happened if isinstance(one, events.Tried)), None)
    return [checks.throw(tried, *told)] if tried else told


def _telling(catalog: Catalog, happened: Sequence[events.Event], typical: int) -> Iterator[Words]:
    for event in happened:
        if isinstance(event, events.Narrated):
            yield Phrase(event.text, rival=event.rival)
        elif isinstance(event, events.BoonTaken):
            yield boat.boon_name(catalog, event.boon), ": ", say(event.boon.words_at(typical))
            if event.boon.curse:
                yield bad(say(event.boon.curse_words))


def _choice(choice: ChoiceView, rival: str) -> Entry:
    price, trial, open_now = choice.offer.price, choice.trial, not choice.offer.refusal
    note: Words = checks.odds(trial.chance) if trial else gold(amounts.number(price) if price else "")
    if choice.requires:
        note = Toned("◆", "great", bold=True), " " if trial or price else "", note
    if choice.may_sink:
        note = Toned("! ", "bad", bold=True), note
    label, cells = say(choice.label, rival=rival), [Sign(note if open_now else "◇" * choice.closed)]
    return Entry(label, cells, _stakes(choice), offer=choice.offer, dim=not open_now, extra=choice.done)


def _stakes(choice: ChoiceView) -> Iterator[Fact]:
    if choice.may_sink and not choice.offer.refusal:
        yield Alert(Phrase("This could sink the boat!"))
    if choice.requires and not choice.closed:
        yield labelled(say("Opened by:"), say(choice.requires))
    costs = [gold(amounts.coins(choice.offer.price))] if choice.offer.price else []
    if costs := costs + [bad(_unsigned(one)) for one in choice.takes]:
        worth = choice.fish_taken_worth and quiet(say("worth {coins}", coins=choice.fish_taken_worth))
        yield labelled(say("Cost:"), joined([*costs, worth or ""], ", "))
    nothing = toned(say("nothing more"))
    success = checks.changes(choice.success) or (say("the story goes on") if choice.leads_on else nothing)
    if choice.trial:
        yield checks.trial(choice.trial)
        yield labelled(say("Pass:"), success)
        yield labelled(say("Fail:"), checks.changes(choice.failure) or nothing)
        if choice.near_miss:
            near = say("Fail by 1-{margin}, also:", margin=choice.trial.margin)
            yield Details(labelled(near, checks.changes(choice.near_miss)))
    else:
        yield labelled(say("No roll:"), success)


def _unsigned(cost: events.Change) -> str:
    """Word a loss as a price: "1 fish", where an outcome has "-1 fish"."""
    loss = effects.describe(cost)
    return say(Phrase(loss.template, **loss.values | {"amount": -cost.low}))
