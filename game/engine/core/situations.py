"""The sizes that stats set, and the situations and measures that an influence's rules ask about."""

from game.engine.catalog import Boon, Catalog, Family, Influence
from game.engine.catalog.base import Measure, Rule, Situation, Stats, Stuff
from game.engine.core.arithmetic import raised
from game.engine.core.chart import lanes_ahead, present_stop
from game.engine.core.daytime import is_night
from game.engine.state import State
from game.engine.state.fishing import Fight
from game.engine.state.voyage import Voyage

_LONGEST_STREAK = 5
_NERVY = 50
_METRE = 1000
_RARE = 2
_LOOSE = 500


def rod_limit(catalog: Catalog, state: State, stats: Stats) -> int:
    return raised(catalog.rods[state.angler.rod].limit[state.angler.rod_level - 1], stats["limit"])


def hull_size(catalog: Catalog, state: State, stats: Stats) -> int:
    refit = state.voyage.refit if state.voyage else state.boat.refit
    return max(1, catalog.rules.voyage.hull + stats["hull"] + refit)


def hold_size(catalog: Catalog, stats: Stats) -> int:
    return max(1, catalog.rules.voyage.hold + stats["hold"])


def held_boons(catalog: Catalog, state: State) -> list[Boon]:
    """Each at its level."""
    if not (voyage := state.voyage):
        return []
    return [catalog.boons[boon].at(voyage.build.levels.get(boon, 1)) for boon in voyage.boons]


def held_families(catalog: Catalog, state: State) -> list[Family]:
    """Those of which a boon is held. Their own rules are then at work."""
    boons = state.voyage.boons if state.voyage else ()
    held = {family for boon in boons for family in catalog.boons[boon].families}
    return [family for family in catalog.families.values() if family.id in held]


def stuff_count(voyage: Voyage, stuff: Stuff) -> int:
    return max(0, voyage.refit - voyage.damage) if stuff == "planks" else voyage.build.stuffs.get(stuff, 0)


def times(
    catalog: Catalog, state: State, stats: Stats, rule: Rule, source: Influence, fight: Fight | None = None
) -> int:
    """How many times over a rule applies; 0 if it does not. `fight` stands in for the one on the line."""
    if rule.when and not holds(catalog, state, stats, rule.when, fight):
        return 0
    if rule.unless and holds(catalog, state, stats, rule.unless, fight):
        return 0
    for measure, least in rule.needs.items():
        if count(catalog, state, measure, source, fight) < least:
            return 0
    return repeats(rule, count(catalog, state, rule.per, source, fight)) if rule.per else 1


def repeats(rule: Rule, counted: int) -> int:
    """How many times a rule with a `per` applies to such a count."""
    steps = counted // rule.step
    return min(steps, rule.most or steps)


def holds(
    catalog: Catalog, state: State, stats: Stats, situation: Situation | None, fight: Fight | None = None
) -> bool:
    voyage, fight = state.voyage, fight or state.fishing.fight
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
        case "trance":
            return "trance" in state.body.conditions
        case "afflicted":
            return any(not catalog.conditions[name].state_of_mind for name in state.body.conditions)
        case "first-cast":
            return voyage is not None and not voyage.visit.landed
        case "last-cast":
            return (
                voyage is not None and voyage.visit.stock + len(state.fishing.shadows) <= voyage.visit.spare
            )
    return fight is not None and _holds_of_fish(catalog, state, stats, situation, fight)


def _holds_of_fish(catalog: Catalog, state: State, stats: Stats, situation: Situation, fight: Fight) -> bool:
    species = catalog.species[fight.fish.species]
    match situation:
        case "heavy":
            return 100 * fight.fish.grams >= rod_limit(catalog, state, stats) * catalog.rules.fight.heavy
        case "named":
            return species.lair
        case "fresh" | "tiring":
            return (2 * fight.stamina > fight.endurance) == (situation == "fresh")
        case "near" | "far":
            return (2 * fight.distance < fight.start) == (situation == "near")
        case "nervy":
            return fight.nerve >= _NERVY
        case "timid":
            return not fight.nerve
        case "odd-phase":
            return fight.phase % 2 == 1
        case "rare":
            return species.rarity >= _RARE
        case "cheap":
            return species.price < catalog.waters[species.water].typical
        case "quirky":
            return bool(fight.quirks)
        case "baited":
            return fight.baits > 0
        case "gleaming":
            return fight.fish.variant is not None
        case "tempted":
            return species.taste == state.angler.lure_tied
        case "unhurried":
            return not fight.twitches
        case "new-kind":
            return not _alike(state, fight)
        case "scarred":
            return fight.blemish is not None
        case "loose":
            return fight.hold <= _LOOSE
    raise AssertionError(f"no rule for the situation {situation}")


def count(
    catalog: Catalog, state: State, measure: Measure, source: Influence, fight: Fight | None = None
) -> int:
    voyage, fight = state.voyage, fight or state.fishing.fight
    match measure:
        case "streak":
            return min(state.fishing.streak, _LONGEST_STREAK)
        case "nerve":
            return fight.nerve if fight else 0
        case "perfect":
            return fight.perfect if fight else 0
        case "rarity":
            return catalog.species[fight.fish.species].rarity if fight else 0
        case "quirks":
            return len(fight.quirks) if fight else 0
        case "baits":
            return fight.baits if fight else 0
        case "twitches":
            return fight.twitches if fight else 0
        case "metres":
            return fight.start // _METRE if fight else 0
        case "alike":
            return _alike(state, fight) if fight else 0
        case _ if not voyage:
            return 0
    assert voyage
    match measure:
        case "flow" | "strain" | "stillness" | "planks" | "luck":
            return stuff_count(voyage, measure)
        case "fish":
            return len(voyage.hold)
        case "kinds":
            return len({catch.species for catch in voyage.hold})
        case "boons":
            return len(voyage.boons)
        case "family":
            family = source.family if isinstance(source, Boon) else source.id
            return sum(family in catalog.boons[boon].families for boon in voyage.boons)
        case "families":
            return len(held_families(catalog, state))
        case "curses":
            return sum(bool(catalog.boons[boon].curse) for boon in voyage.boons)
        case "depth":
            return len(voyage.path)
        case "barred":
            return len(lanes_ahead(voyage)) - len(present_stop(voyage).links)
        case "damage":
            return voyage.damage
        case "stores":
            return voyage.stores
        case "here":
            return len(voyage.visit.landed)


def _alike(state: State, fight: Fight) -> int:
    hold = state.voyage.hold if state.voyage else ()
    return sum(catch.species == fight.fish.species for catch in hold)
