"""Breath, fatigue, hunger and drowsiness."""

from game.engine import events
from game.engine.angler.conditions import afflict, cure, set_condition
from game.engine.core.arithmetic import clamp, hastened, percent, raised
from game.engine.core.listening import hears
from game.engine.core.world import World
from game.engine.state.world import TICKS_A_SECOND

FULL_FATIGUE = 1000
_SPIRITS_SETTLE = 2  # towards 0, each hour


def breath(world: World) -> tuple[int, int]:
    """Give the heaves that the angler has breath for now, and when rested."""
    most = max(1, world.rules.fight.breath + world.stats["breath"])
    spent = world.state.body.breath_spent
    return max(0, most + (-spent // _one_breath(world))) if spent else most, most


def spend_breath(world: World, heaves: int) -> None:
    """Use the breath of so many heaves, or regain it if they are below 0. Running out winds the angler."""
    body, one = world.state.body, _one_breath(world)
    body.breath_spent = clamp(body.breath_spent + heaves * one, 0, breath(world)[1] * one)
    if heaves > 0 and not breath(world)[0]:
        afflict(world, "winded")


def breathe(world: World, minutes: int) -> None:
    """Regain breath as time passes, whether on the water, at the oars or ashore."""
    body = world.state.body
    spent = body.breath_spent - minutes * TICKS_A_SECOND * raised(100, world.stats["wind"])
    body.breath_spent = spent if spent > 0 else 0


def tire(world: World, fatigue: int) -> None:
    """Add fatigue, or remove it, and keep the one condition of weariness that matches."""
    body = world.state.body
    if fatigue > 0:
        fatigue = max(1, hastened(fatigue, world.stats["stamina"]))
    body.fatigue = clamp(body.fatigue + fatigue, 0, FULL_FATIGUE)
    weary = world.rules.body.weary
    worst = max((name for name in weary if body.fatigue >= weary[name]), key=weary.__getitem__, default=None)
    if worst:
        afflict(world, worst)
    for name in weary:
        if name != worst:
            cure(world, name)


def leg_fatigue(world: World, minutes: int, night: bool) -> int:
    """Give the fatigue of so long at the oars, before the angler's stamina."""
    rules = world.rules.body
    return percent(rules.leg * minutes // world.rules.voyage.leg, rules.night_leg if night else 100)


def rest(world: World, minutes: int) -> None:
    """Restore all breath, and remove a point of fatigue for each minute."""
    world.state.body.breath_spent = 0
    tire(world, -minutes)


def wake(world: World) -> None:
    """Clear drowsiness and fatigue after a night's sleep."""
    world.state.body.awake = 0
    cure(world, "drowsy")
    rest(world, FULL_FATIGUE)


def pass_an_hour(world: World) -> None:
    """Settle the spirits, and grow an hour sleepier and hungrier."""
    body = world.state.body
    body.spirits -= clamp(body.spirits, -_SPIRITS_SETTLE, _SPIRITS_SETTLE)
    body.awake += 1
    if body.awake >= world.rules.body.drowsy_hours:
        afflict(world, "drowsy")
    if (voyage := world.state.voyage) and not world.moored:
        meal = 100 * world.rules.voyage.meal_hours
        voyage.appetite += raised(100, world.stats["appetite"])
        if voyage.appetite >= meal and not voyage.stores:
            voyage.unfed += 1
        feed(world)


def feed(world: World) -> None:
    """Eat any meal that is due, and update hunger. It uses stores on a voyage, and is free at a landing."""
    if voyage := world.state.voyage:
        meal = 100 * world.rules.voyage.meal_hours
        # What is left of an appetite carries over, or twice the hunger would not eat twice the stores.
        while voyage.stores and voyage.appetite >= meal:
            voyage.stores -= 1
            voyage.appetite -= meal
            voyage.unfed = 0
        voyage.appetite = min(voyage.appetite, meal)
    for condition, hours in world.rules.body.hunger.items():
        set_condition(world, condition, voyage is not None and voyage.unfed >= hours)


@hears(
    events.Hooked,
    events.Heaved,
    events.LessonTaken,
    events.Rowed,
    events.Arrived,
    events.Swam,
    events.VoyageEnded,
    events.TollPaid,
    events.ExpeditionEnded,
)
def hear(world: World, event: events.Event) -> None:
    """Add the fatigue that an event causes, and feed the angler after a voyage."""
    rules = world.rules.body
    match event:
        case events.Hooked():
            tire(world, rules.fight)
        case events.Heaved():
            tire(world, rules.heave)
        case events.LessonTaken():
            tire(world, rules.lesson)
        case events.Rowed(minutes):
            tire(world, leg_fatigue(world, minutes, world.night))
        case events.Arrived():
            world.state.body.breath_spent = 0
        case events.Swam(minutes):
            tire(world, rules.swim * minutes)
        case events.VoyageEnded() | events.TollPaid() | events.ExpeditionEnded():
            feed(world)


def _one_breath(world: World) -> int:
    return 100 * world.rules.fight.breath_ticks
