"""Dice checks on a voyage: their exact odds before, and their roll after."""

from fractions import Fraction
from functools import cache

from msgspec.structs import replace

from game.dice import Expression, Fate
from game.engine import events
from game.engine.catalog import Scene
from game.engine.catalog.voyage import Choice
from game.engine.core import effects
from game.engine.core.effective import craft_effect, skill_effect
from game.engine.core.modifiers import bent_dice
from game.engine.core.world import World
from game.engine.events import Trial
from game.engine.voyage.stops import STOPS

POINTS_A_PIP = 10
_RANKS_A_PIP = 5  # of a creature


def bonus_of(world: World, ability_id: str) -> int:
    """Give a skill's bonus on checks: a tenth of its effective value, helped by its attribute."""
    catalog, state, growth = world.catalog, world.state, world.rules.growth
    if ability_id in catalog.skills:
        points = skill_effect(catalog, state, ability_id)
    else:
        points = craft_effect(catalog, state, ability_id) * growth.ceiling // growth.legendary
    gained = state.attributes[catalog.ability(ability_id).attribute].value - growth.attribute_start
    return max(0, points + gained // 4) // POINTS_A_PIP


def trial(world: World, ability_id: str, need: int, extra: int) -> Trial:
    """Set up a check, with its dice, its bonus and its exact chance."""
    dice = bent_dice(world.influences, "checks", world.rules.voyage.dice)
    bonus = bonus_of(world, ability_id) + extra
    return Trial(world.catalog.ability(ability_id), dice, bonus, need, _chance(dice, need - bonus))


def scene_trial(world: World, scene: Scene, choice: Choice) -> Trial:
    """Set up a choice's check. It is easier near home, and harder for the water, the dark and a creature."""
    check, rules = choice.check, world.rules.voyage
    assert check
    need = (
        check.need
        + world.water.passage.peril
        - (world.depth <= rules.easy_rows and not world.state.expedition)
    )
    if world.night and scene.kind in STOPS and STOPS[scene.kind].harder_by_night:
        need += rules.dark
    if scene.creature:
        need += world.catalog.creatures[scene.creature].skills.get(check.skill, 0) // _RANKS_A_PIP
    margin = rules.near_miss if effects.half_the_gains(world, choice.success.effects) else 0
    return replace(trial(world, check.skill, need, world.stats["checks"]), margin=margin)


def attempt(world: World, trial: Trial, first: bool = False, plea: bool = False) -> events.Tried:
    """Roll a check, and emit the result."""
    roll = trial.dice.roll(world.stream("voyage"))
    total = roll.total + trial.bonus
    faces = tuple(die.face for die in roll.dice if die.fate not in (Fate.DROPPED, Fate.REROLLED))
    tried = events.Tried(trial, faces, total, total >= trial.need, first, plea)
    world.emit(tried)
    return tried


@cache
def _chance(dice: Expression, at_least: int) -> Fraction:
    return dice.odds().at_least(at_least)
