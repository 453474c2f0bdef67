"""The exact odds of some dice, drawn as a bar for each total."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import count
from math import gcd
from typing import NamedTuple

from game.dice import Expression, Odds
from game.phrase import Phrase
from game.text.amounts import decimal, percent
from game.text.dice import DiceGlyphs, Role, StyledLine, notation, styled_sentence
from game.text.language import say

# Past so many totals, they are charted in so many bands.
_SINGLE_ROWS, _BANDS = 40, 20
_FAR_TAIL = Fraction(1, 1000)


def draw_odds(expression: Expression, odds: Odds, glyphs: DiceGlyphs, width: int) -> Iterator[StyledLine]:
    """Draw a histogram, with each row's chance and the chance of reaching that row."""
    bands = _bands(odds)
    heads = say("total"), say("chance"), say("at least")
    label_width = max(len(heads[0]), *(len(band.label) for band in bands))
    chance_width, reach_width = (max(len(head), 7) + 2 for head in heads[1:])
    room = max(width - label_width - chance_width - reach_width - 2, 10)
    tallest, median = max(band.chance for band in bands), odds.quantile(Fraction(1, 2))
    middle = max(place for place, band in enumerate(bands) if band.first <= median)

    yield [("strong", notation(expression, glyphs))]
    yield []
    yield [
        ("faint", heads[0].rjust(label_width) + " " * (room + 2)),
        ("faint", heads[1].rjust(chance_width) + heads[2].rjust(reach_width)),
    ]
    for place, band in enumerate(bands):
        figures: Role = "strong" if place == middle else "plain"
        yield [
            (figures, band.label.rjust(label_width)),
            ("faint", f" {glyphs.axis}"),
            ("peak" if place == middle else "bar", _bar(band.chance / tallest, room, glyphs)),
            (figures, percent(band.chance, 2).rjust(chance_width)),
            ("faint", percent(odds.at_least(band.first), 2).rjust(reach_width)),
        ]
    yield []
    yield styled_sentence(_range(odds))
    yield styled_sentence(
        Phrase(
            "Mean {mean}, median {median}, standard deviation {deviation}.",
            mean=decimal(odds.mean, 2),
            median=median,
            deviation=decimal(Fraction(odds.deviation), 2),
        )
    )


def _range(odds: Odds) -> Phrase:
    if odds.minimum is None and odds.maximum is None:
        return Phrase("No lower or upper limit.")
    if odds.minimum is None:
        return Phrase("Up to {highest}, with no lower limit.", highest=odds.maximum)
    if odds.maximum is None:
        return Phrase("From {lowest}, with no upper limit.", lowest=odds.minimum)
    return Phrase("From {lowest} to {highest}.", lowest=odds.minimum, highest=odds.maximum)


class _Band(NamedTuple):
    label: str
    first: int
    chance: Fraction


def _bands(odds: Odds) -> list[_Band]:
    """Give each total a row if they fit. Otherwise make even bands, with one row for each far tail."""
    totals = odds.totals
    low, high = totals[0], totals[-1]
    if len(totals) > _SINGLE_ROWS or odds.minimum is None or odds.maximum is None:
        # An end that is as likely as its neighbours, like a d1000's, is no tail.
        tail = min(_FAR_TAIL, Fraction(1, 2 * len(totals)))
        low, high = odds.quantile(tail), odds.quantile(1 - tail)
    shown = [total for total in totals if low <= total <= high]
    if len(shown) <= (_SINGLE_ROWS if len(shown) == len(totals) else _BANDS + _BANDS // 2):
        spans = [(total, total) for total in shown]
    else:
        # Bands hold whole strides, or the odds of 30d6*3 would be drawn as a comb.
        stride = gcd(*(total - low for total in shown))
        sizes = (stride * size * 10**power for power in count() for size in (1, 2, 3, 5))
        size = next(size for size in sizes if high - low < size * _BANDS)
        start = low if low == totals[0] else low - (low - low % stride) % size
        spans = [(first, first + size - stride) for first in range(start, high + 1, size)]

    bands = []
    for place, (first, last) in enumerate(spans):
        first, last = max(first, totals[0]), min(last, totals[-1])
        label = str(first) if first == last else f"{first}..{last}"
        if place == 0 and first != odds.minimum:
            first, label = totals[0], f"<={last}"
        if place == len(spans) - 1 and last != odds.maximum:
            last, label = totals[-1], f">={first}"
        bands.append(_Band(label, first, odds.at_most(last) - odds.at_most(first - 1)))
    return bands


def _bar(share: Fraction, room: int, glyphs: DiceGlyphs) -> str:
    fine = len(glyphs.bar) - 1
    full, part = divmod(max(round(share * room * fine), int(share > 0)), fine)
    return (glyphs.bar[-1] * full + glyphs.bar[part].strip()).ljust(room)
