"""Time, weather and chance."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine.state import ids
from game.engine.state.base import LARGEST_SEED, Count, Few, Part

TICKS_A_SECOND = 20
StreamName = Literal[
    "angler",
    "weather",
    "shadows",
    "bite",
    "fight",
    "variant",
    "lesson",
    "chart",
    "voyage",
    "bench",
    "quests",
    "quirks",
    "boons",
    "triggers",
    "mishaps",
    "reaches",
    "home",
]


class TimeSkip(Part, kw_only=True):
    """A wait, a journey or a leg of rowing in progress, in which hours pass in seconds."""

    kind: Literal["wait", "journey", "row"]
    minutes: Annotated[int, Meta(ge=1, le=1440)]
    ticks: Few = 0  # so far
    to: ids.Water | None = None


class Clock(Part, kw_only=True):
    minute: Count = 0  # since the career began
    tick: Annotated[int, Meta(ge=0, lt=TICKS_A_SECOND)] = 0  # within the minute
    played: Count = 0  # ticks of play time
    checked_minute: Count = 0
    slept_at: Count | None = None  # play time
    lesson_ended: Count | None = None  # minute
    weather: ids.Weather
    forecast: ids.Weather
    weather_hours: Few
    lapse: TimeSkip | None = None


class Chance(Part, kw_only=True):
    """The seed, and how many draws each random stream has made."""

    seed: Annotated[int, Meta(ge=0, le=LARGEST_SEED)]
    draws: dict[StreamName, Count] = {}
