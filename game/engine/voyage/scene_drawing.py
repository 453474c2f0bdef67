"""Drawing the scene that a stop opens."""

from collections.abc import Container

from game.engine.catalog import Scene
from game.engine.core.chart import present_stop
from game.engine.core.streams import Stream, scramble
from game.engine.core.world import World
from game.engine.state.voyage import LANES, Stop
from game.engine.state.world import Chance

_SEQUEL_WEIGHT = 4  # a scene that remembers the player is this much likelier, so that stories get finished
_LOCAL_WEIGHT = 3  # likewise one of a few waters, so that those of every water are left for the next
_FEW_WATERS = 3


def open_scene(world: World, *kinds: str) -> None:
    """Open the scene that waits where the boat lies, and remember that it was seen."""
    voyage, journal = world.voyage, world.state.journal
    if scene := scene_at(world, present_stop(voyage), kinds, world.night):
        voyage.visit.scene = voyage.visit.met = scene.id
        voyage.met.append(scene.id)
        journal.seen = [*(one for one in journal.seen if one != scene.id), scene.id]
        if scene.kind == "rival":
            voyage.visit.rival = world.stream("chart").pick(journal.rivals).name


def scene_at(world: World, stop: Stop, kinds: Container[str], night: bool) -> Scene | None:
    """Give the scene that waits at a stop. Asking changes nothing, so a fork can tell what lies ahead."""
    scenes, voyage = world.catalog.scenes, world.voyage
    possible = [scene for scene in scenes.values() if scene.kind in kinds and _possible(world, scene, night)]
    if not possible:
        return None
    seed = world.state.chance.seed
    for part in (voyage.began_minute, len(voyage.met), stop.row * LANES + stop.lane):
        seed = scramble(seed, part) >> 1
    weights = {scene.id: _weight(scene) for scene in _freshest(world, possible)}
    return scenes[Stream(Chance(seed=seed), "chart").weighted(weights)]


def _freshest(world: World, scenes: list[Scene]) -> list[Scene]:
    """Keep the scenes never seen, or else the half that were seen longest ago."""
    journal = world.state.journal
    last_seen = {scene: place for place, scene in enumerate(journal.seen)}
    if unseen := [scene for scene in scenes if scene.id not in last_seen]:
        return unseen
    return sorted(scenes, key=lambda scene: last_seen[scene.id])[: (len(scenes) + 1) // 2]


def _weight(scene: Scene) -> int:
    local = 0 < len(scene.waters) <= _FEW_WATERS
    return (_SEQUEL_WEIGHT if scene.after else 1) * (_LOCAL_WEIGHT if local else 1)


def _possible(world: World, scene: Scene, night: bool) -> bool:
    journal = world.state.journal
    return (
        (not scene.waters or world.state.angler.water in scene.waters)
        and scene.when != ("day" if night else "night")
        and (not scene.after or scene.after in journal.flags)
        and scene.unless not in journal.flags
        and (scene.kind != "rival" or bool(journal.rivals))
    )
