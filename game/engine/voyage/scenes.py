"""Answering the open scene, or picking one of the boons on offer."""

from game.engine import events
from game.engine.boons import picks
from game.engine.catalog import Scene
from game.engine.catalog.voyage import Choice
from game.engine.core import effects, ledger
from game.engine.core.arithmetic import percent, raised
from game.engine.core.command import Command, Refused, need_coins, need_voyage, numbered, refusal
from game.engine.core.world import World
from game.engine.voyage import requirements, trials


def present_scene(world: World) -> Scene | None:
    scene = world.voyage.visit.scene
    return world.catalog.scenes[scene] if scene else None


def choices_of(world: World, scene: Scene) -> list[Choice]:
    """List the choices that the career's flags allow."""
    return [
        choice for choice in scene.choices if not choice.after or choice.after in world.state.journal.flags
    ]


def awaits_answer(world: World) -> bool:
    """Say whether the open scene must be answered before rowing on."""
    scene = present_scene(world)
    if not scene or all(choice.stay for choice in scene.choices):
        return False
    # A voyage that can give no answer can still turn for home. An expedition cannot, so it may row on.
    numbers = range(1, len(scene.choices) + 1)
    return not (world.state.expedition and all(refusal(world, Choose(number)) for number in numbers))


def cost_of(world: World, choice: Choice) -> int:
    return raised(percent(world.water.typical, choice.cost), -world.stats["haggle"])


class Choose(Command, frozen=True):
    """Pick a choice of the open scene, a boon on offer, or something that a lock sells."""

    number: int

    def check(self, world: World) -> None:
        need_voyage(world)
        if _is_shopping(world):
            world.wiring.buy_at_lock(self.number).check(world)
            return
        voyage, scene = world.voyage, present_scene(world)
        if not scene:
            numbered(picks.choices(world), self.number)
            return
        choice = numbered(choices_of(world, scene), self.number)
        if self.number in voyage.visit.chosen:
            raise Refused("You have done that.")
        if choice.requires and not requirements.is_met(world, choice.requires):
            raise Refused("Needs {thing}.", thing=requirements.describe(world.catalog, choice.requires))
        need_coins(world, cost_of(world, choice))
        if choice.takes.get("stores", 0) > voyage.stores:
            raise Refused("You have too few stores.")
        if choice.takes.get("fish", 0) > len(voyage.hold):
            raise Refused("You have too few fish.")
        if choice.takes.get("bandages", 0) > world.state.boat.bandages:
            raise Refused("You have no bandages.")
        effects.check(world, choice.success.effects, paid=choice.cost > 0)

    def ticks(self, world: World) -> int:
        time, visit = world.rules.time, world.voyage.visit
        if _is_shopping(world) or visit.chosen:
            return time.menu_ticks
        return time.scene_ticks if visit.scene else picks.pick_ticks(world)

    def apply(self, world: World) -> None:
        if _is_shopping(world):
            world.wiring.buy_at_lock(self.number).apply(world)
        elif scene := present_scene(world):
            world.state.fishing.reel_in()
            _answer(world, scene, self.number)
        else:
            picks.choose(world, self.number)


def _is_shopping(world: World) -> bool:
    return world.moored and not world.voyage.visit.offered


def _answer(world: World, scene: Scene, number: int) -> None:
    visit, choice = world.voyage.visit, numbered(choices_of(world, scene), number)
    outcome, nearly = choice.success, False
    if choice.check and choice.failure:
        first = choice.check.skill not in visit.tested
        visit.tested.append(choice.check.skill)
        tried = trials.attempt(world, trials.scene_trial(world, scene, choice), first, choice.plea)
        if not tried.passed:
            outcome, nearly = choice.failure, tried.nearly
    world.emit(events.Narrated(outcome.text, visit.rival or ""))
    _pay(world, choice)
    if outcome.then or not choice.stay:
        visit.scene, visit.chosen = outcome.then, []
    else:
        visit.chosen.append(number)
    effects.apply(world, outcome.effects)
    if nearly:
        effects.apply(world, effects.half_the_gains(world, choice.success.effects))
    if world.state.voyage:  # last, so that a prize is sized by the hold for which it was shown
        effects.apply(world, {supply: -count for supply, count in choice.takes.items()})


def _pay(world: World, choice: Choice) -> None:
    visit = world.voyage.visit
    ledger.spend(world, "deals", cost_of(world, choice))
    if choice.cost and not visit.dealt:
        visit.dealt = True
        world.emit(events.Dealt())
    if "bandages" in choice.takes:
        world.emit(events.Bandaged())
