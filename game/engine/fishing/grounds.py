"""Fishing a ground: its casts, what it does to shadows, and when it counts as fished."""

from itertools import pairwise

from game.engine import events
from game.engine.catalog import Ground
from game.engine.core.arithmetic import percent, raised
from game.engine.core.chart import ground_here
from game.engine.core.listening import hears
from game.engine.core.world import World
from game.engine.fishing import shadows
from game.engine.fishing.tables import price_by_weight, safe_weight
from game.engine.state.fishing import Shadow


def casts_left(world: World) -> int:
    """Count the casts left. A cast is spent when its fish is hooked, or is frightened off."""
    visit = world.voyage.visit
    return max(0, visit.stock + len(world.state.fishing.shadows) - visit.spare)


def open_ground(world: World, ground: Ground) -> None:
    """Draw the shadows of a ground that the boat has just reached."""
    visit = world.voyage.visit
    visit.spare = max(0, ground.spare + world.stats["shadows"])
    visit.stock = max(1, ground.casts + world.stats["stock"]) + visit.spare
    shadows.fill(world)
    _spread_out(world, ground)
    if ground.great:
        species = world.catalog.species
        dearest = max(
            world.state.fishing.shadows, key=lambda one: price_by_weight(species[one.species], one.grams)
        )
        _grow(world, dearest, percent(dearest.grams, ground.great))


def stir(world: World, hooked: Shadow) -> None:
    """Change the other shadows when one is hooked."""
    ground, others = ground_here(world.catalog, world.state), world.state.fishing.shadows
    if not ground or not others:
        return
    for shadow in others:
        _grow(world, shadow, raised(shadow.grams, ground.fattens))
    if ground.scatters and world.voyage.visit.spare:
        shadows.remove(world, min(others, key=lambda one: abs(one.distance - hooked.distance)))
        world.voyage.visit.spare -= 1


def is_unfished(world: World) -> bool:
    """Say whether rowing on now would pass a ground by."""
    return (
        not world.voyage.visit.fished and bool(ground_here(world.catalog, world.state)) and _has_a_cast(world)
    )


@hears(events.Landed, events.Lost, events.Frightened)
def hear(world: World, event: events.Event) -> None:
    if not world.state.voyage:
        return
    visit, ground = world.voyage.visit, ground_here(world.catalog, world.state)
    if isinstance(event, events.Landed):
        visit.landed.append(event.species.id)
    if not casts_left(world):
        shadows.clear(world)
        visit.stock = visit.spare = 0
    if ground and visit.landed and not visit.fished and not _has_a_cast(world):
        visit.fished = True
        world.emit(events.GroundFished(ground))


def _has_a_cast(world: World) -> bool:
    """Say whether a cast is left at a fish that the rod can hold."""
    in_sight = world.state.fishing.shadows
    suits = world.voyage.visit.stock or not all(shadows.looks_too_big(world, one) for one in in_sight)
    return bool(casts_left(world) and suits)


def _spread_out(world: World, ground: Ground) -> None:
    """Move the shadows out by the ground's distance, and space evenly any that crowd at one depth."""
    in_sight, distance = world.state.fishing.shadows, world.rules.cast.distance
    nearest, furthest = (distance.minimum or 0) + ground.further, distance.maximum or 0
    for depth in {world.catalog.species[one.species].depth for one in in_sight}:
        level = [one for one in in_sight if world.catalog.species[one.species].depth == depth]
        for shadow in level:
            shadow.distance = min(shadow.distance + ground.further, furthest)
        if any(far.distance - near.distance < shadows.ELBOW_ROOM for near, far in pairwise(level)):
            for place, shadow in enumerate(level):
                shadow.distance = nearest + (furthest - nearest) * place // (len(level) - 1)
    shadows.sort(world)


def _grow(world: World, shadow: Shadow, grams: int) -> None:
    """Make a shadow heavier, but never beyond the rod."""
    shadow.grams = max(shadow.grams, min(grams, safe_weight(world)))
