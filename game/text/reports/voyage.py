"""A voyage: the stop, the ways on, the boat and the hold."""

from collections.abc import Iterable
from itertools import groupby

from game.engine import views
from game.engine.catalog import Boon, Influence, Species
from game.engine.events import Change
from game.engine.game import Game
from game.engine.state.voyage import StopKind
from game.phrase import N_, Phrase
from game.text import effects, things
from game.text.amounts import coins, duration, fish_phrase, listed, percent, weight
from game.text.language import say
from game.text.reports.base import OfferLine, Report, joined

_NEEDS = {
    "water": N_("{need} for this water"),
    "depth": N_("{need} for the distance"),
    "dark": N_("{need} for the dark"),
    "hull": N_("{need} for the damage"),
}


def chart(game: Game) -> Report:
    if not (now := views.chart(game)):
        yield from departures(game)
        return
    yield boat(now)
    yield joined(
        say("Dawn in {time}." if now.night else "Dusk in {time}.", time=duration(now.light_changes_in)),
        say("Each row takes {time}.", time=duration(now.leg_minutes)),
        say("Line wear {wear}%, bandages {bandages}.", wear=now.wear, bandages=now.bandages),
        say("Fish fetch {here}% here, and {next}% a row on.", here=now.richness, next=now.richness_next),
    )
    yield from map(_influence, (*now.boons, *now.fittings, *now.tides))
    yield from _rows_ahead(now)
    yield _quarry(now.quarry, now.quarry_held)
    needs = listed(say(_NEEDS[part], need=need) for part, need in now.way_home_needs.items() if need)
    if now.row:
        yield say("The way home: {check}. That is {needs}.", check=effects.trial(now.way_home), needs=needs)
    yield say(
        "In a wreck you drown unless you pass {check}."
        if now.ironman
        else "In a wreck you save a fish if you pass {check}.",
        check=effects.trial(now.swim),
    )
    yield from ways(now)


def departures(game: Game) -> Report:
    yield say(
        "A voyage pays more than the landing, but only for what you bring home. Turn back when you like."
    )
    yield things.wreck_stakes(game.state.angler.ironman)
    for one in views.departures(game):
        text = joined(
            one.last and say("The last voyage."),
            say(
                "{rows} {rows:stop|stops}, where fish fetch {least}% to {most}% of their price.",
                rows=one.rows,
                least=one.richness[0],
                most=one.richness[1],
            ),
            _quarry(one.quarry, one.rod_holds_it),
            not one.page_found and say("It has a page of the logbook."),
        )
        yield OfferLine(text, one.offer)
    for number, tide in enumerate(one.tides, 1):
        yield say("Tide {number} adds this. {tide}", number=number, tide=_influence(tide))


def boat(now: views.ChartView) -> str:
    return say(
        "Row {row} of {rows}. Hull {hull} of {full}, stores {stores}, hold {fish} of {room}, worth {worth}.",
        row=now.row,
        rows=now.rows,
        hull=now.hull[0],
        full=now.hull[1],
        stores=now.stores,
        fish=len(now.hold),
        room=now.hold_size,
        worth=coins(now.worth),
    )


def scene(now: views.ChartView) -> Report:
    if now.scene:
        yield say("{name:cap}: {text}", name=now.scene, text=Phrase(now.scene.text, rival=now.rival))


def choices(now: views.ChartView) -> Report:
    for choice in now.choices:
        if not choice.done:
            yield OfferLine(_choice(choice, now.rival), choice.offer)
    for boon, offer in now.shrine:
        yield OfferLine(_influence(boon), offer)


def ways(now: views.ChartView) -> Report:
    onward = {(stop.row, stop.lane): stop for stop in now.stops}
    for way in now.ways:
        beyond = (onward[now.row + 2, lane].kind for lane in onward[now.row + 1, way.lane].links)
        then = listed(dict.fromkeys(effects.stop_name(kind) for kind in beyond if kind))
        text = say(
            "On to: {stop}; then {then}." if then else "On to: {stop}.",
            stop=effects.stop_name(way.kind),
            then=then,
        )
        yield OfferLine(text, way.offer)
    yield OfferLine(
        joined(
            say("The way home is {chance} safe.", chance=percent(now.way_home.chance)),
            now.way_home_next
            and now.way_home_next.chance != now.way_home.chance
            and say("From the next row, {chance}.", chance=percent(now.way_home_next.chance)),
        ),
        now.home,
    )


def hold(game: Game) -> Report:
    if not (now := views.chart(game)):
        yield say("The hold is for voyages. At a landing you are paid on the spot.")
        return
    yield boat(now)
    yield from map(held, now.hold)


def held(one: views.HeldView) -> OfferLine:
    fish = fish_phrase(one.species, one.variant)
    return OfferLine(
        say("{fish:cap}, {weight}, worth {coins}.", fish=fish, weight=weight(one.grams), coins=one.price),
        one.offer,
    )


def _rows_ahead(now: views.ChartView) -> Report:
    for row, stops in groupby((stop for stop in now.stops if stop.row > now.row), lambda stop: stop.row):
        if seen := [_stop(stop, stop.kind) for stop in stops if stop.kind]:
            yield say("Row {row}: {stop}.", row=row, stop="; ".join(seen))


def _stop(stop: views.StopView, kind: StopKind) -> str:
    return say(
        "lane {lane}, {stop}, leads to {lanes}" if stop.links else "lane {lane}, {stop}",
        lane=stop.lane + 1,
        stop=effects.stop_name(kind),
        lanes=listed(str(lane + 1) for lane in stop.links),
    )


def _quarry(fish: Species, rod_holds_it: bool) -> str:
    return say(
        "At the end: {fish}." if rod_holds_it else "At the end: {fish}, who may be too heavy for your rod.",
        fish=fish,
    )


def _influence(one: Influence) -> str:
    curse = isinstance(one, Boon) and one.curse and say("Curse: {curse}", curse=say(one.curse))
    return joined(say("{name:cap}: {text}", name=one, text=say(one.text)), curse)


def _choice(choice: views.ChoiceView, rival: str) -> str:
    costs = [*([coins(choice.offer.price)] if choice.offer.price else []), *map(effects.change, choice.takes)]
    label = say(choice.label, rival=rival)
    return joined(
        label if label[-1] in ".!?…”" else f"{label}.",
        costs and say("Costs {price}.", price=listed(costs)),
        choice.trial and f"{effects.trial(choice.trial)}.",
        choice.success
        and say(
            "If you pass: {changes}." if choice.trial else "Brings: {changes}.",
            changes=_changes(choice.success),
        ),
        choice.failure and say("If you fail: {changes}.", changes=_changes(choice.failure)),
        choice.leads_on and say("It leads on to more."),
    )


def _changes(changes: Iterable[Change]) -> str:
    return listed(map(effects.change, changes))
