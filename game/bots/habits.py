"""What a bot expects of a fish on a voyage, and what it reckons things are worth, from experience."""

from game.engine.catalog import Water
from game.engine.catalog.words import Situation, Stat, TriggerPoint

FISH_A_ROW = 1.7
REACHES_CLEARED = 2.0
_TICKS_A_MOVE = 42

# The share of fish for which a situation holds. For any other it is a half.
LIKELY: dict[Situation, float] = {
    "day": 0.6,
    "night": 0.4,
    "fair": 0.65,
    "named": 0.07,
    "rare": 0.4,
    "cheap": 0.25,
    "baited": 0.1,
    "gleaming": 0.08,
    "tempted": 0.35,
    "new-kind": 0.55,
    "scarred": 0.25,
    "loose": 0.1,
    "first-cast": 0.32,
    "last-cast": 0.32,
}

# What one point of a stat adds to a catch, in %.
STAT_WORTH: dict[Stat, float] = {
    "size": 0.9,
    "nerve": 0.25,
    "most-nerve": 0.03,
    "daring": 0.5,
    "reel": 0.05,
    "rare": 0.08,
    "luck": 0.04,
    "quirky": 0.1,
    "bait-take": 0.25,
    "breath": 4,
    "home": 1.5,
    "rerolls": 1,
    "checks": 1,
    "edge": 2,
    "offers": 3,
    "stock": 18,
    "appetite": -0.03,
    "fray": -0.03,
}

# What one unit of an effect adds to a catch, in %.
EFFECT_WORTH = {"pay": 1.0, "nerve": 0.5, "twin": 0.9, "rarer": 12.0, "stock": 60.0, "hull": 8.0}

# How much more of each stuff a fish will bring, once the picks to come have found makers of it.
HOPED_FOR: dict[Stuff, float] = {"flow": 2.0, "strain": 3.0, "stillness": 2.0, "planks": 0.7, "luck": 1.2}


def rates(water: Water, twitches: bool) -> list[dict[TriggerPoint, float]]:
    """How often each trigger point comes for one fish: up to the strike, in the fight, and at its end."""
    moves = water.drag / _TICKS_A_MOVE
    before: dict[TriggerPoint, float] = {"arrive": 0.55, "ground": 0.3, "boon": 0.35, "skipped": 0.03}
    before |= {"passed": 0.1, "failed": 0.06, "baited": 0.1, "nibble": 1.0, "hooked": 1.0}
    before |= {"twitch": 1.8, "unhurried": 0.1} if twitches else {"unhurried": 1.0}
    during: dict[TriggerPoint, float] = {"surge": 0.15 * moves, "run": 0.13 * moves, "leap": 0.5}
    during |= {"perfect": 0.9 * moves, "dared": 1.9 + 0.08 * moves, "heave": 0.6 + 0.17 * moves}
    during["slipped"] = 0.1 + 0.02 * moves
    return [before, during, {"landed": 0.95, "clean": 0.72, "lost": 0.05, "fished": 0.3}]
