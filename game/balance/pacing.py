"""The targets in assets/pacing.toml."""

from functools import cache

import msgspec

from game.content.files import ASSETS, bad_content, read_toml
from game.engine.catalog.base import Data


class Target(Data, frozen=True):
    goals: tuple[str, ...]
    minutes: tuple[float, float]
    nine_in_ten: float | None = None


class Bound(Data, frozen=True):
    bot: str
    goal: str
    least: float | None = None
    most: float | None = None
    per_day: int | None = None


class Stage(Data, frozen=True):
    rod: tuple[str, int]
    lure: tuple[str, int]
    gained: int


class Pacing(Data, frozen=True):
    slowest: int
    night_within: int
    picking_gains: int
    tackle_felt: int
    targets: tuple[Target, ...]
    bounds: tuple[Bound, ...]
    stages: dict[str, Stage]


@cache
def load_pacing() -> Pacing:
    try:
        return msgspec.convert(read_toml(ASSETS / "pacing.toml"), Pacing)
    except msgspec.ValidationError as error:
        raise bad_content("pacing.toml", "pacing", str(error)) from error
