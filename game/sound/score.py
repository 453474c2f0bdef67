"""The voices, cues, ambience and shanty styles of assets/sound. Times are in seconds."""

from functools import cache

from msgspec import Struct, convert

from game.content.files import ASSETS, read_toml


class Voice(Struct, frozen=True, forbid_unknown_fields=True):
    partials: tuple[tuple[float, float], ...] = ()  # each a multiple of the pitch, and its strength
    noise: float = 0  # the strength of a band of noise around the pitch
    width: float = 1  # of that band, as a share of the pitch
    attack: float = 0.005
    release: float = 0.03
    decay: float = 0  # in which it falls to a third, and higher partials sooner; 0 holds the note
    slide: tuple[float, float] = (0, 1)  # semitones from which it comes to its pitch, and how soon
    vibrato: tuple[float, float] = (0, 0)  # times a second, and semitones
    tremolo: tuple[float, float] = (0, 0)  # times a second, and depth


class Note(Struct, frozen=True, array_like=True):
    at: float
    voice: str
    step: int  # of the pentatonic scale, from middle C
    seconds: float
    strength: float = 1
    times: int = 1
    every: float = 0
    scatter: int = 0  # steps up by which each may stray; its time and strength then stray too


class Cue(Struct, frozen=True, forbid_unknown_fields=True):
    notes: tuple[Note, ...]
    decibels: float = 0
    takes: tuple[int, ...] = (0,)  # steps by which each is moved; each has noise of its own too
    loop: float = 0  # its length, if it goes round


class Ambience(Struct, frozen=True, forbid_unknown_fields=True):
    beds: tuple[str, ...] = ()  # cues that go round
    calls: dict[str, float] = {}  # cues that come now and then, with the usual time between


class Styles(Struct, frozen=True, forbid_unknown_fields=True):
    drones: tuple[str, ...]
    makes: dict[str, float]
    forms: dict[str, tuple[float, ...]]


class Score(Struct, frozen=True):
    voices: dict[str, Voice]
    cues: dict[str, Cue]
    ambience: dict[str, Ambience]
    shanties: Styles


@cache
def score() -> Score:
    parts = {name: read_toml(ASSETS / "sound" / f"{name}.toml") for name in Score.__struct_fields__}
    return convert(parts, Score)
