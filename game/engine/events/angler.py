"""Time, growth, feelings and the journal."""

from typing import Literal

from game.engine.catalog import (
    Ability,
    Attribute,
    Condition,
    Craft,
    Entry,
    Feat,
    LogbookPage,
    Move,
    Profession,
    Skill,
    Species,
    Technique,
    Water,
    Weather,
)
from game.engine.events.base import Event


class LightChanged(Event, frozen=True):
    """Dawn or dusk came."""

    night: bool


class WeatherChanged(Event, frozen=True):
    weather: Weather


class Slept(Event, frozen=True):
    hours: int


class Travelled(Event, frozen=True):
    water: Water


class RestEnded(Event, frozen=True):
    """A sleep, a wait or a journey is over, and skills may be checked."""

    kind: Literal["sleep", "wait", "journey"]
    minutes: int


class SkillReady(Event, frozen=True):
    """A skill has enough uses to rise at the next check."""

    skill: Skill


class SkillRose(Event, frozen=True):
    skill: Skill
    value: int
    afloat: bool = False  # at the end of a leg, where `SkillsRoseAfloat` tells of all at once


class SkillsChecked(Event, frozen=True):
    risen: int
    afloat: bool = False


class SkillsRoseAfloat(Event, frozen=True):
    skills: tuple[tuple[Skill, int], ...]  # with their new values


class TechniqueOpened(Event, frozen=True):
    """A skill has reached the value from which the schools teach a technique."""

    technique: Technique


class TechniqueLearnt(Event, frozen=True):
    technique: Technique
    carried: bool  # there was a place for it


class TechniqueCarried(Event, frozen=True):
    technique: Technique
    on: bool


class PlaceOpened(Event, frozen=True):
    """A level has made room for another technique."""

    places: int


class LevelReached(Event, frozen=True):
    level: int
    points: int


class AttributeRose(Event, frozen=True):
    attribute: Attribute
    value: int


class RankReached(Event, frozen=True):
    craft: Craft
    rank: int
    title: Entry
    beyond: int  # ranks past the last title


class RustChanged(Event, frozen=True):
    ability: Ability
    layers: int
    shed: bool


class ProfessionChanged(Event, frozen=True):
    profession: Profession


class ConditionBegan(Event, frozen=True):
    condition: Condition


class ConditionEnded(Event, frozen=True):
    condition: Condition


class Bandaged(Event, frozen=True):
    pass


class Mused(Event, frozen=True):
    """A trait gave the angler a thought."""

    text: str


class SpeciesFound(Event, frozen=True):
    """A species was entered in the journal for the first time."""

    species: Species


class SpeciesArrived(Event, frozen=True):
    """A species came to its water, now that enough fish have been landed there."""

    species: Species


class SpeciesMastered(Event, frozen=True):
    species: Species


class RecordSet(Event, frozen=True):
    species: Species
    grams: int


class RivalBeaten(Event, frozen=True):
    rival: str
    species: Species
    grams: int  # the rival's


class RumourHeard(Event, frozen=True):
    species: Species | None  # none when nothing is missing


class MoveLearnt(Event, frozen=True):
    move: Move


class PageFound(Event, frozen=True):
    page: LogbookPage
    ending: bool


class FeatEarned(Event, frozen=True):
    feat: Feat


class Inherited(Event, frozen=True):
    name: str
