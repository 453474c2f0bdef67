"""The sizes that stats set, and the `when` and `per` that modifiers and triggers ask about."""

from game.engine.arithmetic import raised
from game.engine.catalog import Boon, Catalog, Influence
from game.engine.catalog.base import Measure, Situation, Stats
from game.engine.daytime import is_night
from game.engine.state import State

_LONGEST_STREAK = 5
_NERVY = 50


def rod_limit(catalog: Catalog, state: State, stats: Stats) -> int:
    return raised(catalog.rods[state.angler.rod].limit[state.angler.rod_level - 1], stats["limit"])


def hull_size(catalog: Catalog, state: State, stats: Stats) -> int:
    refit = state.voyage.refit if state.voyage else state.boat.refit
    return max(1, catalog.rules.voyage.hull + stats["hull"] + refit)


def hold_size(catalog: Catalog, stats: Stats) -> int:
    return max(1, catalog.rules.voyage.hold + stats["hold"])


def holds(catalog: Catalog, state: State, stats: Stats, situation: Situation | None) -> bool:
    voyage, fight = state.voyage, state.fishing.fight
    match situation:
        case None:
            return True
        case "day" | "night":
            return is_night(catalog, state.clock.minute) == (situation == "night")
        case "rain":
            return state.clock.weather in ("rain", "storm")
        case "fog":
            return state.clock.weather == "fog"
        case "fair":
            return state.clock.weather in ("clear", "cloud")
        case "deep":
            return voyage is not None and 2 * len(voyage.path) > voyage.stops[-1].row
        case "damaged":
            return voyage is not None and 2 * voyage.damage >= hull_size(catalog, state, stats)
        case "laden":
            return voyage is not None and 2 * len(voyage.hold) >= hold_size(catalog, stats)
        case "heavy":
            heavy = rod_limit(catalog, state, stats) * catalog.rules.fight.heavy
            return fight is not None and 100 * fight.fish.grams >= heavy
        case "named":
            return fight is not None and catalog.species[fight.fish.species].lair
        case "trance":
            return "trance" in state.body.conditions
        case "fresh" | "tiring":
            return fight is not None and (2 * fight.stamina > fight.endurance) == (situation == "fresh")
        case "near" | "far":
            return fight is not None and (2 * fight.distance < fight.start) == (situation == "near")
        case "nervy":
            return fight is not None and fight.nerve >= _NERVY
        case "timid":
            return fight is not None and not fight.nerve
        case "odd-phase":
            return fight is not None and fight.phase % 2 == 1
        case "afflicted":
            return any(not catalog.conditions[name].state_of_mind for name in state.body.conditions)


def count(catalog: Catalog, state: State, measure: Measure | None, source: Influence) -> int:
    if measure is None:
        return 1
    if measure == "streak":
        return min(state.fishing.streak, _LONGEST_STREAK)
    if not (voyage := state.voyage):
        return 0
    if measure == "family":
        family = source.family if isinstance(source, Boon) else None
        return sum(catalog.boons[boon].family == family for boon in voyage.boons)
    counted = {"fish": len(voyage.hold), "boons": len(voyage.boons), "depth": len(voyage.path)}
    return voyage.damage if measure == "damage" else counted[measure]
