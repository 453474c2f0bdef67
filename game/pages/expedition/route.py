"""The route of an expedition, before setting out and on the way: its legs, tolls and tides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.engine import commands, views
from game.engine.catalog import Charter, Tide
from game.engine.game import Game
from game.engine.views import ExpeditionView, LegView
from game.pages.expedition import toll
from game.pages.facts import Alert, Extra, Fact, Figures, Picture
from game.pages.page import Entry, Page
from game.pages.words import Sign, Words, bad, gold, good, joined, labelled, named, pips, quiet, toned
from game.phrase import Phrase
from game.text import amounts
from game.text.language import say


@dataclass(frozen=True, slots=True)
class RouteMap(Picture):
    """The waters from left to right, each with its toll."""

    legs: tuple[tuple[str, int], ...]
    paid: int = 0
    boat: float | None = None  # in legs from the source
    lost: bool = False  # where the boat is


def route_map(game: Game) -> RouteMap:
    run, chart = views.expedition(game), views.chart(game)
    legs = tuple((leg.water.id, leg.toll) for leg in (run or views.outset(game)).legs)
    if not run or not chart:
        return RouteMap(legs, boat=0)
    paid = run.next.leg - 1
    return RouteMap(legs, paid, paid - 0.01 if run.lock else paid + 0.8 * chart.row / chart.rows)


def outset_page(game: Game, tide: int = 0, charter: str | None = None) -> Page:
    """Build the page before a career's expedition, with the tide and the charter chosen so far."""
    outset, catalog = views.outset(game, tide, charter), game.catalog
    start = [
        say("You bring your skills and techniques, and are lent a rod and a lure."),
        say("All else waits at home. You keep what you learn, and a prize by the tolls paid."),
        labelled(say("For all of them:"), gold(amounts.coins(outset.legs[-1].prize))),
    ]
    entries = [
        *([] if outset.onward.refusal else [rowing_on(outset.onward)]),
        Entry(say("Set out"), facts=start, key="start", offer=outset.offer, dim=bool(outset.offer.refusal)),
        Entry(say("Tide"), [_dial(str(tide))], _ladder(game, outset, tide), key="tide", action="right"),
        Entry(
            say("Charter"),
            [_dial(named(catalog.charters[charter]) if charter else say("none"))],
            _charters(outset, charter),
            key="charter",
            action="right",
        ),
        *([Entry(say("The last expedition"), action="last", extra=True)] if outset.past else []),
        *(_leg(leg, number) for number, leg in enumerate(outset.legs, 1)),
        *_terms(list(catalog.tides.values())[:tide], None),
    ]
    about = say(
        "One boat and one set of boons, from the River's source, with a toll at every lock. A toll "
        "that you cannot pay, or a wreck, ends it."
    )
    return Page("outset", entries=entries, facts=[about], scrolls=True)


def rowing_on(onward: views.Offer) -> Entry:
    terms = say("Row on off the chart, against tolls that double. The win is yours whatever happens.")
    return Entry(say("Row on"), facts=[terms], key="onward", offer=onward)


def route_page(run: ExpeditionView) -> Page:
    """Show every leg that is still to come, with its toll and its hardship."""
    due = run.next
    legs = list(enumerate(run.legs, 1))[due.leg - 1 :]
    leaving = say("To the lock") if run.lock else say("To the chart")
    entries = [
        Entry(leaving, facts=ahead(run), action="chart", extra=True),
        *(_quarry(leg, run.lent) for _, leg in legs),
        *_terms(run.tides, run.charter),
        Entry(f"{say('Give up')}…", opens="giving up", extra=True),
    ]
    rows = [(*_leg_row(leg, number), toll.hardship(leg.hardship)) for number, leg in legs]
    standing = joined([toll.leg_number(due), toll.gauge(due, 20)], Sign("  ", ". "))
    return Page("route", entries=entries, facts=[standing, Figures(rows, right=[1])], scrolls=True)


def ahead(run: ExpeditionView) -> list[Fact]:
    """Say what every leg asks."""
    return [
        say("Each leg pays its toll from its own hold. What is over buys things at the lock."),
        say("A named fish bars each lock. You must fight it, and land the last one.")
        if not run.next.beyond
        else say("Off the chart the toll doubles, and every named fish must be landed."),
    ]


def giving_up_page(run: ExpeditionView) -> Page:
    paid = run.next.leg - 1
    prize = run.legs[paid - 1].prize if paid else 0
    give_up = views.Offer(command=commands.Ashore(), refusal=None)
    entries = [Entry(say("Carry on"), opens="back"), Entry(say("Give up"), offer=give_up)]
    warning = Alert(
        Phrase("This ends the expedition, with the score as it stands.")
        if run.lent or run.next.beyond
        else Phrase("This ends the expedition, for a prize of {coins}.", coins=prize)
    )
    return Page("giving up", entries=entries, facts=[warning])


def too_heavy(leg: LegView) -> Words:
    return bad(Phrase("{fish:cap} is too heavy for your present rod.", fish=leg.quarry))


def prospects(leg: LegView) -> Iterator[Fact]:
    """Word the rule of a leg's named fish, and what is too heavy there for the rod."""
    if leg.lair_rule:
        yield toned(f"{named(leg.quarry)}: ", "rare"), leg.lair_rule.words
    heavy = bad(Phrase("{share} of its species outweigh your rod.", share=f"{leg.too_heavy}%"))
    if warnings := joined(["" if leg.quarry_held else too_heavy(leg), heavy if leg.too_heavy else ""], " "):
        yield warnings


def _leg_row(leg: LegView, number: int) -> tuple[Words, Words]:
    label = Sign(quiet(f"{number}. "), say("Leg {number}: ", number=number)), named(leg.water)
    return label, Sign(gold(amounts.number(leg.toll)), say("toll {toll}", toll=leg.toll))


def _leg(leg: LegView, number: int) -> Entry:
    label, price = _leg_row(leg, number)
    return Entry(label, [price], [Extra(say(leg.water.text)), _prize(leg)], key=leg.water.id)


def _quarry(leg: LegView, lent: bool) -> Entry:
    prize = [] if lent or leg.beyond else [Extra(_prize(leg))]
    return Entry(Sign(named(leg.quarry)), facts=[*prospects(leg), *prize], key=leg.quarry.id)


def _prize(leg: LegView) -> Words:
    return labelled(say("Prize to take home, once it is paid:"), gold(amounts.number(leg.prize)))


def _terms(tides: Sequence[Tide], charter: Charter | None) -> Iterator[Entry]:
    if charter:
        yield Entry(named(charter), facts=[charter.words], key=charter.id)
    for number, tide in reversed(list(enumerate(tides, 1))):
        yield Entry(named(tide), [quiet(say("tide {tide}", tide=number))], [tide.words], key=tide.id)


def _dial(value: str) -> Words:
    return Sign((quiet("← "), toned(value, "bright"), quiet(" →")), value)


def _ladder(game: Game, outset: views.OutsetView, tide: int) -> Iterator[Fact]:
    tides = list(game.catalog.tides.values())
    if tide:
        yield labelled(f"{named(tides[tide - 1])}:", bad(tides[tide - 1].words))
    if not outset.highest_tide:
        yield say("Win an expedition to open the first tide.")
    else:
        yield Phrase("Tide {highest} is the highest that is open to you.", highest=outset.highest_tide)
    for background, won in outset.tides_won.items():
        name = named(game.catalog.backgrounds[background]) if background else say("Your own background")
        yield labelled(
            f"{name}:", (Sign(gold(pips(won, len(tides)))), Sign(" "), say("won at tide {tide}", tide=won))
        )


def _charters(outset: views.OutsetView, chosen: str | None) -> Iterator[Fact]:
    """Show the chosen charter, and the next to be won. A listener hears all that are open."""
    locked = [one for one in outset.charters if one.locked_by]
    yield Extra(quiet(say("Other terms for the whole run. Each gives something, and takes something.")))
    for one in outset.charters:
        if not one.locked_by:
            shown = good(one.charter.words) if one.charter.id == chosen else ""
            yield Sign(shown, (f"{named(one.charter)} ({one.charter.id}): ", one.charter.words))
    if locked and (feat := locked[0].locked_by):
        yield quiet(
            Phrase("The next is {charter}. {task}", charter=locked[0].charter, task=Phrase(feat.text))
        )
