"""Adding uses to a field skill, and experience to a craft."""

from game.engine import events
from game.engine.angler.attributes import exercise
from game.engine.angler.skills import growth, rust
from game.engine.catalog import Trait
from game.engine.core.ranks import rank_of, title_of
from game.engine.core.world import World
from game.engine.state.angler import CraftState


def barring_trait(world: World, skill: str) -> Trait | None:
    for name in world.state.upbringing.traits:
        if (trait := world.catalog.traits[name]).bars == skill:
            return trait
    return None


def practise(world: World, skill_id: str, uses: int, challenge: int = 0) -> None:
    """Add uses to a skill.

    `challenge` is the highest value for which the action is more than trivial; it matters from 100 on.
    """
    if not uses:
        return
    catalog, state = world.catalog, world.state
    skill, progress = catalog.skills[skill_id], state.skills[skill_id]
    rust.polish(world, skill, progress, uses)
    exercise(world, skill.attribute)
    trivial = progress.value >= world.rules.growth.ceiling and challenge < progress.value
    if trivial or barring_trait(world, skill_id):
        return
    before = progress.uses
    progress.uses = min(world.rules.growth.counter, before + uses * skill.rates[0] // 100)
    # On a voyage the point comes by itself at a stop, so there is nothing to tell the angler to do.
    newly_ready = not state.voyage and before < growth.uses_to_rise(catalog, state, skill_id) <= progress.uses
    if newly_ready and progress.value < growth.ceiling(catalog, state):
        world.emit(events.SkillReady(skill))


def gain_experience(world: World, craft_id: str, xp: int) -> None:
    catalog, state = world.catalog, world.state
    craft = catalog.crafts[craft_id]
    before = rank_of(catalog, state, craft_id)
    progress = state.crafts.setdefault(craft_id, CraftState())
    rust.polish(world, craft, progress, 1)
    exercise(world, craft.attribute)
    progress.xp += xp * craft.rates[0] // 100
    rank = rank_of(catalog, state, craft_id) or 0
    if rank != before:
        if rank >= world.rules.growth.legendary:
            progress.rust = progress.polish = 0
        world.emit(events.RankReached(craft, rank, *title_of(catalog, rank)))
