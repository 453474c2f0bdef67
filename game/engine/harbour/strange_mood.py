"""The strange mood: once in a career, a demand for materials that ends in an artifact or in madness."""

from game.engine import events
from game.engine.angler.conditions import afflict, cure
from game.engine.angler.skills.practice import gain_experience
from game.engine.core.command import Command, Refused, need_harbour
from game.engine.core.listening import hears
from game.engine.core.ranks import xp_for_rank
from game.engine.core.world import World
from game.engine.state.angler import CraftState
from game.engine.state.harbour import Artifact, Mood


@hears(events.Slept, events.JobDone)
def hear(world: World, event: events.Event) -> None:
    """Start the mood by chance, after a sleep or a job."""
    state, rules = world.state, world.rules.bench
    if state.bench.had_mood or not state.crafts:
        return
    craft = max(sorted(state.crafts), key=lambda name: state.crafts[name].xp)
    dice = world.stream("bench")
    skilled = state.crafts[craft].xp >= xp_for_rank(world.catalog, rules.mood_rank)
    if not (skilled and dice.chance(rules.mood_chance)):
        return
    demands = {_artifact_material(world): 1}
    for _ in range(rules.mood_demand - 1):
        material = dice.pick(list(world.catalog.materials))
        demands[material] = demands.get(material, 0) + 1
    state.bench.had_mood = True
    state.bench.mood = Mood(craft=craft, demands=demands, hours=rules.mood_hours)
    afflict(world, "strange-mood")
    world.emit(events.MoodStruck(world.catalog.crafts[craft]))


def pass_an_hour(world: World) -> None:
    """Count the mood down. When it runs out, madness follows."""
    if mood := world.state.bench.mood:
        mood.hours -= 1
        if mood.hours <= 0:
            _end(world)
            afflict(world, "madness")


class CreateArtifact(Command, frozen=True):
    """Use the materials that the mood demands to make an artifact, and become Legendary in its craft."""

    def check(self, world: World) -> None:
        need_harbour(world)
        if not (mood := world.state.bench.mood):
            raise Refused("You can do that only in a strange mood.")
        for name, count in sorted(mood.demands.items()):
            if world.state.bench.salvage.get(name, 0) < count:
                raise Refused("It demands more {material}.", material=world.catalog.materials[name])

    def apply(self, world: World) -> None:
        bench = world.state.bench
        assert bench.mood
        craft = bench.mood.craft
        left = {name: count - bench.mood.demands.get(name, 0) for name, count in bench.salvage.items()}
        bench.salvage = {name: count for name, count in left.items() if count}
        name = world.stream("bench").randrange(len(world.catalog.words["artifact-names"]))
        bench.artifact = Artifact(craft=craft, material=_artifact_material(world), name=name)
        _end(world)
        world.emit(events.ArtifactMade(bench.artifact))
        xp = world.state.crafts.get(craft, CraftState()).xp
        short = max(0, xp_for_rank(world.catalog, world.rules.growth.legendary) - xp)
        gain_experience(world, craft, -(-short * 100 // world.catalog.crafts[craft].rates[0]))


def _artifact_material(world: World) -> str:
    upbringing = world.state.upbringing
    return world.catalog.traits[upbringing.traits[0]].material if upbringing.traits else upbringing.favourite


def _end(world: World) -> None:
    world.state.bench.mood = None
    cure(world, "strange-mood")
