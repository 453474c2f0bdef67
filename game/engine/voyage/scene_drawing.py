"""Drawing the scene that a stop opens."""

from game.engine.catalog import Scene
from game.engine.world import World

_SEQUEL_WEIGHT = 4  # a scene that remembers the player is this much likelier, so that stories get finished


def open_scene(world: World, kind: str) -> None:
    """Open a scene of this kind that suits the place and the hour, if possible one new to this voyage."""
    voyage = world.voyage
    possible = [
        scene for scene in world.catalog.scenes.values() if scene.kind == kind and _possible(world, scene)
    ]
    if fresh := [scene for scene in possible if scene.id not in voyage.met] or possible:
        weights = {scene.id: _SEQUEL_WEIGHT if scene.after else 1 for scene in fresh}
        voyage.visit.scene = world.stream("chart").weighted(weights)
        voyage.met.append(voyage.visit.scene)


def _possible(world: World, scene: Scene) -> bool:
    flags = world.state.journal.flags
    return (
        (not scene.waters or world.water.id in scene.waters)
        and scene.when != ("day" if world.night else "night")
        and (not scene.after or scene.after in flags)
        and scene.unless not in flags
    )
