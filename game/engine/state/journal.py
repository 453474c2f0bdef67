"""What the career remembers."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine.catalog.words import Tally
from game.engine.state import ids
from game.engine.state.base import Count, Few, Part, Positive, Text
from game.engine.state.expedition import ExpeditionRecord, TideRecord
from game.engine.state.fishing import Fish
from game.engine.state.voyage import VoyageRecord

MOST_RIVALS = 8
POND_PLACES = 96
Place = Literal[
    "rest",
    "chart",
    "angler",
    "trainers",
    "quests",
    "journal",
    "feats",
    "bench",
    "pond",
    "people",
    "works",
    "expedition",
]
Lesson = Literal["nerve", "quirk", "doubt", "rule", "homeward", "toll", "kit", "night"]
Topic = Literal[Place, Lesson, "twitch", "taste", "bait", "pack"]


class SpeciesRecord(Part, kw_only=True):
    landed: Count = 0
    grams: Positive  # the heaviest...
    minute: Count  # ...and when
    variants: list[ids.Variant] = []
    taste: bool = False  # one was landed on the lure that it likes


class Resident(Fish, kw_only=True):
    """A fish in the pond."""

    name: Text | None = None
    nickname: Count = 0  # a place in the word list, for a fish with no name


class Rival(Part, kw_only=True):
    name: Text
    level: Few = 1
    records: dict[ids.Species, Positive] = {}


class Journal(Part, kw_only=True):
    moves: list[ids.Move] = []
    quirks: list[ids.Quirk] = []
    boons: dict[ids.Boon, Literal["met", "taken", "won"]] = {}
    taught: list[Topic] = []  # the places and ideas that have arrived
    taught_at: Count = 0  # the tick of play of the latest
    pages: list[ids.Page] = []
    feats: list[ids.Feat] = []
    flags: list[ids.Flag] = []
    seen: list[ids.Scene] = []  # the latest last
    rumours: list[ids.Species] = []
    favours: list[ids.Request] = []  # requests done
    requested: dict[ids.Request, Few] = {}  # fish caught towards the open ones
    works: dict[ids.Work, Few] = {}  # their levels
    tally: dict[Tally, Count] = {}
    # (seconds of play, earned, fish landed, the sum of all skills), for the career's charts
    history: Annotated[list[tuple[Count, Count, Count, Count]], Meta(max_length=400)] = []
    species: dict[ids.Species, SpeciesRecord] = {}
    voyages: list[VoyageRecord] = []
    expeditions: list[ExpeditionRecord] = []
    tide_records: list[TideRecord] = []
    rivals: Annotated[list[Rival], Meta(max_length=MOST_RIVALS)] = []
    pond: Annotated[list[Resident], Meta(max_length=POND_PLACES)] = []
    retired: list[ids.Retired] = []  # what the career held when it was retired
