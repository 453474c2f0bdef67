"""The pages that are one key away on a voyage: the hold, the boons, waiting, and turning home."""

from collections.abc import Iterable, Iterator

from game.engine import views
from game.engine.game import Game
from game.engine.views import ChartView, ConditionView, HeldView
from game.pages.angler.body import cure, skill_left
from game.pages.expedition import toll
from game.pages.facts import Alert, Extra, Fact, Portrait
from game.pages.page import Entry, Page
from game.pages.voyage import build
from game.pages.voyage import homeward as way_home
from game.pages.words import Sign, Toned, gold, good, labelled, named, names, quiet
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say


def back(label: str = "", facts: Iterable[Fact] = ()) -> Entry:
    return Entry(Sign(label or say("Back")), facts=facts, key="back", action="back", extra=True)


def hold_page(chart: ChartView) -> Page:
    """List the catch. The cursor starts on a fish only when one must go, so a look never loses one."""
    key, fish = f"hold {len(chart.hold)}", [_held(one) for one in chart.hold]
    if chart.overfull:
        question = gold(say("The hold is over full. Which fish goes back? The cheapest is first."))
        return Page(key, entries=fish, facts=[question], scrolls=True)
    if not fish:
        return Page(key, entries=[back()], facts=[Phrase("The hold is empty.")])
    worth = Phrase(
        "The hold and salvage would fetch {coins} at home. Choose a fish to release it.", coins=chart.worth
    )
    return Page(key, entries=[back(say("Keep them all")), *fish], facts=[worth], scrolls=True)


def boons_page(game: Game) -> Page:
    """List all that changes the rules on this voyage: boons, conditions, fittings and tides."""
    chart, held, conditions = views.chart(game), views.build(game), views.angler(game).conditions
    assert chart
    assert held
    entries = build.held_entries(game.catalog, held)
    entries += [
        Entry(named(one.condition), [Sign(gold("!"))], [say(one.condition.text), _hindrance(one)])
        for one in conditions
    ]
    for kind, things in ((N_("fitting"), chart.fittings), (N_("tide"), chart.tides)):
        entries += [Entry(named(one), [quiet(say(kind))], [say(one.words)]) for one in things]
    for entry in entries:
        entry.action = "back"
    opening = say(
        "What bends the rules on this voyage." if entries else "No boons yet. Fish out a ground for one."
    )
    return Page("boons", entries=entries or [back()], facts=[Extra(opening)], scrolls=True)


def wait_page(chart: ChartView) -> Page:
    cost = [say("You eat from the stores while you wait. The dark makes hazards and the way home harder.")]
    labels = say("Wait an hour"), say("Wait until dawn" if chart.night else "Wait until dusk")
    waits = [
        Entry(label, [amounts.duration(minutes)], cost, key=key, offer=offer, extra=True)
        for label, key, (minutes, offer) in zip(labels, ("hour", "light"), chart.waits, strict=True)
    ]
    question = say("Ship the oars, and let the hours go by?")
    return Page(
        "wait", entries=[*waits, back()], facts=[Extra(question)], start="light" if chart.night else ""
    )


def home_page(chart: ChartView) -> Page:
    """Ask before turning home. The cursor starts on staying, so that no repeated key can end a voyage."""
    question = Toned(say("Run for the lock?" if chart.toll else "End the voyage here?"), "bright", bold=True)
    stakes = [*_home_stakes(chart)]
    if chart.turning.whole < 1:
        stakes += [way_home.needs(chart.turning.reaches), way_home.dice(chart.turning)]
    going = Entry(_homeward_label(chart), facts=stakes, offer=chart.begin_home)
    return Page("home", entries=[going, back(say("Not yet"), stakes)], facts=[question], start="back")


def homeward(chart: ChartView) -> Entry:
    """Offer the way home, as one of the ways out of a stop."""
    label = _homeward_label(chart), Sign("…")
    return Entry(label, facts=_home_stakes(chart), key="home", offer=chart.begin_home, opens="home")


def run_for_lair(chart: ChartView) -> Entry:
    facts: list[Fact] = [*leaving(chart.biting), say("The toll is covered. Pass by the other stops.")]
    if chart.turning_next and chart.turning_far:
        facts.append(way_home.chance(way_home.everything(True), chart.turning_next))
        facts.append(way_home.chance(say("After every stop:"), chart.turning_far))
    return Entry(say("Run for the lair"), facts=facts, key="lair", offer=chart.run_for_lair)


def _homeward_label(chart: ChartView) -> str:
    return say("Run for the lock" if chart.toll else "Turn for home")


def leaving(biting: bool) -> list[Fact]:
    """Warn, on an entry that moves the boat, of the bite that it would give up."""
    return [Alert(Phrase("A fish is biting! This leaves it behind."))] if biting else []


def fight_page() -> Page:
    """Stand in for the chart while a fish is on the line, when the boat cannot move."""
    entry = Entry(say("Back to the fight"), action="fish")
    return Page("fight", entries=[entry], facts=[Alert(Phrase("A fish is on the line. The boat must wait."))])


def _held(one: HeldView) -> Entry:
    name = amounts.title(amounts.fish_name(one.species, one.variant))
    price = Sign(gold(amounts.number(one.price)), amounts.coins(one.price))
    picture = Portrait(one.species.id, variant=one.variant.id if one.variant else None)
    return Entry(f"{name}, {amounts.weight(one.grams)}", [price], [picture], offer=one.offer)


def _home_stakes(chart: ChartView) -> Iterator[Fact]:
    yield from leaving(chart.biting)
    if chart.toll:
        yield toll.verdict(chart.toll)
    way = chart.turning
    if way.whole == 1:
        yield good(Phrase("No dice are needed. You sell for {coins} {coins:coin|coins}.", coins=chart.worth))
        return
    yield way_home.chance(way_home.everything(bool(chart.toll)), way)
    reaches = names(reach.kind for reach in way.reaches)
    yield Extra(say("Roll to pass: {reaches}. Low dice cost planks and your best fish.", reaches=reaches))
    if chance := way_home.wreck_chance(way, chart.ironman):
        cost = (
            N_("A wreck: {chance}. You would swim ({swim}) or drown.")
            if chart.ironman
            else N_("A wreck: {chance}. It would end the expedition.")
            if chart.toll
            else N_("A wreck: {chance}. It would lose the hold.")
        )
        yield Alert(Phrase(cost, chance=chance, swim=amounts.percent(chart.swim.chance)))


def _hindrance(held: ConditionView) -> Fact:
    share = skill_left(held)
    effect = say("Skills count for {share}.", share=share) + " " if share else ""
    return labelled(f"{named(held.condition)}:", effect + cure(held))
