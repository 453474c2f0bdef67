"""What a bot expects of the fish to come, from experience, for weighing a boon."""

from typing import NamedTuple, assert_never

from game.engine.catalog.words import Measure, Situation, Stat, TriggerPoint


class Tactic(NamedTuple):
    """A way of answering fish: a few fights, of "safe", "push" and "slip". The last is a named fish's."""

    fights: tuple[tuple[str, ...], ...]


def _tactic(*fights: str) -> Tactic:
    return Tactic(tuple(tuple(fight.split()) for fight in fights))


CAREFUL = _tactic("safe safe safe", "safe safe safe safe", "safe safe safe safe safe", "safe " * 12)
MIXED = _tactic(
    "safe push safe",
    "push safe safe push safe",
    "safe push slip safe",
    "safe safe push safe",
    "push safe safe " * 3 + "slip safe safe",
)
BOLD = _tactic(
    "push push safe",
    "push slip push safe",
    "push slip safe safe",
    "push push push safe slip",
    "push safe push safe slip safe " * 2,
)
PUSH = 140  # hundredths, as a rule
NAMED_SHARE = 0.12  # of the plain worth of a hold
FISH_AHEAD = 7  # on a later leg, whose hold starts empty


def likelihood(situation: Situation, chosen: bool) -> int:
    """Give the % of fish for which a situation holds. Some can be `chosen` by casting at the right shadow."""
    match situation:
        case "day" | "night" | "deep" | "laden" | "heavy" | "fresh" | "near" | "far" | "nervy":
            return 50
        case "rain" | "damaged" | "afflicted" | "puzzle" | "opening":
            return 20
        case "fog" | "baited":
            return 7
        case "first-cast":
            return 35
        case "quirky" | "unhurried":
            return 60
        case "new-kind":
            return 80 if chosen else 60
        case "rare" | "tempted" | "biggest" | "common":
            return 45 if chosen else 30
        case "same-kind":
            return 25 if chosen else 12
        case "timid" | "scarred" | "loose" | "named":
            return 0  # the tactic decides these
    assert_never(situation)


def usual_count(measure: Measure, fish: int, chosen: bool) -> int:
    """Give what a measure comes to with so many fish in the hold."""
    match measure:
        case "fish":
            return fish
        case "kinds":
            return (2 * fish + 2) // 3
        case "alike":
            return fish // (4 if chosen else 7)
        case "depth":
            return 1 + fish * 2 // 3
        case "planks":
            return 7
        case "stores" | "shadows" | "pips":
            return 3
        case "streak" | "twitches" | "quirks" | "barred":
            return 1
        case "metres":
            return 14
        case "grown" | "safes" | "pushes":
            return 0  # the build and the tactic decide these
    assert_never(measure)


# For the rules that are not in the price: what a point of a stat, or one of an effect, adds to a catch, in %.
# A test fails if a boon uses a stat, an effect or a trigger point that is missing here.
STAT_WORTH: dict[Stat, float] = {
    **dict.fromkeys(("moves", "steady", "twice", "dark", "limit"), 0),  # the forecast plays these out
    "size": 0.8,
    "stock": 22,
    "shadows": 5,
    "insight": 0.004,
    "flock": 0.01,
    "pips": 6,
    "hold": 1.5,
    "home": 3,
    "second-chance": 45,
}
EFFECT_WORTH = {
    "hold-price": 3.0,
    "twin": 0.7,
    "rarer": 14.0,
    "hull": 12.0,
    "fish": 30.0,
    "shiny": 80.0,
    "golden": 320.0,
}
TIMES_A_FISH: dict[TriggerPoint, float] = {
    "hooked": 1,
    "landed": 1,
    "arrive": 0.7,
    "ground": 0.3,
    "skipped": 0.08,
    "six": 0.4,
}
RISK_WORTH = 1.2  # % for each point less, and each push of the tactic
TEAR_WORTH = 8
FRAY_WORTH = 40  # it forces bad pushes, and loses named fish
