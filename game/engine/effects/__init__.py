"""The registry of effects: all that a scene or a trigger can do. docs/content.md shows how to add one."""

from game.engine.catalog.base import Effects
from game.engine.effects import angler, boat, build, fight, fish, rewards
from game.engine.effects.base import Effect
from game.engine.events import Change
from game.engine.voyage.stuffs import STUFF_NAMES
from game.engine.world import World
from game.phrase import Phrase

_ALL: tuple[Effect, ...] = (
    angler.Afflict(),
    angler.Breath(),
    angler.Cure(),
    angler.Fatigue(),
    angler.Minutes(),
    angler.NightsSleep(),
    angler.Spirits(),
    angler.Swim(),
    boat.Bandages(),
    boat.Bearings(),
    boat.Hull(),
    boat.Mend(),
    boat.Overland(),
    boat.Reveal(),
    boat.Stores(),
    boat.Wear(),
    *map(build.MakeStuff, STUFF_NAMES),
    build.Gild(),
    build.Halve(),
    build.HoldPrice(),
    build.Nerve(),
    build.Pay(),
    build.Rarer(),
    build.SpendAll(),
    build.Twin(),
    fight.Distance(),
    fight.FishStamina(),
    fight.HookHold(),
    fight.Tension(),
    fish.BestFish(),
    fish.Cook(),
    fish.HoldFish(),
    fish.Stock(),
    rewards.Admit(),
    rewards.ClearFlag(),
    rewards.Coins(),
    rewards.GiveBoon(),
    rewards.GiveMaterial(),
    rewards.Prize(),
    rewards.Rumour(),
    rewards.SetFlag(),
)
EFFECTS = {effect.id: effect for effect in _ALL}
assert len(EFFECTS) == len(_ALL), "two effects share an id"


def check(world: World, effects: Effects, paid: bool) -> None:
    """Raise Refused if a choice with these effects cannot be made, or is paid for and would buy nothing."""
    for name, value in effects.items():
        EFFECTS[name].check(world)
        if paid:
            EFFECTS[name].check_purchase(world, value)


def preview(world: World, effects: Effects) -> tuple[Change, ...]:
    """What the effects may come to, to be shown before a choice."""
    changes = (EFFECTS[name].preview(world, value) for name, value in effects.items())
    return tuple(change for change in changes if change)


def apply(world: World, effects: Effects, times: int = 1) -> None:
    """Do the effects in the order written. Each sees the stats that those before it left."""
    for name, value in effects.items():
        EFFECTS[name].repeat(world, value, times)
        world.refresh()


def half_the_gains(effects: Effects) -> Effects:
    """What a near miss brings of these effects."""
    halves = {name: EFFECTS[name].half_gain(value) for name, value in effects.items()}
    return {name: half for name, half in halves.items() if half}


def describe(change: Change) -> Phrase:
    return EFFECTS[change.effect].describe(change)


def is_welcome(change: Change) -> bool:
    return EFFECTS[change.effect].is_welcome(change)
