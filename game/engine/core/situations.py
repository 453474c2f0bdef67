"""The sizes that stats set, and the situations and measures that an influence's rules ask about."""

from typing import assert_never

from game.engine.catalog import Boon, Catalog, Influence
from game.engine.catalog.influence import Rule
from game.engine.catalog.words import Measure, Situation, Stats
from game.engine.core.arithmetic import raised
from game.engine.core.chart import ground_here, lanes_ahead, present_stop
from game.engine.core.daytime import is_night
from game.engine.state import State
from game.engine.state.fishing import Fight

_LONGEST_STREAK = 5
_METRE = 1000
_NERVY = 200
_RARE = 2


def rod_limit(catalog: Catalog, state: State, stats: Stats) -> int:
    return raised(catalog.rods[state.angler.rod].limit[state.angler.rod_level - 1], stats["limit"])


def hull_size(catalog: Catalog, state: State, stats: Stats) -> int:
    refit = state.voyage.refit if state.voyage else state.boat.refit
    return max(1, catalog.rules.voyage.hull + stats["hull"] + refit)


def hold_size(catalog: Catalog, stats: Stats) -> int:
    return max(1, catalog.rules.voyage.hold + stats["hold"])


def held_boons(catalog: Catalog, state: State) -> list[Boon]:
    """List the held boons, each at its level."""
    if not (voyage := state.voyage):
        return []
    return [catalog.boons[boon].at(voyage.build.levels.get(boon, 1)) for boon in voyage.boons]


def times(
    catalog: Catalog, state: State, stats: Stats, rule: Rule, source: Influence, fight: Fight | None = None
) -> int:
    """Count how many times over a rule applies. `fight` stands in for the one on the line."""
    dark = isinstance(source, Boon) and stats["dark"] > 0
    if rule.when and not holds(catalog, state, stats, rule.when, fight, dark):
        return 0
    if rule.unless and holds(catalog, state, stats, rule.unless, fight, dark):
        return 0
    for measure, least in rule.needs.items():
        if count(catalog, state, stats, measure, source, fight) < least:
            return 0
    return count(catalog, state, stats, rule.per, source, fight) if rule.per else 1


def holds(
    catalog: Catalog,
    state: State,
    stats: Stats,
    situation: Situation,
    fight: Fight | None = None,
    dark: bool = False,
) -> bool:
    """Say whether a situation holds. With `dark` it counts as night."""
    voyage, fight = state.voyage, fight or state.fishing.fight
    match situation:
        case "day" | "night":
            return (dark or is_night(catalog, state.clock.minute)) == (situation == "night")
        case "rain":
            return state.clock.weather in ("rain", "storm")
        case "fog":
            return state.clock.weather == "fog"
        case "deep":
            return voyage is not None and 2 * len(voyage.path) > voyage.stops[-1].row
        case "damaged":
            return voyage is not None and 2 * voyage.damage >= hull_size(catalog, state, stats)
        case "laden":
            return voyage is not None and 2 * len(voyage.hold) >= hold_size(catalog, stats)
        case "afflicted":
            return any(not catalog.conditions[name].state_of_mind for name in state.body.conditions)
        case "first-cast":
            return voyage is not None and not voyage.visit.landed and bool(ground_here(catalog, state))
    if not fight:
        return False
    species, hold = catalog.species[fight.fish.species], voyage.hold if voyage else []
    match situation:
        case "heavy":
            return 100 * fight.fish.grams >= rod_limit(catalog, state, stats) * catalog.rules.fight.heavy
        case "named":
            return species.lair
        case "fresh":
            return 2 * fight.stamina > fight.endurance
        case "near" | "far":
            near = 2 * fight.step >= len(fight.plan) if fight.plan else 2 * fight.distance < fight.start
            return near == (situation == "near")
        case "opening":
            return not (fight.step or fight.phase)
        case "puzzle":
            return fight.terms.quirk is not None
        case "nervy":
            return fight.nerve >= _NERVY
        case "timid":
            return fight.tries <= fight.bluffs
        case "scarred":
            return fight.blemish is not None
        case "loose":
            return fight.grip == 1
        case "common":
            return not species.rarity
        case "rare":
            return species.rarity >= _RARE and not species.lair
        case "quirky":
            return bool(fight.quirks)
        case "baited":
            return fight.baits > 0
        case "tempted":
            return species.taste == state.angler.lure_tied
        case "unhurried":
            return not fight.twitches
        case "new-kind":
            return voyage is not None and not _others_alike(state, fight)
        case "same-kind":
            return bool(hold) and hold[-1].species == species.id
        case "biggest":
            return voyage is not None and all(catch.grams < fight.fish.grams for catch in hold)
    assert_never(situation)


def count(
    catalog: Catalog,
    state: State,
    stats: Stats,
    measure: Measure,
    source: Influence,
    fight: Fight | None = None,
) -> int:
    voyage, fight = state.voyage, fight or state.fishing.fight
    match measure:
        case "streak":
            return min(state.fishing.streak, _LONGEST_STREAK)
        case "shadows":
            return len(state.fishing.shadows)
        case "alike":
            return _others_alike(state, fight) if fight else 0
        case "safes":
            return fight.safes if fight else 0
        case "pushes":
            return fight.pushes if fight else 0
        case "pips":
            return fight.grip if fight else 0
        case "quirks":
            return len(fight.quirks) if fight else 0
        case "twitches":
            return fight.twitches if fight else 0
        case "metres":
            return fight.start // _METRE if fight else 0
    if not voyage:
        return 0
    match measure:
        case "fish":
            return len(voyage.hold)
        case "kinds":
            return len({catch.species for catch in voyage.hold})
        case "depth":
            return len(voyage.path)
        case "planks":
            return max(0, hull_size(catalog, state, stats) - voyage.damage)
        case "stores":
            return voyage.stores
        case "grown":
            return voyage.build.grown.get(source.id, 0)
        case "barred":
            return len(lanes_ahead(voyage)) - len(present_stop(voyage).links)
    assert_never(measure)


def _others_alike(state: State, fight: Fight) -> int:
    hold = state.voyage.hold if state.voyage else ()
    # A fight that has just been won is no longer on the line, and its fish is already in the hold.
    stowed = fight is not state.fishing.fight and not fight.distance
    return max(0, sum(catch.species == fight.fish.species for catch in hold) - stowed)
