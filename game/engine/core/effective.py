"""What an ability is worth just now: its value, less rust, times conditions."""

from fractions import Fraction

from game.engine.catalog import Catalog, Condition, Skill
from game.engine.catalog.rules import GrowthRules
from game.engine.catalog.words import Stats
from game.engine.core.ranks import rank_of
from game.engine.core.tides import skill_cap
from game.engine.state import State


def hindrances(catalog: Catalog, state: State) -> list[Condition]:
    """List the conditions that lower effects, without those that a state of mind shrugs off."""
    held = state.body.conditions
    return [
        condition
        for condition in (catalog.conditions[name] for name in sorted(held))
        if not condition.state_of_mind and not any(mind in held for mind in condition.ignored_in)
    ]


def fitness(catalog: Catalog, state: State) -> Fraction:
    return Fraction(*_fitness(catalog, state))


def after_rust(value: int, layers: int, cost_of_a_layer: int) -> int:
    return value - min(layers * cost_of_a_layer, value // 2)


def after_mastery(growth: GrowthRules, points: int) -> int:
    if points <= growth.ceiling:
        return points
    return growth.ceiling + (points - growth.ceiling) // growth.mastery_divisor


def skill_effect(catalog: Catalog, state: State, skill: str) -> int:
    growth, progress = catalog.rules.growth, state.skills[skill]
    points = after_rust(progress.value, progress.rust, catalog.rules.rust.points)
    if state.voyage and state.voyage.tide:
        points = min(points, skill_cap(catalog, state) or points)
    if state.expedition:
        points += state.expedition.lessons.count(skill) * catalog.rules.expedition.lesson
    left, whole = _fitness(catalog, state)
    return after_mastery(growth, points) * left // whole


def skill_gives(growth: GrowthRules, skill: Skill, effect: int) -> Stats:
    """Say what a skill adds to the stats, if it works as `effect`."""
    stats = {stat: amount * effect // growth.ceiling for stat, amount in skill.gives.items()}
    for stat, amount in skill.hones.items():
        stats[stat] = stats.get(stat, 0) + amount * max(0, effect - growth.honed_from) // growth.ceiling
    return stats


def craft_effect(catalog: Catalog, state: State, craft: str) -> int:
    """Give a craft's effect, in ranks."""
    rank = rank_of(catalog, state, craft)
    if rank is None:
        return 0
    left, whole = _fitness(catalog, state)
    return after_rust(rank, state.crafts[craft].rust, 1) * left // whole


def _fitness(catalog: Catalog, state: State) -> tuple[int, int]:
    left = whole = 1
    for condition in hindrances(catalog, state):
        left *= condition.leaves[0]
        whole *= condition.leaves[1]
    return left, whole
