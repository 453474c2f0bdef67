"""The next toll and its leg's hardship, as they stand beside the chart and under the water."""

from game.engine.catalog.voyage import Hardship
from game.engine.views import TollView
from game.pages.facts import Alert, Fact
from game.pages.words import Gauge, Sign, Words, bad, gold, good, labelled, named, out_of, quiet, toned
from game.phrase import Phrase
from game.text.language import say


def gauge(due: TollView, bar: int = 0) -> Words:
    """Set the hold against the toll. The purse pays none of it."""
    filled = Gauge(min(due.takings, due.toll), due.toll, bar, "great" if due.short else "good", thick=True)
    figures = toned(out_of(due.takings, due.toll), "bright")
    return labelled(say("Toll"), (filled, Sign(" " if bar else ""), figures, Sign("  ", ", "), standing(due)))


def standing(due: TollView) -> Words:
    if due.short:
        return gold(Phrase("{coins} to find", coins=due.short))
    return good(Phrase("{coins} to spare", coins=due.takings - due.toll))


def leg_number(due: TollView) -> Words:
    if due.beyond:
        return quiet(Phrase("Leg {leg}, off the chart", leg=due.leg))
    return quiet(Phrase("Leg {leg} of {legs}", leg=due.leg, legs=due.legs))


def hardship(rule: Hardship | None) -> Words:
    """Name a leg's hardship, and say what it does."""
    return (bad(f"{named(rule)}: "), rule.words) if rule else ""


def verdict(due: TollView) -> Fact:
    """Say what reaching the lock now would mean."""
    if due.must_land and not due.landed:
        return Alert(Phrase("The last named fish is not landed. The expedition would end here."))
    if due.short:
        return Alert(
            Phrase("You are {coins} short of the toll. The expedition would end here.", coins=due.short)
        )
    return labelled(say("Toll"), standing(due))
