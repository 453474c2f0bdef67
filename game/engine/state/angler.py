"""The angler: who they are, what they own and know, and how they feel."""

from typing import Annotated

from msgspec import Meta

from game.engine.catalog.angler import ThoughtCause
from game.engine.state import ids
from game.engine.state.base import Count, Few, Gauge, Part, Text

TOP_LEVEL = 4
TackleLevel = Annotated[int, Meta(ge=1, le=TOP_LEVEL)]


class Angler(Part, kw_only=True):
    name: Text
    coins: Count = 0
    earned: Count = 0  # by fishing alone
    water: ids.Water
    licences: list[ids.Water]
    rod: ids.Rod
    rod_level: TackleLevel = 1
    lure: ids.Lure
    lure_level: TackleLevel = 1
    schools: list[ids.School] = []
    profession: ids.Profession
    points: Few = 0  # for attributes
    oath: bool = False
    office: bool = False
    ironman: bool = False
    epitaph: Few | None = None  # set once drowned
    generation: Annotated[int, Meta(ge=1, le=10**6)] = 1
    challenge: Text | None = None  # the code, for an angler lent to one challenge
    edited: bool = False
    tied: ids.Lure | None = None  # a lesser lure, in place of the best
    techniques: list[ids.Technique] = []  # all that have been learnt
    carried: list[ids.Technique] = []  # those of them that are at work

    @property
    def lure_tied(self) -> str:
        return self.tied or self.lure


class Upbringing(Part, kw_only=True):
    """What is fixed when the angler is made."""

    background: ids.Background | None = None  # none for one's own
    primary: tuple[ids.Skill, ids.Skill, ids.Skill]
    major: tuple[ids.Skill, ids.Skill, ids.Skill]
    minor: tuple[ids.Skill, ids.Skill, ids.Skill, ids.Skill, ids.Skill, ids.Skill]
    perks: list[ids.Perk] = []
    traits: list[ids.Trait] = []
    favourite: ids.Material
    reflexes: Annotated[int, Meta(ge=0, le=4)]
    starting_sum: Annotated[int, Meta(ge=0, le=1200)]


class Rustable(Part, kw_only=True):
    """The rust on a skill or a craft."""

    unused: Count = 0  # rust steps since the last use or layer; the three counters are its digits
    rust: Annotated[int, Meta(ge=0, le=6)] = 0
    polish: Few = 0  # uses towards shedding a layer


class SkillState(Rustable, kw_only=True):
    value: Annotated[int, Meta(ge=0, le=200)]
    uses: Annotated[int, Meta(ge=0, le=20_000)] = 0


class CraftState(Rustable, kw_only=True):
    xp: Annotated[int, Meta(ge=0, le=10**7)] = 0


class AttributeState(Part, kw_only=True):
    value: Annotated[int, Meta(ge=0, le=100)]
    practice: Few = 0


class RecentThought(Part, kw_only=True):
    """A thought that the angler had lately."""

    trait: ids.Trait
    about: ThoughtCause
    minute: Count


class Body(Part, kw_only=True):
    fatigue: Gauge = 0
    breath_spent: Annotated[int, Meta(ge=0, le=10**7)] = 0  # hundredths of a tick until all is back
    awake: Count = 0  # hours
    spirits: Annotated[int, Meta(ge=-100, le=100)] = 0
    conditions: dict[ids.Condition, Few] = {}  # minutes left; 0 for as long as the cause lasts
    thoughts: list[RecentThought] = []
