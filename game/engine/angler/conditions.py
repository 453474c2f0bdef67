"""Starting and ending the angler's conditions."""

from game.engine import events
from game.engine.core.arithmetic import hastened
from game.engine.core.command import Command, Refused, need_hands_free
from game.engine.core.world import World


def afflict(world: World, condition_id: str) -> None:
    """Start or renew a condition. One that can worsen does so the second time."""
    held, conditions = world.state.body.conditions, world.catalog.conditions
    condition = conditions[condition_id]
    if condition.worsens_to and (condition.id in held or condition.worsens_to in held):
        condition = conditions[condition.worsens_to]
    for milder in condition.replaces:
        held.pop(milder, None)
    if condition.id not in held:
        world.emit(events.ConditionBegan(condition))
    recovery = 0 if condition.state_of_mind else world.stats["recovery"]
    held[condition.id] = condition.minutes and max(1, hastened(condition.minutes, recovery))


def cure(world: World, condition_id: str) -> None:
    if world.state.body.conditions.pop(condition_id, None) is not None:
        world.emit(events.ConditionEnded(world.catalog.conditions[condition_id]))


def set_condition(world: World, condition_id: str, present: bool) -> None:
    """Start or end a condition that lasts as long as its cause."""
    (afflict if present else cure)(world, condition_id)


def cure_all(world: World) -> None:
    """End every timed condition that is not a state of mind."""
    for name in sorted(world.state.body.conditions):
        condition = world.catalog.conditions[name]
        if condition.minutes and not condition.state_of_mind:
            cure(world, name)


def wear_off(world: World, minutes: int) -> None:
    """Count down the timed conditions, and end those that run out."""
    held = world.state.body.conditions
    for name in sorted(held):
        if held[name] > minutes:
            held[name] -= minutes
        elif held[name]:
            cure(world, name)


class Bandage(Command, frozen=True):
    """Use a bandage, which cures every wound."""

    def check(self, world: World) -> None:
        need_hands_free(world)
        if not _wounds(world):
            raise Refused("Nothing ails you that a bandage would help.")
        if not world.state.boat.bandages:
            raise Refused("You have no bandages.")

    def apply(self, world: World) -> None:
        world.state.boat.bandages -= 1
        world.emit(events.Bandaged())
        for wound in _wounds(world):
            cure(world, wound)


def _wounds(world: World) -> list[str]:
    return [name for name in sorted(world.state.body.conditions) if world.catalog.conditions[name].bandage]
