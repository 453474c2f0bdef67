"""The check at the end of a rest or a leg, where uses become points; and the Masters' oath."""

from game.engine import events
from game.engine.angler.skills import growth
from game.engine.core.command import Command, Refused, need_harbour
from game.engine.core.listening import hears
from game.engine.core.world import World


def minutes_until_check(world: World) -> int:
    clock = world.state.clock
    return max(0, clock.checked_minute + world.rules.growth.check_after + 1 - clock.minute)


@hears(events.RestEnded, events.Arrived)
def hear(world: World, event: events.Event) -> None:
    if not minutes_until_check(world):
        _check_skills(world, afloat=isinstance(event, events.Arrived))


def _check_skills(world: World, afloat: bool) -> None:
    catalog, state, rules = world.catalog, world.state, world.rules.growth
    state.clock.checked_minute = state.clock.minute
    old_level, old_places = growth.level(catalog, state), growth.places(catalog, state)
    # Costs are taken first, so a level won in this check cannot undo what the rest screen promised.
    due = {
        skill: growth.needed_by(catalog, state, skill)
        for skill in catalog.skills
        if growth.will_rise(catalog, state, skill)
    }
    risen: dict[str, int] = {}
    for skill, cost in due.items():
        progress = state.skills[skill]
        if progress.value >= growth.ceiling(catalog, state):
            continue
        mastered = progress.value >= rules.ceiling
        progress.uses -= (
            growth.uses_for(rules, cost, state.upbringing.reflexes) if mastered else progress.uses
        )
        progress.value += 1
        if progress.value >= rules.ceiling:
            progress.rust = progress.polish = 0
        risen[skill] = progress.value
        world.emit(events.SkillRose(catalog.skills[skill], progress.value, afloat))
    if afloat and risen:
        world.emit(events.SkillsRoseAfloat(tuple((catalog.skills[skill], risen[skill]) for skill in risen)))
    for technique in growth.within_reach(world):
        if risen.get(technique.skill or "") == technique.at:
            world.emit(events.TechniqueOpened(technique))
    for level in range(old_level + 1, growth.level(catalog, state) + 1):
        points = world.stream("angler").roll(rules.points)
        state.angler.points += points
        world.emit(events.LevelReached(level, points))
    if (places := growth.places(catalog, state)) > old_places:
        world.emit(events.PlaceOpened(places))
    world.emit(events.SkillsChecked(len(risen), afloat))


class TakeOath(Command, frozen=True):
    def check(self, world: World) -> None:
        need_harbour(world)
        if world.state.angler.oath:
            raise Refused("You have taken the oath.")
        ceiling = world.rules.growth.ceiling
        if all(skill.value < ceiling for skill in world.state.skills.values()):
            raise Refused("The Masters' oath needs a skill at {value}.", value=ceiling)

    def apply(self, world: World) -> None:
        world.state.angler.oath = True
        world.emit(events.OathTaken())
