"""Rust gathers on what is not used. The true value is never lost."""

from typing import Literal

from game.engine import events
from game.engine.catalog import Ability
from game.engine.catalog.rules import RustRules
from game.engine.core.ranks import xp_for_rank
from game.engine.core.world import World
from game.engine.state.angler import Rustable

RustLabel = Literal["rusty", "very-rusty"]


def gather(world: World, minutes: int) -> None:
    rules, catalog, state = world.rules.rust, world.catalog, world.state
    steps = (state.clock.minute + minutes) // rules.step - state.clock.minute // rules.step
    if not steps:
        return
    growth = world.rules.growth
    legendary = xp_for_rank(catalog, growth.legendary)
    for skill in catalog.skills.values():
        if (progress := state.skills[skill.id]).value < growth.ceiling:
            _idle(world, skill, progress, steps)
    for name in sorted(state.crafts):
        if state.crafts[name].xp < legendary:
            _idle(world, catalog.crafts[name], state.crafts[name], steps)


def polish(world: World, ability: Ability, progress: Rustable, uses: int) -> None:
    """Count a use against rust. A use zeroes the counters, and a few shed a layer."""
    progress.unused = 0
    if not progress.rust:
        return
    shed, progress.polish = divmod(progress.polish + uses, world.rules.rust.shed_uses)
    if shed:
        progress.rust = max(0, progress.rust - shed)
        if not progress.rust:
            progress.polish = 0
        world.emit(events.RustChanged(ability, progress.rust, shed=True))


def counters(ability: Ability, progress: Rustable) -> tuple[int, int, int]:
    """Split the time unused into idle, neglect and decay, which carry into each other like digits."""
    carried, idle = divmod(progress.unused, ability.rates[1])
    decay, neglect = divmod(carried, ability.rates[2])
    return idle, neglect, decay


def label(rules: RustRules, rank: int, layers: int) -> RustLabel | None:
    if rank >= rules.very_rusty_rank:
        return "very-rusty" if 100 * layers >= rank * rules.very_rusty else None
    return "rusty" if rank and 100 * layers >= rank * rules.rusty else None


def _idle(world: World, ability: Ability, progress: Rustable, steps: int) -> None:
    most = world.rules.rust.layers
    if progress.rust >= most:
        return
    _, idle, neglect, decay = ability.rates
    progress.unused += steps
    if progress.unused >= idle * neglect * decay:
        layers, progress.unused = divmod(progress.unused, idle * neglect * decay)
        progress.rust = min(most, progress.rust + layers)
        if progress.rust == most:
            progress.unused = 0
        world.emit(events.RustChanged(ability, progress.rust, shed=False))
