"""What things do: stats, the effects of scenes and boons, checks, and the kinds of stop."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.catalog.base import Stat
from game.engine.events import Change, Trial
from game.engine.state.voyage import StopKind
from game.phrase import N_, Phrase
from game.text.amounts import duration, listed, percent
from game.text.language import say

_PERCENT, _PLAIN = N_("{amount:+}%"), N_("{amount:+}")
_METRES, _CENTIMETRES = N_("{amount:+} m"), N_("{amount:+} cm")


class _Stat(NamedTuple):
    name: str
    unit: str = _PERCENT


STATS: dict[Stat, _Stat] = {
    "bite": _Stat(N_("bite speed")),
    "twitch": _Stat(N_("twitch effect")),
    "size": _Stat(N_("fish weight")),
    "luck": _Stat(N_("shiny and golden fish")),
    "rare": _Stat(N_("rare fish")),
    "reach": _Stat(N_("casting reach"), _METRES),
    "accuracy": _Stat(N_("accuracy")),
    "calm": _Stat(N_("calm of wary fish")),
    "insight": _Stat(N_("eye for shadows"), _PLAIN),
    "window": _Stat(N_("time to strike")),
    "hook": _Stat(N_("hook hold")),
    "reel": _Stat(N_("reel speed")),
    "margin": _Stat(N_("line strength")),
    "pull": _Stat(N_("fish strength")),
    "tire": _Stat(N_("tiring of fish")),
    "tell": _Stat(N_("warning of moves")),
    "snag": _Stat(N_("time before a snag")),
    "heave": _Stat(N_("heave power")),
    "critical": _Stat(N_("critical heave chance")),
    "breath": _Stat(N_("breath"), _PLAIN),
    "wind": _Stat(N_("breath recovery")),
    "trance": _Stat(N_("head start on a trance"), _PLAIN),
    "limit": _Stat(N_("weight limit")),
    "spare-line": _Stat(N_("snaps forgiven"), _PLAIN),
    "gaff": _Stat(N_("gaff reach"), _CENTIMETRES),
    "clean": _Stat(N_("clean fight bonus")),
    "stamina": _Stat(N_("endurance")),
    "recovery": _Stat(N_("healing speed")),
    "stock": _Stat(N_("fish at each ground"), _PLAIN),
    "hold": _Stat(N_("hold space"), _PLAIN),
    "hull": _Stat(N_("hull"), _PLAIN),
    "stores": _Stat(N_("stores"), _PLAIN),
    "armour": _Stat(N_("hull armour"), _PLAIN),
    "pace": _Stat(N_("rowing speed")),
    "sight": _Stat(N_("rows in sight"), _PLAIN),
    "home": _Stat(N_("on the way home"), _PLAIN),
    "checks": _Stat(N_("on checks"), _PLAIN),
    "edge": _Stat(N_("spare die on checks"), _PLAIN),
    "appetite": _Stat(N_("appetite")),
    "fray": _Stat(N_("line wear")),
    "spare": _Stat(N_("fish saved from a wreck"), _PLAIN),
    "offers": _Stat(N_("boons on offer"), _PLAIN),
    "haggle": _Stat(N_("haggling")),
    "sleepless": _Stat(N_("sleeplessness"), _PLAIN),
}

# {amount} is a signed number or a range; {count}, its far end, chooses the plural.
_AMOUNTS = {
    "hull": N_("{amount} hull"),
    "stores": N_("{amount} {count:store|stores}"),
    "bandages": N_("{amount} {count:bandage|bandages}"),
    "wear": N_("{amount}% line wear"),
    "coins": N_("{amount} {count:coin|coins} of salvage"),
    "fish": N_("{amount} {count:fish|fish}"),
    "best-fish": N_("{amount} of your best fish"),
    "stock": N_("{amount} {count:fish|fish} to cast at"),
    "spirits": N_("{amount} spirits"),
    "reveal": N_("{amount} {count:row|rows} in sight"),
    "bearings": N_("{amount} on the way home"),
    "distance": N_("{amount} cm of line out"),
    "breath": N_("{amount} breath"),
}
_THOUSANDTHS = {
    "fatigue": N_("{amount}% fatigue"),
    "fish-stamina": N_("{amount}% of the fish's stamina"),
    "hook-hold": N_("{amount}% hook hold"),
    "tension": N_("{amount}% tension"),
}
_TIMES = {"minutes": N_("{time} gone"), "swim": N_("{time} in the water")}
_ENTRIES = {
    "boon": N_("boon: {entry}"),
    "condition": N_("condition: {entry}"),
    "cure": N_("cures: {entry}"),
    "material": N_("salvage: {entry}"),
    "admit": N_("membership: {entry}"),
}
_BARE = {
    "rumour": N_("a rumour"),
    "sleep": N_("a night's sleep"),
    "cook": N_("your cheapest fish cooked into stores"),
    "mend": N_("the hull patched"),
    "boon": N_("a boon"),
    "cure": N_("every ailment cured"),
    "material": N_("a piece of salvage"),
}
_LESS_IS_BETTER = {"wear", "minutes", "swim", "fatigue", "fish-stamina", "tension", "distance"}

_STOPS: dict[StopKind, tuple[str, str]] = {
    "ground": (N_("Fishing ground"), N_("A limited stock of fish, some found nowhere else.")),
    "hazard": (N_("Hazard"), N_("Bad water. You see the odds before you choose a way through.")),
    "wreck": (N_("Sunken boat"), N_("Salvage, for those who dive or pick locks.")),
    "encounter": (N_("Encounter"), N_("Someone, or something, wants a word.")),
    "camp": (N_("Camp"), N_("Dry land: sleep, cook or mend the boat.")),
    "peddler": (N_("Peddler"), N_("Stores, bandages and rumours, at a price.")),
    "shrine": (N_("Shrine"), N_("Pick a boon. It lasts the voyage.")),
    "lair": (N_("Lair"), N_("The named fish of this water, and a long fight.")),
}


def stat_name(which: Stat) -> str:
    return say(STATS[which].name)


def stat_value(which: Stat, amount: int) -> str:
    return say(STATS[which].unit, amount=amount)


def stat(which: Stat, amount: int) -> str:
    return say("{amount} {stat}", amount=stat_value(which, amount), stat=Phrase(STATS[which].name))


def stats(gives: Mapping[Stat, int]) -> str:
    return listed(stat(which, amount) for which, amount in gives.items() if amount)


def change(what: Change) -> str:
    """A few words for a list: "-1 to -3 hull", "boon: Live bait"."""
    effect = what.effect
    if what.entry:
        return say(_ENTRIES[effect], entry=what.entry)
    if effect in _BARE:
        return say(_BARE[effect])
    near, far = sorted((what.low, what.high), key=abs)
    if effect in _TIMES:
        return say(_TIMES[effect], time=_span(duration(near), duration(far)))
    if effect in _THOUSANDTHS:
        return say(_THOUSANDTHS[effect], amount=_span(f"{round(near / 10):+}", f"{round(far / 10):+}"))
    span = _span(say(_PLAIN, amount=near), say(_PLAIN, amount=far))
    return say(_AMOUNTS[effect], amount=span, count=abs(far))


def is_welcome(what: Change) -> bool:
    if what.effect in _BARE or what.entry:
        return what.effect != "condition"
    total = what.low + what.high
    return total <= 0 if what.effect in _LESS_IS_BETTER else total >= 0


def trial(check: Trial) -> str:
    return say(
        "{skill} {dice}, need {need}: {chance}",
        skill=check.ability,
        dice=f"{check.dice}{check.bonus:+}" if check.bonus else str(check.dice),
        need=check.need,
        chance=percent(check.chance),
    )


def stop_name(kind: StopKind) -> str:
    return say(_STOPS[kind][0])


def stop_text(kind: StopKind) -> str:
    return say(_STOPS[kind][1])


def _span(near: str, far: str) -> str:
    return near if near == far else say("{least} to {most}", least=near, most=far)
