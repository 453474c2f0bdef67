"""The next toll, as it stands beside the chart and under the water."""

from game.engine.views import TollView
from game.pages.facts import Alert, Fact
from game.pages.words import Gauge, Sign, Words, gold, good, labelled, out_of, quiet, toned
from game.phrase import Phrase
from game.text.language import say


def gauge(due: TollView, bar: int = 0) -> Words:
    """The purse and the hold together, against the toll."""
    means = due.purse + due.takings
    filled = Gauge(min(means, due.toll), due.toll, bar, "great" if due.short else "good", thick=True)
    figures = toned(out_of(means, due.toll), "bright")
    return labelled(say("Toll"), (filled, Sign(" " if bar else ""), figures, Sign("  ", ", "), standing(due)))


def standing(due: TollView) -> Words:
    if due.short:
        return gold(Phrase("{coins} to find", coins=due.short))
    return good(Phrase("{coins} to spare", coins=due.purse + due.takings - due.toll))


def leg_number(due: TollView) -> Words:
    return quiet(Phrase("Leg {leg} of {legs}", leg=due.leg, legs=due.legs))


def verdict(due: TollView) -> Fact:
    """What reaching the lock now would mean."""
    if due.short:
        return Alert(
            Phrase("You are {coins} short of the toll. The expedition would end here.", coins=due.short)
        )
    return labelled(say("Toll"), standing(due))
