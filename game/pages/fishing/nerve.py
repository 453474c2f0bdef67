"""Greed: the badge's second side, the nerve that it wins, quirks, live bait, and a catch's reckoning."""

from collections.abc import Sequence
from math import prod

from game.engine.catalog import Boon, Quirk, Variant
from game.engine.events import Term
from game.engine.views import BaitView, DareView, FightView
from game.pages.words import (
    DOT,
    Gauge,
    Ink,
    Sign,
    Toned,
    Words,
    bad,
    gold,
    good,
    joined,
    named,
    names,
    quiet,
    toned,
)
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say

_FAIR_RISK, _LONG_RISK = 15, 35  # %, for the badge's colour
_GAUGE = 10  # cells
_TERMS = {
    "nerve": N_("nerve"),
    "far": N_("far"),
    "clean": N_("clean"),
    "rest": N_("the rest"),
}


def dare_badge(fight: FightView, dare: DareView) -> tuple[str, Ink]:
    """What greed would pay and risk, in a few cells. The words say what the colour does."""
    # At the most nerve, or with a fish dragged out, the same figure again would read as a gain.
    pay = f"×{amounts.hundredths(100 + fight.nerve + dare.nerve)}" if dare.nerve else "+0"
    if dare.fatal:
        return say("{pay}  {risk}% LOST", pay=pay, risk=dare.risk), "bad"
    ink: Ink = "good" if dare.risk <= _FAIR_RISK else "great" if dare.risk <= _LONG_RISK else "bad"
    return say("{pay}  risk {risk}%", pay=pay, risk=dare.risk), ink


def dare_aloud(fight: FightView, dare: DareView, command: str) -> Words:
    pay = amounts.hundredths(dare.nerve)
    words = (
        N_("Greedy: {command}, for +{pay} nerve, risk {risk}%")
        if dare.nerve
        else N_("Greedy: {command}, for no more nerve, risk {risk}%")
    )
    offer = say(words, command=command, pay=pay, risk=dare.risk)
    return joined([offer, *_consequences(fight, dare)], ", ")


def stakes(fight: FightView, price: int, most: int, news: Words = "", bar: int = _GAUGE) -> Words:
    """The price with its nerve, and what the greedy answer would do to them."""
    nerve = Phrase("nerve ×{times}", times=amounts.hundredths(100 + fight.nerve))
    gauge = Gauge(fight.nerve, most, bar, "great", thick=True), " ", toned(nerve, "quiet", times="great")
    parts: list[Words] = [(gold(amounts.coins(price)), Sign("  ", ", "), gauge) if price else gauge]
    if fight.toll:
        toll = say("it asks {nerve}", nerve=amounts.hundredths(fight.toll))
        parts.append(good(f"{toll} ✓") if fight.nerve >= fight.toll else bad(f"{toll}!"))
    if news:
        parts.append(news)
    elif fight.dare and fight.dare.possible:
        parts += _consequences(fight, fight.dare)
    return joined(parts, DOT)


def quirk(one: Quirk, in_doubt: bool = False) -> Words:
    ink: Ink = "bright" if in_doubt else "plain"
    return Toned(f"{named(one)}: ", "rare", bold=in_doubt), Toned(say(one.text), ink, bold=in_doubt)


def lamp(fight: FightView) -> str:
    """All that is seen of a move made in the dark."""
    if fight.sound in ("left", "right"):
        return say("Her lamp swings right.") if fight.sound == "left" else say("Her lamp swings left.")
    return say("Her lamp sinks.")


def bait(offer: BaitView) -> Phrase:
    """The stake has its nerve in it, so the prize is given from no nerve to the most."""
    return Phrase(
        "stake {coins}: {chance}% for {worth}–{most} by nerve",
        coins=offer.stake,
        chance=offer.chance,
        worth=offer.worth,
        most=offer.most,
    )


def reckoning(base: int, terms: Sequence[Term], price: int | None) -> Words:
    """A catch's price, term by term. Without a `price`, the sum is still being told."""
    parts: list[Words] = [toned(amounts.number(base), "bright")]
    for term in terms:
        name = say(_TERMS[term.source]) if isinstance(term.source, str) else say(term.source.name)
        ink: Ink = "bad" if term.percent < 100 else "quiet" if isinstance(term.source, str) else "rare"
        parts += [quiet(" × "), toned(amounts.hundredths(term.percent), "bright"), " ", toned(name, ink)]
    if price is not None:
        parts += [quiet(" = "), Toned(amounts.number(price), "great", bold=True)]
    return tuple(parts)


def largest_terms(terms: Sequence[Term], count: int) -> list[Term]:
    """So many of the terms, in their order, and one for the product of the rest.

    Nerve and boons are the last to be left out, since they are the angler's own doing.
    So is a term that doubles the price: without it the sum makes no sense.
    """

    def weight(term: Term) -> tuple[bool, int]:
        own = term.source == "nerve" or isinstance(term.source, Boon | Variant)
        return own or term.percent >= 200, abs(term.percent - 100)

    kept = sorted(terms, key=weight, reverse=True)[:count]
    rest = [term.percent / 100 for term in terms if term not in kept]
    return [term for term in terms if term in kept] + (
        [Term("rest", round(100 * prod(rest)))] if rest else []
    )


def _consequences(fight: FightView, dare: DareView) -> list[Words]:
    parts: list[Words] = []
    if dare.fatal:
        parts.append(bad(say("a slip loses the fish")))
    elif dare.tear:
        parts.append(quiet(say("a slip: hook −{share}%", share=dare.tear // 10)))
    if dare.sets and fight.hold < 1000:
        parts.append(good(say("sets it +{share}%", share=dare.sets // 10)))
    if dare.techniques:
        parts.append(toned(names(dare.techniques), "rare"))
    return parts
