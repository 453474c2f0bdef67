"""Rolls, odds and dice errors, drawn as lines of text.

A line is a list of (role, text) spans, so that the caller chooses the colours. Nothing depends on colour.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count
from math import gcd
from typing import Literal, NamedTuple

from game.dice import DiceError, Die, Expression, Fate, Odds, Roll, Throw
from game.phrase import N_, Phrase
from game.text.language import pieces, say

Role = Literal["plain", "faint", "strong", "good", "hot", "bad", "bar", "peak"]
Span = tuple[Role, str]
Line = list[Span]


class Glyphs(NamedTuple):
    # Top left, top right, bottom left, bottom right, across, down.
    frame: str
    dropped_frame: str
    pip: str
    # From an empty cell to a full one.
    bar: str
    axis: str
    signs: dict[int, str]


UNICODE = Glyphs("╭╮╰╯─│", "╭╮╰╯╌╎", "●", " ▏▎▍▌▋▊▉█", "│", str.maketrans({"*": "×", "/": "÷"}))
ASCII = Glyphs("++++-|", "..''.:", "o", " -#", "|", str.maketrans({"³": "^3"}))

_PIPS = {
    1: ("     ", "  o  ", "     "),
    2: ("    o", "     ", "o    "),
    3: ("    o", "  o  ", "o    "),
    4: ("o   o", "     ", "o   o"),
    5: ("o   o", "  o  ", "o   o"),
    6: ("o   o", "o   o", "o   o"),
}
_CAPTIONS = {
    Fate.DROPPED: N_("dropped"),
    Fate.DOUBLED: N_("twice"),
    Fate.HIT: N_("success"),
    Fate.DEGREE: N_("degree"),
    Fate.MARKED: N_("marked"),
}
_ROLES: dict[Fate, Role] = {
    Fate.DROPPED: "faint",
    Fate.MISS: "faint",
    Fate.HIT: "good",
    Fate.DOUBLED: "good",
    Fate.DEGREE: "peak",
    Fate.MARKED: "peak",
}
_DIE_WIDTH = 9
# Past these, dice are written and not drawn, and totals are charted in bands.
_DRAWN_DICE, _DRAWN_THROWS = 16, 3
_SINGLE_ROWS, _BANDS = 40, 20
_FAR_TAIL = Fraction(1, 1000)


def notation(expression: Expression | str, glyphs: Glyphs = UNICODE) -> str:
    return str(expression).translate(glyphs.signs)


def percent(chance: Fraction, places: int = 0) -> str:
    """A chance as a player reads it: only the impossible is 0%, and only the certain 100%."""
    least = Fraction(1, 10**places)
    if 0 < chance * 100 < least:
        return f"<{_decimal(least, places)}%"
    if 100 - least < chance * 100 < 100:
        return f">{_decimal(100 - least, places)}%"
    return f"{_decimal(chance * 100, places)}%"


def draw_roll(expression: Expression, roll: Roll, glyphs: Glyphs, width: int) -> Iterator[Line]:
    """Each throw with its dice, then the total."""
    drawn = len(roll.dice) <= _DRAWN_DICE and len(roll.throws) <= _DRAWN_THROWS
    for throw in roll.throws:
        if throw.notation != str(expression):
            yield [("faint", f"{notation(throw.notation, glyphs)} = "), ("plain", str(throw.total))]
        if drawn:
            yield from _drawn(throw, glyphs, width)
        else:
            yield from _wrapped([_written(die, throw) for die in throw.dice], width)
        yield from (_sentence(report) for report in _reports(throw))
    yield [("plain", f"{notation(expression, glyphs)} = "), ("strong", str(roll.total))]


def roll_line(roll: Roll, total_width: int, glyphs: Glyphs) -> Line:
    """A whole roll on one line."""
    line: Line = [("strong", f"{roll.total:>{total_width}}")]
    for throw in roll.throws:
        line.append(("faint", f" {glyphs.axis}"))
        for die in throw.dice:
            line += [("plain", " "), _written(die, throw)]
        line += [("faint", f"  {say(report)}") for report in _reports(throw) if throw.cubed]
    return line


def summary(totals: Sequence[int]) -> Line:
    return _sentence(
        Phrase(
            "{count} {count:roll|rolls}: lowest {lowest}, highest {highest}, mean {mean}.",
            count=len(totals),
            lowest=min(totals),
            highest=max(totals),
            mean=_decimal(Fraction(sum(totals), len(totals)), 2),
        )
    )


def draw_odds(expression: Expression, odds: Odds, glyphs: Glyphs, width: int) -> Iterator[Line]:
    """A histogram, with each row's chance and the chance of reaching that row."""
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
    yield _sentence(_range(odds))
    yield _sentence(
        Phrase(
            "Mean {mean}, median {median}, standard deviation {deviation}.",
            mean=_decimal(odds.mean, 2),
            median=median,
            deviation=_decimal(Fraction(odds.deviation), 2),
        )
    )


def draw_error(error: DiceError, width: int) -> Iterator[Line]:
    """The expression, or as much as fits around the fault, then a mark under the place, then the cause."""
    room = max(width - 8, 20)
    start = max(min(error.position - room // 2, len(error.text) - room), 0)
    before = ("..." if start else "") + _visible(error.text[start : error.position])
    after = _visible(error.text[error.position : start + room])
    cut = "..." if start + room < len(error.text) else ""
    yield [("plain", before), ("bad", after[:1]), ("plain", after[1:] + cut)]
    yield [("plain", " " * len(before)), ("bad", "^")]
    yield [("plain", say(error.phrase))]


def _visible(text: str) -> str:
    """One cell for each character, and none that could steer a terminal."""
    return "".join(
        " " if c.isspace() else c if c.isprintable() and not unicodedata.combining(c) else "?" for c in text
    )


def _role(die: Die) -> Role:
    return "hot" if die.exploded and die.fate != Fate.DROPPED else _ROLES.get(die.fate, "plain")


def _face(die: Die, throw: Throw) -> str:
    return f"{die.face:+}" if throw.faces[0] < 0 and die.face else str(die.face)


def _written(die: Die, throw: Throw) -> Span:
    face = _face(die, throw) + "!" * die.exploded
    if die.fate in (Fate.DROPPED, Fate.MISS):
        return _role(die), f"({face})"
    if die.fate in (Fate.DEGREE, Fate.MARKED):
        return _role(die), f"[{face}]"
    return _role(die), f"{face}x2" if die.fate == Fate.DOUBLED else face


def _drawn(throw: Throw, glyphs: Glyphs, width: int) -> Iterator[Line]:
    pictures = [[(_role(die), row + " ") for row in _picture(die, throw, glyphs)] for die in throw.dice]
    abreast = max(width // (_DIE_WIDTH + 1), 1)
    for start in range(0, len(pictures), abreast):
        yield from map(list, zip(*pictures[start : start + abreast], strict=True))


def _picture(die: Die, throw: Throw, glyphs: Glyphs) -> list[str]:
    frame = glyphs.dropped_frame if die.fate in (Fate.DROPPED, Fate.MISS) else glyphs.frame
    if throw.faces == range(1, 7):
        inside = [row.replace("o", glyphs.pip) for row in _PIPS[die.face]]
    else:
        inside = ["", _face(die, throw), ""]
    caption = say(_CAPTIONS[die.fate]) if die.fate in _CAPTIONS else ""
    if die.exploded:
        caption = f"{caption}!" if caption else say("again!")
    elif die.fate == Fate.KEPT and die.value != die.face:
        caption = say("counts {value}", value=die.value)
    edge = frame[4] * (_DIE_WIDTH - 2)
    return [
        frame[0] + edge + frame[1],
        *(frame[5] + row.center(_DIE_WIDTH - 2) + frame[5] for row in inside),
        frame[2] + edge + frame[3],
        caption[:_DIE_WIDTH].center(_DIE_WIDTH),
    ]


def _wrapped(words: list[Span], width: int) -> Iterator[Line]:
    cell = max((len(text) for _, text in words), default=0) + 1
    abreast = max(width // cell, 1)
    for start in range(0, len(words), abreast):
        yield [(role, text.rjust(cell)) for role, text in words[start : start + abreast]]


def _reports(throw: Throw) -> Iterator[Phrase]:
    if throw.degree is not None:
        yield Phrase("The degree is {degree}.", degree=throw.degree)
    if cubed := throw.cubed:
        if cubed.marked_highest:
            yield Phrase("The marked die is highest.")
        else:
            yield Phrase("The marked die is not highest.")
        yield Phrase("The lowest die is {lowest}.", lowest=cubed.lowest)
        yield Phrase("A pair of {face}s.", face=cubed.pair) if cubed.pair else Phrase("No pair.")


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
    """One row a total where they fit. Otherwise even bands, with each far tail gathered into one row."""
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


def _bar(share: Fraction, room: int, glyphs: Glyphs) -> str:
    fine = len(glyphs.bar) - 1
    full, part = divmod(max(round(share * room * fine), int(share > 0)), fine)
    return (glyphs.bar[-1] * full + glyphs.bar[part].strip()).ljust(room)


def _decimal(value: Fraction, places: int) -> str:
    scaled = int(abs(value) * 10**places + Fraction(1, 2))
    whole, decimals = divmod(scaled, 10**places)
    sign = "-" if value < 0 and scaled else ""
    if not places:
        return f"{sign}{whole}"
    return sign + say("{whole}.{decimals}", whole=whole, decimals=f"{decimals:0{places}}")


def _sentence(phrase: Phrase) -> Line:
    return [("strong" if blank else "plain", text) for blank, text in pieces(phrase)]
