"""The registry of effects: all that a scene or a trigger can do. docs/content.md shows how to add one."""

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
    build.Gild(),
    build.Grow(),
    build.HoldPrice(),
    build.Level(),
    build.Nerve(),
    build.Rarer(),
    build.Twin(),
    fight.FishStamina(),
    fight.Pips(),
    fish.BestFish(),
    fish.Cook(),
    fish.HoldFish(),
    fish.Stock(),
    rewards.Admit(),
    rewards.ClearFlag(),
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
