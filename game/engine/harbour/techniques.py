"""Techniques: learning them at a school, and choosing the few that are carried."""

from game.engine import events
from game.engine.angler.skills.growth import places
from game.engine.catalog import School, Technique
from game.engine.core import ledger
from game.engine.core.command import Command, Refused, known, need_coins, need_hands_free, need_harbour
from game.engine.core.world import World
from game.engine.voyage import stops


def teachers(world: World, technique: Technique) -> list[School]:
    """List the schools that teach it: one's own first, then the shrines, which take strangers."""
    joined = world.state.angler.schools
    schools = (school for school in world.catalog.schools.values() if technique.skill in school.skills)
    return sorted(schools, key=lambda school: (school.id not in joined, school.kind != "shrine"))


def is_birthright(world: World, technique: Technique) -> bool:
    """Say whether it is the first technique of a primary skill, which any school teaches for nothing."""
    return technique.skill in world.state.upbringing.primary and technique.at == min(
        world.rules.techniques.prices
    )


def admits(world: World, technique: Technique, school: School) -> bool:
    member = school.id in world.state.angler.schools
    return member or school.kind == "shrine" or is_birthright(world, technique)


def price_at(world: World, technique: Technique, school: School) -> int:
    """Price a technique at a school. A guild's price is its members', since it teaches nobody else."""
    if is_birthright(world, technique):
        return 0
    price, lessons = world.rules.techniques.prices[technique.at], world.rules.lessons
    stranger = school.kind == "shrine" and school.id not in world.state.angler.schools
    return price * lessons.stranger // lessons.member if stranger else price


def grant(world: World, technique: Technique) -> None:
    """Teach it, and carry it if there is a place free."""
    angler = world.state.angler
    if technique.id in angler.techniques:
        return
    angler.techniques.append(technique.id)
    if carried := len(angler.carried) < places(world.catalog, world.state):
        angler.carried.append(technique.id)
    world.emit(events.TechniqueLearnt(technique, carried))


class Learn(Command, frozen=True):
    """Buy a technique. Unlike a lesson it takes no time, and is taught at any hour."""

    technique: str
    school: str | None = None  # none for the cheapest

    def check(self, world: World) -> None:
        technique, angler = known(world.catalog.techniques, self.technique), world.state.angler
        need_harbour(world)
        if technique.id in angler.techniques:
            raise Refused("You know it already.")
        if not technique.skill:
            raise Refused("No school teaches it.")
        school, skill = self._school(world), world.catalog.skills[technique.skill]
        if skill.id not in school.skills:
            raise Refused("{school} does not teach {skill}.", school=school, skill=skill)
        if (value := world.state.skills[skill.id].value) < technique.at:
            raise Refused(
                "It needs {skill} {need}, and you have {have}.", skill=skill, need=technique.at, have=value
            )
        if not admits(world, technique, school):
            raise Refused("Members only.")
        need_coins(world, price_at(world, technique, school))

    def apply(self, world: World) -> None:
        technique = world.catalog.techniques[self.technique]
        ledger.spend(world, "schools", price_at(world, technique, self._school(world)))
        grant(world, technique)

    def _school(self, world: World) -> School:
        if self.school:
            return known(world.catalog.schools, self.school)
        return teachers(world, world.catalog.techniques[self.technique])[0]


class Carry(Command, frozen=True):
    """Take up a technique that has been learnt, or set it aside, wherever one could sleep."""

    technique: str
    on: bool = True

    def check(self, world: World) -> None:
        technique, angler = known(world.catalog.techniques, self.technique), world.state.angler
        need_hands_free(world)
        if technique.id not in angler.techniques:
            raise Refused("You have not learnt it.")
        if world.state.voyage and not (world.moored or stops.here(world).allows_sleep):
            raise Refused("Techniques are changed in harbour, or at a camp.")
        if self.on == (technique.id in angler.carried):
            raise Refused("You carry it already.") if self.on else Refused("You do not carry it.")
        if self.on and len(angler.carried) >= places(world.catalog, world.state):
            raise Refused("You carry all the techniques that you can. Set one aside first.")

    def apply(self, world: World) -> None:
        carried = world.state.angler.carried
        (carried.append if self.on else carried.remove)(self.technique)
        world.emit(events.TechniqueCarried(world.catalog.techniques[self.technique], self.on))
