"""Techniques: those that are known, those that can be learnt, and how far off the rest are."""

from game.engine.angler.skills import growth
from game.engine.angler.skills.practice import barring_trait
from game.engine.catalog import School, Skill, Technique
from game.engine.core.world import World
from game.engine.game import Game
from game.engine.harbour.techniques import Carry, Learn, admits, price_at, teachers
from game.engine.views.offer import Offer, View, offer


class KnownTechniqueView(View, frozen=True, kw_only=True):
    technique: Technique
    skill: Skill | None  # none for a gift
    carried: bool
    offer: Offer  # to carry it, or to set it aside


class NewTechniqueView(View, frozen=True, kw_only=True):
    technique: Technique
    skill: Skill
    short: int  # points of the skill; 0 if it is high enough
    school: School  # the cheapest that would teach it, or else a guild to join
    admitted: bool
    offer: Offer


class TechniquesView(View, frozen=True, kw_only=True):
    places: int
    next_place: int | None  # the level that opens it
    known: tuple[KnownTechniqueView, ...]  # in the order learnt
    now: tuple[NewTechniqueView, ...]  # the skills allow these
    soon: tuple[NewTechniqueView, ...]  # each skill's next, the nearest first


def techniques(game: Game) -> TechniquesView:
    world, catalog, state = game.world, game.catalog, game.state
    unknown = [
        (max(0, one.at - state.skills[one.skill].value), one, catalog.skills[one.skill])
        for one in catalog.techniques.values()
        if one.skill and one.id not in state.angler.techniques
    ]
    soon: dict[str, NewTechniqueView] = {}
    for short, technique, skill in sorted(unknown, key=lambda row: row[0]):
        if short and skill.id not in soon and not barring_trait(world, skill.id):
            soon[skill.id] = _new(world, short, technique, skill)
    places = growth.places(catalog, state)
    return TechniquesView(
        places=places,
        next_place=next(iter(catalog.rules.techniques.places[places:]), None),
        known=tuple(_known(world, catalog.techniques[name]) for name in state.angler.techniques),
        now=tuple(_new(world, short, one, skill) for short, one, skill in unknown if not short),
        soon=tuple(soon.values()),
    )


def _known(world: World, technique: Technique) -> KnownTechniqueView:
    carried = technique.id in world.state.angler.carried
    return KnownTechniqueView(
        technique=technique,
        skill=world.catalog.skills.get(technique.skill or ""),
        carried=carried,
        offer=offer(world, Carry(technique.id, on=not carried)),
    )


def _new(world: World, short: int, technique: Technique, skill: Skill) -> NewTechniqueView:
    school = teachers(world, technique)[0]
    price = price_at(world, technique, school)
    return NewTechniqueView(
        technique=technique,
        skill=skill,
        short=short,
        school=school,
        admitted=admits(world, technique, school),
        offer=offer(world, Learn(technique.id), price),
    )
