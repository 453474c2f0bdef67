"""How an expedition went, leg by leg, and where it was won or lost."""

from collections.abc import Iterator

from game.engine.catalog import Catalog
from game.engine.state.expedition import ExpeditionEnding, ExpeditionRecord, Leg
from game.engine.state.world import TICKS_A_SECOND
from game.pages.expedition.lock import ERRANDS
from game.pages.expedition.route import RouteMap
from game.pages.facts import Fact, Figures
from game.pages.voyage.boat import boon_ink
from game.pages.words import DOT, Sign, Toned, Words, bad, gold, good, joined, named, quiet, toned
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say

_HEADLINES: dict[ExpeditionEnding, str] = {
    "won": N_("{name} paid the last toll, with {coins} to spare."),
    "short": N_("{name} was {coins} short at the lock of {water:gen}."),
    "wrecked": N_("{name} was wrecked on {water}, and swam for it."),
    "drowned": N_("{name} was wrecked on {water}, and did not come home."),
    "abandoned": N_("{name} gave up the expedition on {water}."),
}
_EARNERS = 3


def headline(catalog: Catalog, name: str, record: ExpeditionRecord) -> Toned:
    last = record.legs[-1]
    margin = abs(last.purse + last.takings - last.toll)
    told = say(_HEADLINES[record.ending], name=name, water=catalog.waters[last.water], coins=margin)
    return Toned(told, "great" if record.ending == "won" else "bad", bold=True)


def route_map(catalog: Catalog, record: ExpeditionRecord) -> RouteMap:
    tolls = [*(leg.toll for leg in record.legs), *catalog.rules.expedition.tolls[len(record.legs) :]]
    along = len(record.legs) - (0.01 if record.ending in ("won", "short") else 0.5)
    legs = tuple(zip(list(catalog.waters)[: record.length], tolls, strict=False))
    return RouteMap(legs, record.locks, along, lost=record.ending != "won")


def account(catalog: Catalog, record: ExpeditionRecord, lent: bool) -> Iterator[Fact]:
    """A lent angler has a score in place of a prize."""
    columns = ["", say("Fish"), say("Purse"), say("Takings"), say("Toll"), say("Errands")]
    yield Figures([_row(catalog, leg) for leg in record.legs], range(1, 5), columns)
    yield ""
    pay = (
        Phrase("Score: {coins}", coins=record.takings)
        if lent
        else Phrase("Prize: {coins}", coins=record.prize)
    )
    time = amounts.play_time(record.seconds * TICKS_A_SECOND)
    terms = [
        say("tide {tide}", tide=record.tide),
        named(catalog.recorded("charters", record.charter)) if record.charter else "",
    ]
    yield joined([Toned(pay, "great", bold=True), time, *terms, _best(catalog, record)], DOT)
    if earners := sorted((one for one in record.credits if one.coins > 0), key=lambda one: -one.coins):
        boons = ((catalog.recorded("boons", one.boon), one.coins) for one in earners[:_EARNERS])
        yield joined(
            (
                (
                    toned(f"◆ {named(boon)} ", boon_ink(catalog, boon)),
                    amounts.number(coins),
                )
                for boon, coins in boons
            ),
            Sign("  ", ", "),
        )


def _row(catalog: Catalog, leg: Leg) -> list[Words]:
    fish = (
        str(leg.landed),
        Sign(toned(" ●", "rare"), say(", with the named fish")) if leg.named_landed else Sign(quiet(" ○")),
    )
    toll = amounts.number(leg.toll)
    return [
        named(catalog.waters[leg.water]),
        fish,
        amounts.number(leg.purse),
        gold(amounts.number(leg.takings)),
        good(toll) if leg.paid else bad(say("{toll} unpaid", toll=leg.toll)),
        quiet(amounts.listed(say(ERRANDS[errand]).lower() for errand in leg.errands)),
    ]


def _best(catalog: Catalog, record: ExpeditionRecord) -> Words:
    if not (best := record.best):
        return ""
    fish = amounts.fish_phrase(catalog.species[best.species], catalog.variants.get(best.variant or ""))
    return Phrase("best: {fish}, {coins}", fish=fish, coins=best.price)
