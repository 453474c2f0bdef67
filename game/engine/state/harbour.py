"""The bench and the day's quests."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from game.engine.state import ids
from game.engine.state.base import Count, Few, GradeNumber, Part, Positive
from game.engine.state.fishing import Catch

QUESTS_A_DAY = 3
RAREST_TARGET = 4  # the highest rarity that a quest asks for

QuestKind = Literal["earn", "cast", "species", "heavy", "rare", "shiny"]
WareKind = Literal["fly", "dish", "trophy", "shanty"]
WARE_KINDS: tuple[WareKind, ...] = get_args(WareKind)
IsoDate = Annotated[str, Meta(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}\Z")]


class Dressing(Part, kw_only=True):
    """A material tied to the lure."""

    material: ids.Material
    grade: GradeNumber
    fish: Few  # that it will still last


class Meal(Part, kw_only=True):
    grade: GradeNumber
    minutes: Few


class Ware(Part, kw_only=True):
    """Something made for a voyage to spend."""

    grade: GradeNumber
    species: ids.Species | None = None  # none for a shanty


class Eaten(Part, kw_only=True):
    """A dish at work."""

    dish: ids.Dish
    stops: Few  # that it will still last, after this one


class Instrument(Part, kw_only=True):
    kind: Few  # places in the word lists
    make: Few
    familiarity: Annotated[int, Meta(ge=0, le=100)] = 0


class Mood(Part, kw_only=True):
    """A strange mood in progress."""

    craft: ids.Craft
    demands: dict[ids.Material, Few]
    hours: Few


class Artifact(Part, kw_only=True):
    craft: ids.Craft
    material: ids.Material
    name: Few  # a place in the word list


class Bench(Part, kw_only=True):
    """What the crafts use and have made."""

    had_mood: bool = False
    sang_at: Count | None = None  # play time
    salvage: dict[ids.Material, Count] = {}
    creel: list[Catch] = []  # recent catches, which the fishmonger sells back at cost
    dressings: list[Dressing] = []
    meal: Meal | None = None
    trophies: dict[ids.Species, GradeNumber] = {}
    instruments: Annotated[list[Instrument], Meta(min_length=1, max_length=9)]
    mood: Mood | None = None
    artifact: Artifact | None = None
    kit: dict[WareKind, Ware] = {}


class Quest(Part, kw_only=True):
    kind: QuestKind
    goal: Positive
    progress: Count = 0
    reward: Count
    water: ids.Water | None = None  # for one tied to a water
    species: ids.Species | None = None
    least: Count = 0  # grams, or rarity


class Quests(Part, kw_only=True):
    served: list[IsoDate] = []
    redrawn: bool = False
    bonus: Count = 0
    today: Annotated[list[Quest], Meta(max_length=QUESTS_A_DAY)] = []
