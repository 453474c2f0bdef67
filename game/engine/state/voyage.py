"""A voyage in progress, the boat that takes it, and what the journal keeps of it."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.engine.state import ids
from game.engine.state.base import Count, Few, Part, Text
from game.engine.state.build import Build, Credit
from game.engine.state.fishing import BestCatch, Catch
from game.engine.state.harbour import Eaten, Ware
from game.engine.state.homeward import MOST_REACHES, ChartedReach, Homeward, Run

LANES = 3
StopKind = Literal["ground", "hazard", "wreck", "encounter", "camp", "peddler", "shrine", "lair"]
Ending = Literal["home", "wrecked", "drowned", "abandoned", "finale"]
Lane = Annotated[int, Meta(ge=0, lt=LANES)]
RowNumber = Annotated[int, Meta(ge=0, le=30)]
Tide = Annotated[int, Meta(ge=0, le=10)]


class Stop(Part, kw_only=True):
    """A place on the chart."""

    row: RowNumber
    lane: Lane
    kind: StopKind
    links: list[Lane]  # in the next row
    ground: ids.Ground | None = None  # its kind; open water if a ground has none
    marked: bool = False  # by the water's rule, before any drifting


class Visit(Part, kw_only=True):
    """What is on offer, and what has been done, at the stop where the boat lies."""

    stock: Few = 0  # fish that have yet to show
    spare: Few = 0  # fish, shown or not, beyond the casts that are left
    landed: list[ids.Species] = []
    fished: bool = False
    marked: bool = False  # the water's rule holds here
    offered: list[ids.Boon] = []
    taking: ids.Boon | None = None  # it waits for a held boon to be given up
    redraws: Few = 0
    scene: ids.Scene | None = None
    met: ids.Scene | None = None  # the scene that opened here, even once it is answered
    rival: Text | None = None
    chosen: list[Few] = []
    tested: list[str] = []  # skills and crafts
    dealt: bool = False
    slept: bool = False
    caught: list[ids.Condition] = []  # on the leg to it


class Voyage(Part, kw_only=True):
    last: bool = False
    tide: Tide = 0
    path: list[Lane] = []  # the lane taken in each row; its length is the depth
    damage: Few = 0
    refit: Few = 0
    stores: Few
    appetite: Few = 0  # hundredths of an hour since the last meal
    unfed: Count = 0  # hours
    salvage: Count = 0  # coins
    revealed: Few = 0
    bearings: Annotated[int, Meta(ge=-99, le=99)] = 0
    began_played: Count
    began_minute: Count
    landed: Count = 0
    given: Count = 0  # of those, the fish that came without a fight
    named_landed: bool = False
    skipped: Few = 0  # rows of the path that were passed in a run for the lair
    best: BestCatch | None = None
    boons: list[ids.Boon] = []
    build: Build = field(default_factory=Build)
    met: list[ids.Scene] = []
    calls: list[ids.Work] = []  # the works that have helped
    fly: Ware | None = None  # tied on, for the next ground
    eaten: Eaten | None = None
    lair_rule: ids.Quirk | None = None
    hold: Annotated[list[Catch], Meta(max_length=200)] = []
    reaches: Annotated[list[ChartedReach], Meta(max_length=MOST_REACHES)] = []  # the nearest first
    homeward: Homeward | None = None
    visit: Visit
    stops: list[Stop]


class Boat(Part, kw_only=True):
    """What the boat keeps between voyages."""

    stores: Few = 0  # bought for the next voyage
    bandages: Few = 0
    refit: Few = 0  # extra planks for the next voyage
    fittings: list[ids.Fitting] = []
    fitted: list[ids.Fitting] = []


class VoyageRecord(Part, kw_only=True):
    """A finished voyage, as the journal keeps it."""

    forebear: Text | None = None  # who made it, if not the present angler
    water: ids.Water
    tide: Tide
    ending: Ending
    rows: RowNumber
    route: list[StopKind]
    met: list[ids.Scene]
    boons: list[ids.Boon]
    credits: list[Credit] = []
    landed: Count
    given: Count = 0
    named_landed: bool
    coins: Count
    lost: Count  # what went down with the boat
    runs: Annotated[list[Run], Meta(max_length=MOST_REACHES)] = []  # of the way home
    best: BestCatch | None = None
    seconds: Count
    minute: Count  # when it began
