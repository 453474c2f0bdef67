"""How an expedition went, leg by leg, and where it was won or lost."""

from collections.abc import Iterator, Sequence

from game.engine import events, views
from game.engine.catalog import Catalog
from game.engine.game import Game
from game.engine.state.expedition import ExpeditionEnding, ExpeditionRecord, Leg
from game.engine.state.world import TICKS_A_SECOND
from game.pages.expedition.route import RouteMap
from game.pages.facts import Fact, Figures
from game.pages.voyage.boat import boon_name
from game.pages.words import DOT, Sign, Toned, Words, bad, gold, good, joined, named, names, quiet, toned
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say

_HEADLINES: dict[ExpeditionEnding, str] = {
    "won": N_("{name} landed {fish:acc} and paid the last toll. The expedition is won!"),
    "short": N_("{name} was {coins} short at the lock of {water:gen}."),
    "beaten": N_("{name} did not land {fish:acc}, and the last lock stayed shut."),
    "wrecked": N_("{name} was wrecked on {water}, and swam for it."),
    "drowned": N_("{name} was wrecked on {water}, and did not come home."),
    "abandoned": N_("{name} gave up the expedition on {water}."),
}
_ROWED_ON = N_("{name} won, and then paid {count} {count:toll|tolls} off the chart.")
_EARNERS = 3


def headline(catalog: Catalog, name: str, record: ExpeditionRecord) -> Toned:
    last = record.legs[-1]
    told = say(
        _ROWED_ON if record.legs[record.length :] else _HEADLINES[record.ending],
        name=name,
        water=catalog.waters[last.water],
        fish=catalog.named_fish(last.water)[0],
        coins=last.toll - last.takings,
        count=record.beyond,
    )
    return Toned(told, "great" if record.ending == "won" else "bad", bold=True)


def route_map(catalog: Catalog, record: ExpeditionRecord) -> RouteMap:
    charted = list(zip(catalog.waters, catalog.rules.expedition.tolls, strict=True))[: record.length]
    legs = (*((leg.water, leg.toll) for leg in record.legs), *charted[len(record.legs) :])
    along = len(record.legs) - (0.01 if record.ending in ("won", "short", "beaten") else 0.5)
    return RouteMap(legs, record.locks + record.beyond, along, lost=not record.legs[-1].paid)


def account(catalog: Catalog, record: ExpeditionRecord, lent: bool) -> Iterator[Fact]:
    columns = ["", say("Hardship"), say("Fish"), say("Takings"), say("Toll"), ""]
    yield Figures([_row(catalog, leg) for leg in record.legs], range(2, 6), columns)
    yield ""
    yield joined([reward(catalog, record, lent), _best(catalog, record)], DOT)
    earners = sorted((one for one in record.credits if one.coins > 0), key=lambda one: -one.coins)
    yield joined(
        (
            (boon_name(catalog, catalog.recorded("boons", one.boon)), " ", amounts.number(one.coins))
            for one in earners[:_EARNERS]
        ),
        Sign("  ", ", "),
    )


def reward(catalog: Catalog, record: ExpeditionRecord, lent: bool) -> Words:
    """Give the prize, or a lent angler's score, with the time and the terms."""
    pay = Phrase(
        "Score: {coins}" if lent else "Prize: {coins}", coins=record.takings if lent else record.prize
    )
    time, tide = amounts.play_time(record.seconds * TICKS_A_SECOND), say("tide {tide}", tide=record.tide)
    charter = named(catalog.recorded("charters", record.charter)) if record.charter else ""
    return joined([Toned(pay, "great", bold=True), time, tide, charter], DOT)


def _best(catalog: Catalog, record: ExpeditionRecord) -> Words:
    if not (best := record.best):
        return ""
    fish = amounts.fish_phrase(catalog.species[best.species], catalog.variants.get(best.variant or ""))
    return Phrase("best: {fish}, {coins}", fish=fish, coins=best.price)


def opened(game: Game, happened: Sequence[events.Event]) -> Iterator[Phrase]:
    """List what the end of an expedition has just opened for a career."""
    tides, feats = list(game.catalog.tides.values()), views.journal(game).feats
    for event in happened:
        match event:
            case events.ExpeditionEnded(record, tide_won=True) if record.tide < len(tides):
                yield Phrase(
                    "Tide {number} is open. {tide}", number=record.tide + 1, tide=tides[record.tide].words
                )
            case events.FeatEarned(feat):
                if things := next(one.opens for one in feats if one.feat.id == feat.id):
                    yield Phrase("The feat “{feat}” opens: {things}.", feat=feat, things=names(things))
                else:
                    yield Phrase("Feat earned: {feat}. {text}", feat=feat, text=Phrase(feat.text))


def _row(catalog: Catalog, leg: Leg) -> list[Words]:
    with_named = Sign(toned(" ●", "rare"), say(", with the named fish"))
    margin = amounts.number(abs(leg.takings - leg.toll))
    if leg.paid:
        verdict = good(say("{coins} to spare", coins=margin))
    else:
        verdict = bad(say("{coins} short", coins=margin) if leg.takings < leg.toll else say("unpaid"))
    return [
        named(catalog.waters[leg.water]),
        named(catalog.recorded("hardships", leg.hardship)) if leg.hardship else "",
        (str(leg.landed), with_named if leg.named_landed else Sign(quiet(" ○"))),
        gold(amounts.number(leg.takings)),
        amounts.number(leg.toll),
        verdict,
    ]
