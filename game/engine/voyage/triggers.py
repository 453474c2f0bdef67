"""Triggers: what boons, fittings and tides do when something happens."""

from game.engine import effects, events
from game.engine.catalog.base import TriggerPoint
from game.engine.modifiers import influences
from game.engine.situations import holds
from game.engine.voyage.stops import STOPS
from game.engine.world import World


def hear(world: World, event: events.Event) -> None:
    """Run the triggers that an event sets off. They work only on a voyage."""
    if not world.state.voyage or not (points := _trigger_points(event)):
        return
    for source in influences(world.catalog, world.state):
        for trigger in source.triggers:
            if trigger.on not in points or not holds(world.catalog, world.state, world.stats, trigger.when):
                continue
            if trigger.chance == 100 or world.stream("voyage").chance(trigger.chance):
                world.emit(events.Triggered(source))
                effects.apply(world, trigger.effects)


def _trigger_points(event: events.Event) -> tuple[TriggerPoint, ...]:
    match event:
        case events.MoveBegan(_, move, False):
            return (move.moment,) if move.moment else ()
        case events.MoveAnswered():
            return ("perfect",)
        case events.Dared():
            return ("dared",)
        case events.Slipped():
            return ("slipped",)
        case events.TollAsked(paid=False):
            return ("unpaid",)
        case events.Hooked():
            return ("hooked",)
        case events.Heaved(critical):
            return ("heave", "critical") if critical else ("heave",)
        case events.Landed():
            return ("landed", "clean") if event.clean else ("landed",)
        case events.Lost():
            return ("lost",)
        case events.Arrived(kind):
            own = STOPS[kind].trigger_point
            return ("arrive", own) if own else ("arrive",)
        case events.Tried():
            return ("passed",) if event.passed else ("failed",)
    return ()
