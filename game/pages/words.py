"""Runs of text with tones, gauges and signs, which can be both drawn and read aloud."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Literal, NewType, TypeAlias

from msgspec import Struct

from game.engine import catalog
from game.engine.views import Offer
from game.phrase import Phrase
from game.text import amounts
from game.text.language import say
from game.text.narration import Tone

Colour = NewType("Colour", str)  # "#rrggbb", for a colour that the content chooses
Ink: TypeAlias = Tone | Literal["bright", "key", "rare", "rust", "track"] | Colour


class Toned(Struct, frozen=True):
    """Words in a colour. The colour never carries the meaning."""

    words: "Words"
    ink: Ink
    bold: bool = False
    italic: bool = False
    blanks: Mapping[str, Ink] = {}  # for the values of a Phrase, by name


class Gauge(Struct, frozen=True):
    """A bar. It is not read aloud, so put its figure beside it."""

    value: float
    most: float
    width: int
    ink: Ink = "key"
    thick: bool = False  # thick bars on neighbouring rows run together


class Sign(Struct, frozen=True):
    """Something that is shown in one way and read aloud in another. Either may be empty."""

    shown: "Words"
    aloud: "Words" = ""


class Button(Struct, frozen=True):
    """Words that run an action of the screen when clicked. They are not read aloud."""

    words: "Words"
    action: str


# A `str` is translated already, or is a player's own text. A Phrase has its values lit. A tuple is a run.
Words: TypeAlias = str | Phrase | Toned | Gauge | Sign | Button | tuple["Words", ...]


def toned(words: Words, ink: Ink = "plain", /, **blanks: Ink) -> Toned:
    return Toned(words, ink, blanks=blanks)


def quiet(words: Words) -> Toned:
    return Toned(words, "quiet")


def good(words: Words) -> Toned:
    return Toned(words, "good")


def bad(words: Words) -> Toned:
    return Toned(words, "bad")


def gold(words: Words) -> Toned:
    return Toned(words, "great")


def only_aloud(words: Words) -> Sign:
    """For what a screen shows by other means. A paragraph of this alone takes no line there."""
    return Sign("", words)


def joined(parts: Iterable[Words], between: Words) -> Words:
    """The parts that are not empty, with something between each two."""
    return tuple(words for part in parts if part for words in (between, part))[1:]


DOT = Sign(quiet(" · "), ", ")


def labelled(label: str, words: Words) -> Words:
    return quiet(f"{label} "), words


def named(thing: catalog.Entry) -> str:
    return amounts.title(say(thing.name))


def names(things: Iterable[catalog.Entry]) -> str:
    return amounts.listed(map(named, things))


def multiplier(value: Fraction) -> str:
    return f"×{amounts.decimal(value, 2)}"


def out_of(done: int, whole: int) -> Sign:
    return Sign(say("{done}/{whole}", done=done, whole=whole), _of(done, whole))


def progress(done: int, whole: int, width: int = 16, ink: Ink = "key") -> Words:
    """A gauge with its figures."""
    return Gauge(done, whole, width, ink), " ", out_of(min(done, whole), whole)


def pips(count: int, most: int) -> Sign:
    return Sign("●" * count + "○" * (most - count), _of(count, most))


def price_tag(offer: Offer) -> Sign:
    """The price as a cell of a row. Aloud it is left to the entry's verb, which must name it."""
    return Sign(Toned(amounts.number(offer.price), "quiet" if offer.refusal else "great"))


def _of(done: int, whole: int) -> str:
    return say("{done} of {whole}", done=done, whole=whole)
