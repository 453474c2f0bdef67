"""What the game can ask of the process that plays its sound."""

from msgspec import Struct


class Play(Struct, frozen=True, tag=True):
    cue: str
    step: int = 0  # up the scale
    side: float = 0  # from -1, left, to 1
    delay: float = 0  # seconds


class Shanty(Struct, frozen=True, tag=True):
    notes: tuple[int, ...]  # of the major scale
    form: str  # these three are words of assets/words.toml
    kind: str
    make: str
    rank: int  # % of the highest
    familiarity: int  # %


class Surround(Struct, frozen=True, tag=True):
    """What goes on sounding until the next such order."""

    ambience: tuple[str, ...] = ()
    loops: tuple[Play, ...] = ()


class Hush(Struct, frozen=True, tag=True):
    """Stop everything."""


class Volume(Struct, frozen=True, tag=True):
    percent: int


Order = Play | Shanty | Surround | Hush | Volume
