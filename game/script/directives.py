"""The lines of a script that are not the game's own commands."""

from msgspec import Struct

from game.engine.core.command import Command
from game.engine.creation import Design


class Seed(Struct, frozen=True):
    number: int


class Rules(Struct, frozen=True):
    number: int


class Challenge(Struct, frozen=True):
    code: str
    name: str | None = None


class Lent(Struct, frozen=True):
    """An expedition with a lent angler. Without a code, the seed is its number."""

    tide: int = 0
    code: str | None = None
    name: str | None = None


class Score(Struct, frozen=True):
    coins: int
    locks: int | None = None  # the tolls that an expedition paid


class Tick(Struct, frozen=True):
    ticks: int = 1


class Until(Struct, frozen=True):
    moment: str


class Begin(Struct, frozen=True):
    """Starts a time-lapse, and leaves it to later lines to run."""

    command: Command


class Bot(Struct, frozen=True):
    name: str
    ticks: int
    mode: str = "career"


class Expect(Struct, frozen=True):
    key: str
    operator: str = "=="
    value: str = "true"


Opening = Seed | Design | Rules | Challenge | Lent | Score
Action = Command | Opening | Tick | Until | Begin | Bot | Expect
