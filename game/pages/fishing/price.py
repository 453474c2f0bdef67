"""A price in words: coins × nerve, and each beat that moved it."""

from collections.abc import Sequence

from game.engine.events import Beat
from game.pages.words import Ink, Sign, Toned, Words, joined, named, toned
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say

_OWN_SOURCES = {"push": N_("Push"), "slip": N_("Slip"), "carried": N_("Nerve carried over")}


def product(coins: int, nerve: int) -> Words:
    words = Phrase("{coins} {coins:coin|coins} × {nerve} nerve", coins=coins, nerve=amounts.hundredths(nerve))
    return toned(words, "quiet", nerve="bright")


def figure(coins: int, nerve: int, times: int, faces: Sequence[int] = ()) -> Words:
    """Word what one step does to a price, after any dice that it rolled."""
    dice = Sign("".join(f"[{face}]" for face in faces), say("rolls {faces}", faces=_listed(faces)))
    parts: list[Words] = [
        dice if faces else "",
        _sign(coins) + amounts.coins(abs(coins)) if coins else "",
        _sign(nerve) + say("{nerve} nerve", nerve=amounts.hundredths(abs(nerve))) if nerve else "",
        f"×{amounts.hundredths(times)}" if times != 100 else "",
    ]
    return joined(parts, Sign(" ", ", "))


def figure_of(beat: Beat) -> Words:
    return figure(beat.added_coins, beat.added_nerve, beat.times, beat.faces)


def ink_of(beat: Beat) -> Ink:
    if beat.times < 100 or beat.added_coins < 0 or beat.added_nerve < 0:
        return "bad"
    return "great" if beat.added_coins or beat.added_nerve or beat.times > 100 else "quiet"


def beat_words(beat: Beat, latest: bool = False) -> Words:
    name = say(_OWN_SOURCES[beat.source]) if isinstance(beat.source, str) else named(beat.source)
    return Toned(f"{name} ", "bright" if latest else "quiet"), Toned(figure_of(beat), ink_of(beat), latest)


def count_aloud(beats: Sequence[Beat]) -> Words:
    """Tell every beat, and then the price that they came to."""
    last = beats[-1]
    total = product(last.coins, last.nerve), f" = {amounts.number(last.price)}"
    return joined([*map(beat_words, beats), total], "; ")


def _sign(amount: int) -> str:
    return "+" if amount > 0 else "−"


def _listed(faces: Sequence[int]) -> str:
    return amounts.listed(map(str, faces))
