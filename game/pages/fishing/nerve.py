"""What a fight puts at stake: the push, the hook's pips, quirks and live bait."""

from game.engine.catalog import Quirk
from game.engine.views import BaitView, FightView, OutcomesView, PushView
from game.pages.words import Ink, Sign, Toned, Words, bad, joined, named, pips, quiet, toned
from game.phrase import Phrase
from game.text import amounts
from game.text.language import say

_FAIR_RISK, _LONG_RISK = 15, 35  # %, for the badge's colour


def push_badge(push: PushView) -> tuple[str, Ink]:
    """Word what a push would gain and risk, in a few cells. The words say what the colour does."""
    times = amounts.hundredths(push.times)
    if push.fatal:
        return say("PUSH ×{times}  {risk}% to lose it", times=times, risk=push.risk), "bad"
    ink: Ink = "good" if push.risk <= _FAIR_RISK else "great" if push.risk <= _LONG_RISK else "bad"
    return say("PUSH ×{times}  risk {risk}%", times=times, risk=push.risk), ink


def push_aloud(fight: FightView, push: PushView, command: str) -> Words:
    times = amounts.hundredths(push.times)
    offer = say("Push: {command}, for ×{times}, risk {risk}%", command=command, times=times, risk=push.risk)
    return joined([offer, push_terms(fight, push)], ", ")


def push_terms(fight: FightView, push: PushView) -> Words:
    """Say what this push does to the hook, unless it is the usual pip for a slip."""
    if push.fatal:
        return bad(say("a slip loses the fish"))
    if push.tear > 1:
        return bad(say("a slip takes {count} {count:pip|pips}", count=push.tear))
    if push.sets and fight.grip < fight.most_grip:
        return toned(say("a push wins back {count} {count:pip|pips}", count=push.sets), "good")
    return "" if push.tear else toned(say("a slip takes no pip"), "good")


def safe_cost(fight: FightView) -> str:
    """Say what the safe answer costs, while it is still to be given."""
    if not fight.frays or fight.judged:
        return ""
    if fight.frays >= fight.grip:
        return say("loses it")
    return say("costs {count} {count:pip|pips}", count=fight.frays)


def hook(fight: FightView) -> Words:
    ink: Ink = "bad" if fight.grip <= 1 else "good"
    why = (Sign(" ", ", "), bad(say("too heavy for your rod"))) if fight.desperate else ""
    return quiet(f"{say('Hook')} "), toned(pips(fight.grip, fight.most_grip), ink), why


def outcomes(fetched: OutcomesView | None) -> Words:
    if not fetched:
        return ""
    words = Phrase(
        "safe {safe}, push {pushed}, slip {slipped}",
        safe=fetched.safe,
        pushed=fetched.pushed,
        slipped=fetched.slipped,
    )
    return quiet(words)


def quirk(one: Quirk, in_doubt: bool = False) -> Words:
    ink: Ink = "bright" if in_doubt else "plain"
    return Toned(f"{named(one)}: ", "rare", bold=in_doubt), Toned(say(one.text), ink, bold=in_doubt)


def quirks_by_bearing(fight: FightView) -> list[Quirk]:
    """List a fish's quirks, with those that bear on its present move first."""

    def bears(one: Quirk) -> tuple[bool, bool]:
        moves = [bend.moves for bend in one.bends]
        return any(fight.move.id in each for each in moves), () in moves

    return sorted(fight.quirks, key=bears, reverse=True)


def lamp(fight: FightView) -> str:
    """Tell all that is seen of a move made in the dark."""
    if fight.sound in ("left", "right"):
        return say("Her lamp swings right.") if fight.sound == "left" else say("Her lamp swings left.")
    return say("Her lamp sinks.")


def bait(offer: BaitView) -> Phrase:
    return Phrase(
        "stake {coins}: {chance}% to win {worth} × nerve",
        coins=offer.stake,
        chance=offer.chance,
        worth=offer.worth,
    )
