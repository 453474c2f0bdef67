"""The words for stats and for checks."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.catalog.words import Stat
from game.engine.events import Trial
from game.phrase import N_, Phrase
from game.text.amounts import listed, percent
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
    "hook": _Stat(N_("hook strength")),
    "pips": _Stat(N_("pips on the hook"), _PLAIN),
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
    "limit": _Stat(N_("weight limit")),
    "gaff": _Stat(N_("gaff reach"), _CENTIMETRES),
    "nerve": _Stat(N_("gain from a push")),
    "daring": _Stat(N_("odds of a push")),
    "second-chance": _Stat(N_("second chance at a push"), _PLAIN),
    "steady": _Stat(N_("nerve kept at a slip"), _PLAIN),
    "twice": _Stat(N_("second roll of a boon's dice"), _PLAIN),
    "dark": _Stat(N_("darkness"), _PLAIN),
    "moves": _Stat(N_("moves in a fight"), _PLAIN),
    "shadows": _Stat(N_("shadows at each ground"), _PLAIN),
    "flock": _Stat(N_("fish like those in the hold")),
    "quirky": _Stat(N_("fish with quirks")),
    "bait-take": _Stat(N_("odds of live bait")),
    "stamina": _Stat(N_("endurance")),
    "recovery": _Stat(N_("healing speed")),
    "stock": _Stat(N_("casts at each ground"), _PLAIN),
    "hold": _Stat(N_("hold space"), _PLAIN),
    "hull": _Stat(N_("hull"), _PLAIN),
    "stores": _Stat(N_("stores"), _PLAIN),
    "armour": _Stat(N_("hull armour"), _PLAIN),
    "pace": _Stat(N_("rowing speed")),
    "sight": _Stat(N_("stops in sight"), _PLAIN),
    "home": _Stat(N_("dice for home"), _PLAIN),
    "home-pips": _Stat(N_("on every die for home"), _PLAIN),
    "rerolls": _Stat(N_("free rerolls for home"), _PLAIN),
    "checks": _Stat(N_("on checks"), _PLAIN),
    "appetite": _Stat(N_("appetite")),
    "spare": _Stat(N_("fish saved from a wreck"), _PLAIN),
    "offers": _Stat(N_("boons on offer"), _PLAIN),
    "haggle": _Stat(N_("haggling")),
    "toll": _Stat(N_("tolls")),
}


def stat_name(which: Stat) -> str:
    return say(STATS[which].name)


def stat_value(which: Stat, amount: int) -> str:
    return say(STATS[which].unit, amount=amount)


def stat(which: Stat, amount: int) -> str:
    return say("{amount} {stat}", amount=stat_value(which, amount), stat=Phrase(STATS[which].name))


def stats(gives: Mapping[Stat, int]) -> str:
    return listed(stat(which, amount) for which, amount in gives.items() if amount)


def trial(check: Trial) -> str:
    return say(
        "{skill} {dice}, need {need}: {chance}",
        skill=check.ability,
        dice=f"{check.dice}{check.bonus:+}" if check.bonus else str(check.dice),
        need=check.need,
        chance=percent(check.chance),
    )
