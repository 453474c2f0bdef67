"""What an angler is made of, and who teaches them."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine.catalog.base import Colour, Count, Data, Entry, Positive, Prose
from game.engine.catalog.fish import Species
from game.engine.catalog.influence import Influence
from game.engine.catalog.words import Situation, Stat, Tally


class Ability(Entry, frozen=True, kw_only=True):
    """A field skill or a craft."""

    does: Prose
    trains: Prose
    group: str  # a profession
    attribute: str
    rates: tuple[Positive, Positive, Positive, Positive] = (100, 8, 16, 16)
    gives: dict[Stat, int] = {}  # at value 100, or at Legendary


class Skill(Ability, frozen=True, kw_only=True):
    multiplier: Positive
    check_uses: tuple[Count, Count] = (1, 1)  # for a check passed, and failed
    hones: dict[Stat, int] = {}  # besides, for 100 points above `growth.honed_from`
    grounds: tuple[str, ...] = ()  # that test it, when they are fished out
    tongue: bool = False
    talk: bool = False  # the first line of a talk, and a plea, each give a use


class Technique(Influence, frozen=True, kw_only=True):
    """A rule that is learnt for good, and is at work while it is carried."""

    skill: str | None = None  # none for a gift, which no school teaches
    at: Count = 0  # the value that the skill needs


class Craft(Ability, frozen=True, kw_only=True):
    top: Positive | None = None
    artifact: Prose  # the kind of thing that a strange mood makes
    artifact_gives: dict[Stat, int]


class Attribute(Entry, frozen=True, kw_only=True):
    does: Prose
    gives: dict[Stat, int]  # for 100 points above the starting value


class Profession(Entry, frozen=True, kw_only=True):
    colour: Colour


class Perk(Influence, frozen=True, kw_only=True):
    """An advantage (points above 0) or a drawback."""

    points: int
    excludes: tuple[str, ...] = ()


class Background(Entry, frozen=True, kw_only=True):
    """A class: which skills start high, and with what perks and schools."""

    text: Prose
    primary: tuple[str, str, str]
    major: tuple[str, str, str]
    minor: tuple[str, str, str, str, str, str]
    perks: tuple[str, ...] = ()
    schools: tuple[str, ...] = ()
    untrained: bool = False  # every skill starts as low as an unnamed one
    feat: str | None = None  # opens it


ThoughtCause = Literal[
    "catch",
    "rare-catch",
    "record",
    "lost",
    "rain",
    "night",
    "dawn",
    "purchase",
    "lesson",
    "sleep",
    "embark",
    "homecoming",
    "wreck",
    "job",
    "shanty",
    "talk",
]


class Thought(Data, frozen=True, kw_only=True):
    text: Prose
    spirits: Annotated[int, Meta(ge=-50, le=50)]


class Trait(Entry, frozen=True, kw_only=True):
    """A part of the angler's character, which gives them thoughts."""

    text: Prose
    thoughts: dict[ThoughtCause, Thought]
    material: str  # what it makes an artifact of
    bars: str | None = None  # a social skill that never grows
    excludes: tuple[str, ...] = ()


class Admission(Data, frozen=True, kw_only=True):
    """A school's terms for joining. All that are given must be met."""

    fee: Count = 0
    tally: Tally | None = None
    skill: str | None = None
    at: Count = 0
    of: Prose = ""  # what the tally counts

    def __post_init__(self) -> None:
        if self.tally and not self.of:
            raise ValueError("a tally needs `of`, the words for what it counts")


class School(Entry, frozen=True, kw_only=True):
    kind: Literal["guild", "shrine", "order"]
    text: Prose
    greeting: Prose
    skills: tuple[str, ...] = ()
    hours: tuple[Count, Count] = (0, 24)  # it opens and closes; the span may cross midnight
    admission: Admission


class Exposure(Data, frozen=True, kw_only=True):
    """How a condition is caught by rowing on."""

    chance: Annotated[int, Meta(gt=0, le=100)]  # % for each leg
    when: tuple[Situation, ...]  # all of them
    waters: tuple[str, ...] = ()  # none for all


class Condition(Influence, frozen=True, kw_only=True):
    """An affliction, or a state of mind that shrugs some off. Its text is its cause."""

    cure: Prose
    over: Prose = ""  # said when it ends
    leaves: tuple[Positive, Positive] = (1, 1)  # the fraction of every skill's effect that is left
    minutes: Count = 0  # how long it lasts; 0 for as long as its cause
    ignored_in: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()  # milder forms
    worsens_to: str | None = None  # when caught a second time
    bandage: bool = False
    state_of_mind: bool = False
    caught: Exposure | None = None


class Dish(Influence, frozen=True, kw_only=True):
    """What a catch cooks into: a boon for some rows of a voyage. Its other fields say which fish suit it."""

    rarity: Count = 0  # at least
    predator: bool = False
    wary: bool = False
    depth: Positive | None = None

    def suits(self, species: Species) -> bool:
        return (
            species.rarity >= self.rarity
            and species.predator >= self.predator
            and species.wary >= self.wary
            and self.depth in (None, species.depth)
        )


class Material(Entry, frozen=True, kw_only=True):
    text: Prose
    dressing: dict[Stat, int]  # on a lure, at plain grade


class Grade(Entry, frozen=True, kw_only=True):
    """A level of quality for a job at the bench."""

    power: Positive  # % of a plain piece's effect


WordList = Literal[
    "fish-names",
    "instrument-kinds",
    "instrument-makes",
    "tune-forms",
    "tune-subjects",
    "artifact-names",
    "epitaphs",
]
