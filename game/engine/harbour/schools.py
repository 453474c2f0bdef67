"""Guilds, shrines and the order: joining them, and their lessons."""

from game.engine import events
from game.engine.angler.skills.growth import level
from game.engine.angler.skills.practice import barring_trait
from game.engine.catalog import School
from game.engine.catalog.rules import LessonRules
from game.engine.core import ledger
from game.engine.core.clock import pass_time
from game.engine.core.command import Command, Refused, known, need_coins, need_harbour
from game.engine.core.daytime import HOUR, day_and_minute
from game.engine.core.world import World
from game.engine.fishing import shadows


def lesson_price(rules: LessonRules, level: int, value: int, member: bool) -> int:
    base = (rules.member if member else rules.stranger) * level
    return base - base * (rules.limit - value) // 100


def price_at(world: World, school: School, skill: str) -> int:
    state = world.state
    member = school.id in state.angler.schools
    return lesson_price(world.rules.lessons, level(world.catalog, state), state.skills[skill].value, member)


def minutes_until_lesson(world: World) -> int:
    clock = world.state.clock
    if clock.lesson_ended is None:
        return 0
    return max(0, clock.lesson_ended + world.rules.lessons.cooldown - clock.minute)


def is_open(world: World, school: School) -> bool:
    opens, closes = school.hours
    hour = day_and_minute(world.catalog, world.state.clock.minute)[1] // HOUR
    return opens <= hour < closes if opens < closes else hour >= opens or hour < closes


def admission_progress(world: World, school: School) -> int:
    """Say how far the angler is towards the tally or the skill that a school asks for."""
    terms = school.admission
    if terms.skill:
        return world.state.skills[terms.skill].value
    return world.tally(terms.tally) if terms.tally else terms.at


class Train(Command, frozen=True):
    """Buy a lesson in a skill."""

    skill: str
    school: str

    def check(self, world: World) -> None:
        skill, school = known(world.catalog.skills, self.skill), known(world.catalog.schools, self.school)
        need_harbour(world)
        if skill.id not in school.skills:
            raise Refused("{school} does not teach {skill}.", school=school, skill=skill)
        if school.kind != "shrine" and school.id not in world.state.angler.schools:
            raise Refused("Members only.")
        if world.state.skills[skill.id].value >= (limit := world.rules.lessons.limit):
            raise Refused("No trainer takes a skill at {limit} or more.", limit=limit)
        if trait := barring_trait(world, skill.id):
            raise Refused("You cannot learn this skill, because you are {trait}.", trait=trait)
        if wait := minutes_until_lesson(world):
            raise Refused(
                "The next lesson is in {hours}h {minutes:02}m.", hours=wait // HOUR, minutes=wait % HOUR
            )
        if not is_open(world, school):
            raise Refused("Closed until {hour:02}:00.", hour=school.hours[0])
        need_coins(world, price_at(world, school, skill.id))

    def apply(self, world: World) -> None:
        rules = world.rules.lessons
        skill, school = world.catalog.skills[self.skill], world.catalog.schools[self.school]
        price = price_at(world, school, skill.id)
        world.state.fishing.reel_in()
        ledger.spend(world, "schools", price)
        pass_time(world, rules.minutes)
        shadows.renew(world)
        world.state.clock.lesson_ended = world.state.clock.minute
        uses = world.stream("lesson").roll(rules.uses) * skill.multiplier
        world.emit(events.LessonTaken(skill, school, uses, price))


class Join(Command, frozen=True):
    """Become a member of a school."""

    school: str

    def check(self, world: World) -> None:
        school = known(world.catalog.schools, self.school)
        need_harbour(world)
        if school.id in world.state.angler.schools:
            raise Refused("You are a member already.")
        if (have := admission_progress(world, school)) < school.admission.at:
            raise Refused(
                "You cannot join yet: it takes {need}, and you have {have}.",
                have=have,
                need=school.admission.at,
            )
        need_coins(world, school.admission.fee)

    def apply(self, world: World) -> None:
        school = world.catalog.schools[self.school]
        world.state.angler.schools.append(school.id)
        ledger.spend(world, "schools", school.admission.fee)
        world.emit(events.Joined(school))
