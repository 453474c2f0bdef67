"""The angler's sheet."""

from fractions import Fraction
from typing import Literal

from game.engine.angler.attributes import SpendPoints
from game.engine.angler.conditions import Bandage
from game.engine.angler.skills import growth, rust
from game.engine.angler.skills.practice import barring_trait
from game.engine.angler.skills.rust import RustLabel
from game.engine.catalog import (
    Ability,
    Attribute,
    Background,
    Condition,
    Material,
    Perk,
    Skill,
    Trait,
)
from game.engine.catalog.angler import Thought
from game.engine.catalog.words import Stat
from game.engine.core import effective
from game.engine.core.ranks import rank_of, rustable, xp_for_rank
from game.engine.core.world import World
from game.engine.game import Game
from game.engine.views.offer import Offer, View, offer

Tier = Literal["primary", "major", "minor", "other", "craft"]


class AbilityView(View, frozen=True, kw_only=True):
    """For a craft, the value and the effect are ranks and the progress is experience."""

    ability: Ability
    tier: Tier
    value: int
    rank: int | None  # none for a craft never practised
    effect: int  # after rust, mastery and conditions
    lost_to_rust: int
    lost_to_mastery: int  # points above the ceiling count for less
    lost_to_conditions: int
    gives: dict[Stat, int]  # just now
    progress: int  # counted uses
    needed: int
    ready: bool
    at_top: bool
    barred_by: Trait | None
    rust: int
    rust_label: RustLabel | None
    rust_counters: tuple[int, int, int]


class AttributeView(View, frozen=True, kw_only=True):
    attribute: Attribute
    value: int
    gives: dict[Stat, int]  # just now
    spend: Offer


class ConditionView(View, frozen=True, kw_only=True):
    condition: Condition
    minutes: int  # 0 for as long as its cause
    ignored: bool  # shrugged off by a state of mind


class AnglerView(View, frozen=True, kw_only=True):
    background: Background | None  # none for one's own
    perks: tuple[Perk, ...]
    traits: tuple[Trait, ...]
    favourite: Material
    reflexes: int
    class_points: int
    class_multiplier: Fraction
    level: int
    level_progress: tuple[int, int]
    points: int
    skills: tuple[AbilityView, ...]  # primaries first
    crafts: tuple[AbilityView, ...]
    attributes: tuple[AttributeView, ...]
    conditions: tuple[ConditionView, ...]
    fitness: Fraction  # what the conditions leave of every effect
    bandages: int
    bandage: Offer
    fatigue: int  # of 1,000
    spirits: int
    thoughts: tuple[Thought, ...]  # the latest first
    ironman: bool
    generation: int
    edited: bool


def angler(game: Game) -> AnglerView:
    world, catalog, state = game.world, game.catalog, game.state
    upbringing, rules = state.upbringing, catalog.rules.growth
    points, hindering = growth.class_points(catalog, upbringing.perks), effective.hindrances(catalog, state)
    level, towards = growth.level_progress(catalog, state)
    tiers: dict[str, Tier] = {
        **dict.fromkeys(upbringing.primary, "primary"),
        **dict.fromkeys(upbringing.major, "major"),
        **dict.fromkeys(upbringing.minor, "minor"),
    }
    thoughts = (catalog.traits[one.trait].thoughts.get(one.about) for one in reversed(state.body.thoughts))
    return AnglerView(
        background=catalog.backgrounds.get(upbringing.background or ""),
        perks=tuple(catalog.perks[perk] for perk in upbringing.perks),
        traits=tuple(catalog.traits[trait] for trait in upbringing.traits),
        favourite=catalog.materials[upbringing.favourite],
        reflexes=upbringing.reflexes,
        class_points=points,
        class_multiplier=growth.class_multiplier(rules, points),
        level=level,
        level_progress=(towards, rules.level_step),
        points=state.angler.points,
        skills=tuple(
            ability(world, skill, tiers.get(skill, "other")) for skill in {**tiers, **catalog.skills}
        ),
        crafts=tuple(ability(world, craft, "craft") for craft in catalog.crafts),
        attributes=tuple(
            AttributeView(
                attribute=attribute,
                value=state.attributes[attribute.id].value,
                gives=_attribute_gives(world, attribute),
                spend=offer(world, SpendPoints(attribute.id)),
            )
            for attribute in catalog.attributes.values()
        ),
        conditions=tuple(
            ConditionView(
                condition=(condition := catalog.conditions[name]),
                minutes=minutes,
                ignored=not condition.state_of_mind and condition not in hindering,
            )
            for name, minutes in sorted(state.body.conditions.items())
        ),
        fitness=effective.fitness(catalog, state),
        bandages=state.boat.bandages,
        bandage=offer(world, Bandage()),
        fatigue=state.body.fatigue,
        spirits=state.body.spirits,
        thoughts=tuple(thought for thought in thoughts if thought),
        ironman=state.angler.ironman,
        generation=state.angler.generation,
        edited=state.angler.edited,
    )


def _attribute_gives(world: World, attribute: Attribute) -> dict[Stat, int]:
    above = world.state.attributes[attribute.id].value - world.rules.growth.attribute_start
    return {stat: amount * above // 100 for stat, amount in attribute.gives.items()}


def ability(world: World, name: str, tier: Tier) -> AbilityView:
    catalog, state, rules = world.catalog, world.state, world.rules
    entry, rank, used = catalog.ability(name), rank_of(catalog, state, name), rustable(state, name)
    layers = used.rust if used else 0
    if name in catalog.skills:
        value = state.skills[name].value
        now = effective.skill_effect(catalog, state, name)
        progress = growth.counted(rules.growth, state.skills[name].uses, state.upbringing.reflexes)
        needed, at_top = growth.needed_by(catalog, state, name), value >= growth.ceiling(catalog, state)
    else:
        value, now = rank or 0, effective.craft_effect(catalog, state, name)
        progress = (state.crafts[name].xp if used else 0) - xp_for_rank(catalog, value)
        needed = xp_for_rank(catalog, value + 1) - xp_for_rank(catalog, value)
        at_top = value == catalog.crafts[name].top
    rusted = effective.after_rust(value, layers, 1 if tier == "craft" else rules.rust.points)
    unhindered = rusted if tier == "craft" else effective.after_mastery(rules.growth, rusted)
    return AbilityView(
        ability=entry,
        tier=tier,
        value=value,
        rank=rank,
        effect=now,
        lost_to_rust=value - rusted,
        lost_to_mastery=rusted - unhindered,
        lost_to_conditions=unhindered - now,
        gives=(
            effective.skill_gives(rules.growth, entry, now)
            if isinstance(entry, Skill)
            else {stat: amount * now // rules.growth.legendary for stat, amount in entry.gives.items()}
        ),
        progress=progress,
        needed=needed,
        ready=progress >= needed and not at_top,
        at_top=at_top,
        barred_by=barring_trait(world, name),
        rust=layers,
        rust_label=rust.label(rules.rust, rank or 0, layers),
        rust_counters=rust.counters(entry, used) if used else (0, 0, 0),
    )
