"""The schools and their lessons."""

from fractions import Fraction

from game.engine.angler.skills import growth
from game.engine.angler.skills.rest_check import TakeOath
from game.engine.catalog import School, Skill
from game.engine.core.world import World
from game.engine.game import Game
from game.engine.harbour import schools
from game.engine.views.offer import Offer, View, offer


class LessonView(View, frozen=True, kw_only=True):
    skill: Skill
    school: School
    admitted: bool
    value: int
    ready: bool  # it will rise at the next rest anyway
    progress: tuple[int, int]  # uses so far, and enough for a point
    uses: tuple[int, int]  # the fewest and the most that it gives
    chance: Fraction  # that the lesson makes it ready
    offer: Offer
    taught: bool  # the skill is below the value at which lessons stop


class SchoolView(View, frozen=True, kw_only=True):
    school: School
    member: bool
    admission: int  # towards `school.admission.at`
    join: Offer
    lessons: tuple[LessonView, ...]


class TrainersView(View, frozen=True, kw_only=True):
    schools: tuple[SchoolView, ...]
    oath_taken: bool
    oath: Offer


def trainers(game: Game) -> TrainersView:
    world, angler = game.world, game.state.angler
    return TrainersView(
        schools=tuple(
            SchoolView(
                school=school,
                member=school.id in angler.schools,
                admission=schools.admission_progress(world, school),
                join=_joining(world, school),
                lessons=tuple(_lesson(world, school, game.catalog.skills[skill]) for skill in school.skills),
            )
            for school in game.catalog.schools.values()
        ),
        oath_taken=angler.oath,
        oath=offer(world, TakeOath()),
    )


def memberships(game: Game) -> list[Offer]:
    """List the offer to join each school."""
    return [_joining(game.world, school) for school in game.catalog.schools.values()]


def _joining(world: World, school: School) -> Offer:
    return offer(world, schools.Join(school.id), school.admission.fee)


def _lesson(world: World, school: School, skill: Skill) -> LessonView:
    catalog, state = world.catalog, world.state
    enough = growth.uses_to_rise(catalog, state, skill.id)
    short = 100 * (enough - state.skills[skill.id].uses)
    odds, each = world.rules.lessons.uses.odds(), skill.multiplier * skill.rates[0]
    return LessonView(
        skill=skill,
        school=school,
        admitted=school.kind == "shrine" or school.id in state.angler.schools,
        value=state.skills[skill.id].value,
        taught=state.skills[skill.id].value < world.rules.lessons.limit,
        ready=growth.will_rise(catalog, state, skill.id),
        progress=(state.skills[skill.id].uses, enough),
        uses=((odds.minimum or 0) * each // 100, (odds.maximum or 0) * each // 100),
        chance=odds.at_least(-(-short // each)),
        offer=offer(world, schools.Train(skill.id, school.id), schools.price_at(world, school, skill.id)),
    )
