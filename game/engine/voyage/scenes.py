"""Hazards, wrecks, encounters, camps and peddlers are all scenes; a shrine's boons are chosen alike."""

from game.engine import events, ledger
from game.engine.arithmetic import percent, raised
from game.engine.catalog import Scene
from game.engine.catalog.voyage import Choice, SceneKind
from game.engine.command import Command, Refused, need_coins, need_voyage, numbered
from game.engine.voyage import effects, trials
from game.engine.world import World

_SEQUEL_WEIGHT = 4  # a scene that remembers the player is this much likelier, so that stories get finished


def open_scene(world: World, kind: SceneKind) -> None:
    voyage, dice, rivals = world.voyage, world.stream("chart"), world.state.journal.rivals
    if kind == "encounter" and rivals and dice.chance(world.rules.voyage.rival_chance):
        kind, voyage.visit.rival = "rival", dice.pick(rivals).name
    possible = [
        scene for scene in world.catalog.scenes.values() if scene.kind == kind and _possible(world, scene)
    ]
    fresh = [scene for scene in possible if scene.id not in voyage.met] or possible
    if fresh:
        voyage.visit.scene = dice.weighted(
            {scene.id: _SEQUEL_WEIGHT if scene.after else 1 for scene in fresh}
        )
        voyage.met.append(voyage.visit.scene)


def present_scene(world: World) -> Scene | None:
    scene = world.voyage.visit.scene
    return world.catalog.scenes[scene] if scene else None


def choices_of(world: World, scene: Scene) -> list[Choice]:
    return [
        choice for choice in scene.choices if not choice.after or choice.after in world.state.journal.flags
    ]


def awaits_answer(world: World) -> bool:
    scene = present_scene(world)
    return scene is not None and not all(choice.stay for choice in scene.choices)


def cost_of(world: World, choice: Choice) -> int:
    return raised(percent(world.water.typical, choice.cost), -world.stats["haggle"])


class Choose(Command, frozen=True):
    number: int

    def check(self, world: World) -> None:
        need_voyage(world)
        voyage, scene = world.voyage, present_scene(world)
        if not scene:
            numbered(voyage.visit.offered, self.number)
            return
        choice = numbered(choices_of(world, scene), self.number)
        if self.number in voyage.visit.chosen:
            raise Refused("You have done that.")
        need_coins(world, cost_of(world, choice))
        if choice.takes.get("stores", 0) > voyage.stores:
            raise Refused("You have too few stores.")
        if choice.takes.get("fish", 0) > len(voyage.hold):
            raise Refused("You have too few fish.")
        if choice.takes.get("bandages", 0) > world.state.boat.bandages:
            raise Refused("You have no bandages.")
        effects.need_possible(world, choice.success.effects, paid=choice.cost > 0)

    def apply(self, world: World) -> None:
        visit, scene = world.voyage.visit, present_scene(world)
        world.state.fishing.reel_in()
        if scene:
            _answer(world, scene, self.number)
        else:
            effects.take_boon(world, world.catalog.boons[numbered(visit.offered, self.number)])
            visit.offered = []


def _possible(world: World, scene: Scene) -> bool:
    flags = world.state.journal.flags
    return (
        (not scene.waters or world.water.id in scene.waters)
        and scene.when != ("day" if world.night else "night")
        and (not scene.after or scene.after in flags)
        and scene.unless not in flags
    )


def _answer(world: World, scene: Scene, number: int) -> None:
    visit, choice = world.voyage.visit, numbered(choices_of(world, scene), number)
    outcome = choice.success
    if choice.check and choice.failure:
        first = choice.check.skill not in visit.tested
        visit.tested.append(choice.check.skill)
        if not trials.attempt(
            world, trials.scene_trial(world, scene, choice.check), first, choice.plea
        ).passed:
            outcome = choice.failure
    world.emit(events.Narrated(outcome.text, visit.rival or ""))
    _pay(world, choice)
    if outcome.then or not choice.stay:
        visit.scene, visit.chosen = outcome.then, []
    else:
        visit.chosen.append(number)
    effects.apply(world, outcome.effects)


def _pay(world: World, choice: Choice) -> None:
    visit = world.voyage.visit
    ledger.spend(world, "deals", cost_of(world, choice))
    if choice.cost and not visit.dealt:
        visit.dealt = True
        world.emit(events.Dealt())
    if "bandages" in choice.takes:
        world.emit(events.Bandaged())
    effects.apply(world, {supply: -count for supply, count in choice.takes.items()})
