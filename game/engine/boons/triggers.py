"""Triggers: what boons, techniques and tides do when something happens."""

from collections.abc import Sequence

from game.engine import events
from game.engine.boons import holding
from game.engine.catalog import Boon
from game.engine.catalog.influence import Influence, Trigger
from game.engine.catalog.words import TriggerPoint
from game.engine.core import effects
from game.engine.core.influences import acts_at
from game.engine.core.listening import hears
from game.engine.core.situations import times
from game.engine.core.world import World
from game.engine.state.fishing import marked, set_mark

_POINTS: dict[type[events.Event], TriggerPoint] = {
    events.Hooked: "hooked",
    events.AnsweredSafely: "safe",
    events.Pushed: "push",
    events.Slipped: "slip",
    events.Landed: "landed",
    events.Lost: "lost",
    events.Released: "released",
    events.GroundFished: "fished",
    events.Arrived: "arrive",
    events.BoonTaken: "boon",
    events.PickSkipped: "skipped",
}


@hears(*_POINTS, events.PhaseBegan, events.PriceMoved, events.Tried)
def hear(world: World, event: events.Event) -> None:
    """Run the triggers that an event sets off. All are judged before any acts."""
    if not (triggers := world.influences.triggers):
        return
    if not (points := _points_of(event)):
        return
    sources = world.influences.sources
    ended = world.ended if isinstance(event, events.Landed | events.Lost) else None
    due = [
        (source, f"{source.id}-{number}", trigger, repeats * heard)
        for source, number, trigger in triggers
        if (heard := sum(map(points.count, acts_at(sources, source, trigger.on))))
        if _can_act(world, trigger)
        if (repeats := times(world.catalog, world.state, world.stats, trigger, source, ended))
    ]
    for source, key, trigger, repeats in due:
        # No effect rolls a boon's dice, so sixes cannot make a chain, and each one counts.
        if (key not in world.fired or trigger.on == "six") and _comes_up(world, key, trigger):
            world.fired.add(key)
            _fire(world, source, trigger, repeats)


def _can_act(world: World, trigger: Trigger) -> bool:
    afloat = world.state.voyage is not None
    return afloat or not any(world.wiring.effects[name].needs_voyage for name in trigger.effects)


def _comes_up(world: World, key: str, trigger: Trigger) -> bool:
    if trigger.every == 1:
        return True
    counts = world.state.fishing.counts
    set_mark(counts, key, count := (marked(counts, key) + 1) % trigger.every)
    return not count


def _fire(world: World, source: Influence, trigger: Trigger, repeats: int) -> None:
    world.emit(events.Triggered(source))
    holding.credit(world, source, fired=1)
    world.acting = source
    effects.apply(world, trigger.effects, repeats)
    world.acting = None


def _points_of(event: events.Event) -> list[TriggerPoint]:
    points = [_POINTS[type(event)]] if type(event) in _POINTS else []
    match event:
        case events.PhaseBegan() if event.round > 1:
            points.append("round")
        case events.Tried(passed=False):
            points.append("failed")
        case events.Arrived("ground" | "camp" | "shrine" | "wreck" as kind):
            points.append(kind)
        case events.PriceMoved(beat):
            points += _sixes([beat])
        case events.Landed():
            points += _sixes(event.beats[event.shown :])
    return points


def _sixes(beats: Sequence[events.Beat]) -> list[TriggerPoint]:
    return ["six" for beat in beats if isinstance(beat.source, Boon) for face in beat.faces if face == 6]
