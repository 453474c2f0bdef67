"""Traits give the angler thoughts, thoughts move their spirits, and low spirits end in a tantrum."""

from game.engine import events
from game.engine.angler.conditions import afflict
from game.engine.catalog import Skill
from game.engine.catalog.angler import ThoughtCause
from game.engine.core.arithmetic import clamp
from game.engine.core.listening import hears
from game.engine.core.world import World
from game.engine.state.angler import RecentThought

_KEPT = 8
_RARE = 2
# These are felt every time; the rest would be chatter.
_ALWAYS_FELT = ("lost", "wreck")
_CAUSES: dict[type[events.Event], ThoughtCause] = {
    events.RecordSet: "record",
    events.Lost: "lost",
    events.Bought: "purchase",
    events.LessonTaken: "lesson",
    events.Slept: "sleep",
    events.Embarked: "embark",
    events.JobDone: "job",
    events.Sang: "shanty",
}


@hears(*_CAUSES, events.Landed, events.LightChanged, events.WeatherChanged, events.Tried, events.VoyageEnded)
def hear(world: World, event: events.Event) -> None:
    """Give the angler the thought that each trait has about an event, unless they had it lately."""
    about = _CAUSES.get(type(event)) or _cause_of(event)
    if not about:
        return
    body, now = world.state.body, world.state.clock.minute
    lately = now - world.rules.body.thought_rest
    if about not in _ALWAYS_FELT and any(old.about == about and old.minute > lately for old in body.thoughts):
        return
    for trait in world.state.upbringing.traits:
        if thought := world.catalog.traits[trait].thoughts.get(about):
            body.thoughts = [*body.thoughts, RecentThought(trait=trait, about=about, minute=now)][-_KEPT:]
            world.emit(events.Mused(thought.text))
            move_spirits(world, thought.spirits)


def move_spirits(world: World, change: int) -> None:
    """Raise or lower the spirits. Too low, they reset with a tantrum."""
    body, rules = world.state.body, world.rules.body
    body.spirits = clamp(body.spirits + change, -100, 100)
    if body.spirits <= rules.tantrum_at:
        body.spirits = rules.calmed_to
        afflict(world, "tantrum")


def _cause_of(event: events.Event) -> ThoughtCause | None:
    match event:
        case events.Landed(species):
            return "rare-catch" if species.rarity >= _RARE else "catch"
        case events.LightChanged(night):
            return "night" if night else "dawn"
        case events.WeatherChanged(weather) if weather.id == "rain":
            return "rain"
        case events.Tried(trial) if isinstance(trial.ability, Skill) and trial.ability.talk:
            return "talk"
        case events.VoyageEnded(record) if record.ending in ("home", "wrecked"):
            return "homecoming" if record.ending == "home" else "wreck"
    return None
