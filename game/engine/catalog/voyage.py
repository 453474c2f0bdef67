"""Scenes, fittings and the other content of voyages."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine.catalog.base import Count, Data, Effects, Entry, Positive, Prose
from game.engine.catalog.influence import Influence
from game.engine.catalog.words import Tally

Supply = Literal["stores", "bandages", "fish"]
CatchKind = Literal["rare", "gleaming", "predator"]


class Check(Data, frozen=True, kw_only=True):
    """A roll of dice, helped by a skill, that a choice depends on."""

    skill: str  # or a craft
    need: Positive  # before the water's peril and a creature's skill


class Requirement(Data, frozen=True, kw_only=True):
    """The one thing that opens a choice. Without it the choice is shown, and closed."""

    family: str | None = None  # a boon of it is held
    technique: str | None = None  # it is carried
    craft: str | None = None
    rank: Positive = 1  # in that craft
    catch: CatchKind | None = None  # such a fish is in the hold


class Outcome(Data, frozen=True, kw_only=True):
    """What follows a choice."""

    text: Prose
    effects: Effects = {}
    then: str | None = None  # a sequel


class Choice(Data, frozen=True, kw_only=True):
    """One answer to a scene."""

    label: Prose
    success: Outcome
    check: Check | None = None
    failure: Outcome | None = None
    cost: Count = 0  # coins from the purse, in % of a typical fish of the water
    takes: dict[Supply, Positive] = {}
    requires: Requirement | None = None
    after: str | None = None  # offered only with this flag
    stay: bool = False  # the scene stays open for its other choices
    plea: bool = False  # before the warden: worth a use even late in a talk


class Scene(Entry, frozen=True, kw_only=True):
    """A short story with choices, met at a stop on a voyage."""

    kind: str  # a kind of stop; "rival", whose text has a {rival} blank; or "sequel", reached only by `then`
    text: Prose
    picture: str = ""  # names from assets/art/subjects, left to right; none for the usual one of its kind
    choices: Annotated[tuple[Choice, ...], Meta(min_length=2, max_length=5)]
    waters: tuple[str, ...] = ()  # none for all
    when: Literal["day", "night"] | None = None
    after: str | None = None  # a flag that it needs; flags last the career
    unless: str | None = None  # a flag that ends it
    creature: str | None = None

    @property
    def skills(self) -> list[str]:
        """List the skills and crafts that anyone may try here."""
        usual = (choice for choice in self.choices if not (choice.requires or choice.after))
        return list(dict.fromkeys(choice.check.skill for choice in usual if choice.check))


class Creature(Entry, frozen=True, kw_only=True):
    """An opponent in a scene, whose skills make its checks harder."""

    skills: dict[str, Count]  # ranks; each five add 1 to the need of a check against that skill


class Fitting(Influence, frozen=True, kw_only=True):
    """Equipment for the boat, which works on every voyage while it is fitted."""

    price: Positive
    rank: Count  # the Boatwright rank that can build it instead
    feat: str | None = None


class Reach(Entry, frozen=True, kw_only=True):
    """A stretch of water on the way home."""

    text: Prose
    waters: tuple[str, ...]
    look: Literal["bar", "reeds", "race", "swell", "snags", "rocks", "whirl"]
    knock: Annotated[int, Meta(ge=1, le=5)]  # planks lost for each pip short
    harder: int = 0  # added to its need
    foul: bool = False  # only ever the furthest of a chart


class Tide(Influence, frozen=True, kw_only=True):
    """A step on the ladder of expeditions and of the last voyage."""

    skill_cap: Positive | None = None  # the most that any skill counts for


class Hardship(Influence, frozen=True, kw_only=True):
    """A rule that holds for one leg of an expedition."""

    from_leg: Positive = 1
    always: bool = False  # that leg always has it, and no other does
    best_first: bool = False  # as the leg begins, the boon that has earned most becomes the first


class Charter(Influence, frozen=True, kw_only=True):
    """Terms that a whole expedition may be taken on."""

    feat: str


class Feat(Entry, frozen=True, kw_only=True):
    """An achievement, earned when a tally reaches `at`."""

    text: Prose
    tally: Tally
    at: Positive


class LogbookPage(Entry, frozen=True, kw_only=True):
    """A page of the logbook. Its id is the named fish that returns it; the last fish's is the ending."""

    step: Prose  # what to do to find it
    text: tuple[Prose, ...]
