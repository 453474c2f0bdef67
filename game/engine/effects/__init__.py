"""The registry of effects: all that a scene or a trigger can do. docs/content.md shows how to add one."""

from game.engine.boons.stuffs import STUFF_NAMES
from game.engine.core.effects import Effect
from game.engine.effects import angler, boat, build, fight, fish, rewards
from game.engine.events import Change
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


def describe(change: Change) -> Phrase:
    return EFFECTS[change.effect].describe(change)


def is_welcome(change: Change) -> bool:
    return EFFECTS[change.effect].is_welcome(change)
