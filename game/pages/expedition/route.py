"""The route of an expedition, before setting out and on the way: its legs, tolls and tides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.engine import commands, views
from game.engine.catalog import Charter, Tide
from game.engine.game import Game
from game.engine.views import ExpeditionView, LegView
from game.pages.expedition import toll
from game.pages.facts import Alert, Extra, Fact, Picture
from game.pages.page import Entry, Page
from game.pages.voyage import build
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
    """Before a career's expedition, with the tide and the charter that are chosen so far."""
    outset, catalog = views.outset(game, tide, charter), game.catalog
    start = [
        say("You bring your skills and techniques, Grandfather's rod and an empty purse."),
        say("All else waits at home. You keep what you learn, and a prize by the tolls paid."),
        labelled(say("For all of them:"), gold(amounts.coins(outset.legs[-1].prize))),
    ]
    entries = [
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
        "One boat and one build, from the River's source, with a toll at every lock. "
        "A toll that you cannot pay, or a wreck, ends it."
    )
    return Page("outset", entries=entries, facts=[about], scrolls=True)


def route_page(run: ExpeditionView) -> Page:
    due = run.next
    entries = [
        Entry(say("To the chart"), facts=next_leg(run), action="chart", extra=True),
        *particulars(run),
    ]
    return Page(
        "route",
        entries=entries,
        facts=[joined([toll.leg_number(due), toll.gauge(due, 20)], Sign("  ", ". "))],
        scrolls=True,
    )


def giving_up_page(run: ExpeditionView) -> Page:
    paid = run.next.leg - 1
    prize = run.legs[paid - 1].prize if paid else 0
    give_up = views.Offer(command=commands.Ashore(), refusal=None)
    entries = [Entry(say("Carry on"), opens="back"), Entry(say("Give up"), offer=give_up)]
    warning = Alert(
        Phrase("This ends the expedition, with the score as it stands.")
        if run.lent
        else Phrase("This ends the expedition, for a prize of {coins}.", coins=prize)
    )
    return Page("giving up", entries=entries, facts=[warning])


def particulars(run: ExpeditionView) -> Iterator[Entry]:
    """The rows that every page of a run ends with."""
    yield from (
        _leg(leg, number, run.lent) for number, leg in enumerate(run.legs, 1) if number >= run.next.leg
    )
    yield from _terms(run.tides, run.charter)
    yield Entry(f"{say('Give up')}…", opens="giving up", extra=True)


def next_leg(run: ExpeditionView) -> list[Fact]:
    return list(_prospects(run.legs[run.next.leg - 1]))


def boons_held(game: Game) -> list[Fact]:
    """For a screen with room to weigh the errands against the build."""
    chart = views.chart(game)
    return [
        (build.held_name(game.catalog, boon), "  ", boon.words) for boon in (chart.boons if chart else ())
    ]


def rod_for(leg: LegView) -> Words:
    """Whether the rod holds a leg's named fish, and if not, what one that does would cost."""
    if leg.rod_wanted:
        rod, outlay = leg.rod_wanted
        return gold(
            Phrase(
                "{fish:cap} needs a better rod. {rod}: {coins} in all.",
                fish=leg.quarry,
                rod=rod,
                coins=outlay,
            )
        )
    if leg.quarry_held:
        return good(Phrase("Your rod will hold {fish:acc}.", fish=leg.quarry))
    return bad(Phrase("{fish:cap} is too heavy for your rod.", fish=leg.quarry))


def _leg(leg: LegView, number: int, lent: bool = False) -> Entry:
    label = Sign(quiet(f"{number}. "), say("Leg {number}: ", number=number)), named(leg.water)
    price = Sign(gold(amounts.number(leg.toll)), say("toll {toll}", toll=leg.toll))
    prize = (
        []
        if lent
        else [labelled(say("Prize to take home, once it is paid:"), gold(amounts.number(leg.prize)))]
    )
    facts = [*_prospects(leg), Extra(*prize)] if leg.lair_rule else [Extra(say(leg.water.text)), *prize]
    return Entry(label, [price], facts, key=leg.water.id)


def _prospects(leg: LegView) -> Iterator[Fact]:
    if leg.lair_rule:
        yield toned(f"{named(leg.quarry)}: ", "rare"), say(leg.lair_rule.text)
    if not leg.quarry_held:
        yield rod_for(leg)
    if leg.too_heavy:
        yield bad(Phrase("{share} of its species outweigh your rod.", share=f"{leg.too_heavy}%"))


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
    """On screen the chosen one, or else the next to be won. A listener hears all that are open."""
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
