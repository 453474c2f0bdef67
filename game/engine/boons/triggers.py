"""Triggers: what boons, fittings and tides do when something happens."""

from game.engine import events
from game.engine.boons import holding, stuffs
from game.engine.catalog import Influence
from game.engine.catalog.base import Trigger, TriggerPoint
from game.engine.core import effects
from game.engine.core.listening import hears
from game.engine.core.situations import times
from game.engine.core.world import World
from game.engine.state.fishing import marked, set_mark

_POINTS: dict[type[events.Event], TriggerPoint] = {
    events.LineCast: "cast",
    events.Twitched: "twitch",
    events.Nibbled: "nibble",
    events.Frightened: "frightened",
    events.Baited: "baited",
    events.Hooked: "hooked",
    events.MoveAnswered: "perfect",
    events.Dared: "dared",
    events.Slipped: "slipped",
    events.Lost: "lost",
    events.Released: "released",
    events.GroundFished: "fished",
    events.BoonTaken: "boon",
    events.PickSkipped: "skipped",
    events.Jettisoned: "jettisoned",
}
_WORKED_OUT = (
    events.Bit,
    events.MoveBegan,
    events.TollAsked,
    events.Heaved,
    events.Landed,
    events.Arrived,
    events.Tried,
    events.ReachRun,
    events.StuffMoved,
)


@hears(*_POINTS, *_WORKED_OUT)
def hear(world: World, event: events.Event) -> None:
    """Run the triggers that an event sets off. All are judged before any acts."""
    if not (points := _trigger_points(world, event)):
        return
    state = world.state
    ended = world.ended if isinstance(event, events.Landed | events.Lost) else None
    due = [
        (source, f"{source.id}-{number}", trigger, repeats)
        for source, number, trigger in world.influences.triggers
        if trigger.on in points and _concerns(world, trigger, event)
        if (repeats := times(world.catalog, state, world.stats, trigger, source, ended))
    ]
    for source, key, trigger, repeats in due:
        if key not in world.fired and _comes_up(world, key, trigger):
            world.fired.add(key)
            _fire(world, source, trigger, repeats)


def _concerns(world: World, trigger: Trigger, event: events.Event) -> bool:
    if not world.state.voyage and any(world.wiring.effects[name].needs_voyage for name in trigger.effects):
        return False
    if isinstance(event, events.StuffMoved) and trigger.stuff not in (None, event.stuff):
        return False
    if not trigger.moves:
        return True
    move, fight = getattr(event, "move", None), world.state.fishing.fight
    return (move.id if move else fight and fight.move) in trigger.moves


def _comes_up(world: World, key: str, trigger: Trigger) -> bool:
    if not stuffs.can_pay(world, trigger.costs):
        return False
    if trigger.every > 1:
        counts = world.state.fishing.counts
        set_mark(counts, key, count := (marked(counts, key) + 1) % trigger.every)
        if count:
            return False
    return trigger.chance == 100 or world.stream("triggers").chance(trigger.chance)


def _fire(world: World, source: Influence, trigger: Trigger, repeats: int) -> None:
    world.emit(events.Triggered(source))
    holding.credit(world, source, fired=1)
    stuffs.pay(world, trigger.costs)
    world.acting = source
    effects.apply(world, trigger.effects, repeats)
    world.acting = None


def _trigger_points(world: World, event: events.Event) -> tuple[TriggerPoint, ...]:
    match event:
        case events.Bit():
            fishing = world.state.fishing
            target = fishing.shadow(fishing.line.target) if fishing.line else None
            return ("unhurried",) if target and not target.twitches else ()
        case events.MoveBegan(_, move, spent):
            return (move.moment,) if move.moment and not spent else ()
        case events.TollAsked():
            return () if event.paid else ("unpaid",)
        case events.Heaved(critical):
            return ("heave", "critical") if critical else ("heave",)
        case events.Landed():
            return ("landed", "clean") if event.clean else ("landed",)
        case events.Arrived(kind):
            return ("arrive", kind) if kind in ("ground", "camp", "shrine", "wreck") else ("arrive",)
        case events.Tried():
            return ("passed",) if event.passed else ("failed",)
        case events.ReachRun(_, run):
            return ("knocked",) if run.planks else ("cleared",)
        case events.StuffMoved():
            return ("spent",) if event.spent else ()
    return (_POINTS[type(event)],)
