"""Greed: the badge's second side, the nerve that it wins, quirks, live bait, and a catch's reckoning."""

from game.engine.catalog import Quirk
from game.engine.views import BaitView, FightView, PushView
from game.pages.words import (
    DOT,
    Gauge,
    Ink,
    Sign,
    Toned,
    Words,
    bad,
    gold,
    joined,
    named,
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


def dare_badge(fight: FightView, dare: PushView) -> tuple[str, Ink]:
    """What greed would pay and risk, in a few cells. The words say what the colour does."""
    # At the most nerve, or with a fish dragged out, the same figure again would read as a gain.
    pay = f"×{amounts.hundredths(100 + fight.nerve + dare.nerve)}" if dare.nerve else "+0"
    if dare.fatal:
        return say("{pay}  {risk}% LOST", pay=pay, risk=dare.risk), "bad"
    ink: Ink = "good" if dare.risk <= _FAIR_RISK else "great" if dare.risk <= _LONG_RISK else "bad"
    return say("{pay}  risk {risk}%", pay=pay, risk=dare.risk), ink


def dare_aloud(fight: FightView, dare: PushView, command: str) -> Words:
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
        most=offer.worth,
    )


def _consequences(fight: FightView, dare: PushView) -> list[Words]:
    parts: list[Words] = []
    if dare.fatal:
        parts.append(bad(say("a slip loses the fish")))
    elif dare.tear:
        parts.append(quiet(say("a slip: hook −{share}%", share=dare.tear // 10)))
    return parts
