"""Which events are uses of which skill."""

from game.engine import events
from game.engine.angler.skills.practice import gain_experience, practise
from game.engine.catalog import Skill, Species
from game.engine.core.listening import hears
from game.engine.core.world import World

# How far each of these lifts an action above trivial, in points of skill.
_RARITY, _ROW, _TIDE, _NEED = 15, 5, 5, 15
_OUT_THERE = (events.FishEvent, events.Rowed, events.Swam, events.Tried, events.ReachRun, events.Dealt)


@hears(*_OUT_THERE, events.Slept, events.Bandaged, events.LessonTaken, events.QuestDone, events.GroundFished)
def hear(world: World, event: events.Event) -> None:
    if isinstance(event, _OUT_THERE) and _going_through_the_motions(world, event):
        return
    if isinstance(event, events.FishEvent):
        _with_a_fish(world, event)
        return
    match event:
        case events.Slept(hours) if not (world.state.voyage and _going_through_the_motions(world, event)):
            practise(world, "medical", hours, _challenge(world))
        case events.Bandaged():
            practise(world, "medical", 1, _challenge(world))
        case events.LessonTaken(skill, _, uses):
            practise(world, skill.id, uses)
        case events.QuestDone(quest) if quest.kind == "cast":
            practise(world, "casting", world.rules.quests.cast_uses)
        case events.Rowed(minutes):
            practise(world, "rowing", minutes * world.rules.voyage.rowing_uses, _challenge(world))
            practise(world, "watercraft", 1, _challenge(world))
        case events.Swam(minutes):
            practise(world, "swimming", minutes, _challenge(world))
        case events.Dealt():
            practise(world, "mercantile", 1, _challenge(world))
        case events.ReachRun(_, run) if world.state.voyage and world.state.voyage.hold:
            practise(
                world,
                "piloting",
                1 + _stop_bonus(world, "piloting"),
                max(_challenge(world), _NEED * run.need),
            )
        case events.GroundFished(ground):
            for skill in world.catalog.tested_at(ground):
                practise(world, skill.id, _stop_bonus(world, skill.id), _challenge(world))
        case events.Tried():
            _in_a_check(world, event)


def _going_through_the_motions(world: World, event: events.Event) -> bool:
    """Say whether an event teaches nothing.

    After an empty voyage, the next teaches nothing until it lands a fish by the rod. Otherwise setting out
    and turning back would be the quickest way to learn nearly everything.
    """
    voyage, past = world.state.voyage, world.state.journal.voyages
    if not past or past[-1].landed > past[-1].given:
        return False
    if voyage:
        return voyage.landed <= voyage.given
    # The way home, a wreck and a sale are heard when their voyage is over, but not yet in the journal.
    return not isinstance(event, events.FishEvent)


def _with_a_fish(world: World, event: events.FishEvent) -> None:
    uses: dict[str, int] = {}
    match event:
        case events.MoveBegan(_, move, False) if move.strains:
            uses = {"line-control": 1}
        case events.MoveReeled():
            uses = {"reeling": 1, "heaving": 1}
        case events.ShadowStudied():
            uses = {"watercraft": 1}
        case events.LureSeen():
            uses = {"casting": 1}
        case events.Twitched():
            uses = {"luring": 1 + len(world.state.bench.dressings)}
        case events.Struck():
            uses = {"hooking": 1, "heaving": 1}
        case events.KeptStill():
            uses = {"stealth": 1}
        case events.Landed() if event.species.lair:
            angling = (skill.id for skill in world.catalog.skills.values() if skill.group == "angler")
            uses = {skill: _stop_bonus(world, skill) for skill in angling}
            gain_experience(world, "gaffing", world.stream("bench").roll(world.rules.bench.xp))
        case events.Landed() if event.heavy:
            gain_experience(world, "gaffing", world.rules.bench.gaff_xp)
    for skill, count in uses.items():
        practise(world, skill, count, _challenge(world, event.species))


def _in_a_check(world: World, event: events.Tried) -> None:
    ability = event.trial.ability
    if not isinstance(ability, Skill):
        gain_experience(world, ability.id, world.stream("bench").roll(world.rules.bench.xp))
        return
    uses = ability.check_uses[0 if event.passed else 1]
    if event.first:
        uses += _stop_bonus(world, ability.id)
    if ability.talk:
        uses += event.first + event.plea
    practise(world, ability.id, uses, max(_challenge(world), _NEED * event.trial.need))


def _stop_bonus(world: World, skill: str) -> int:
    """Give the uses that any test on a voyage gives besides: a check, a ground, a lair or a reach."""
    return world.rules.growth.stop_bonus * world.catalog.skills[skill].multiplier


def _challenge(world: World, species: Species | None = None) -> int:
    tide = world.state.voyage.tide if world.state.voyage else 0
    return (
        world.water.challenge
        + _RARITY * (species.rarity if species else 0)
        + _ROW * world.depth
        + _TIDE * tide
    )
