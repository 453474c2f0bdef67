"""Rolls and dice errors, drawn as lines of text.

A line is a list of (role, text) spans, so that the caller chooses the colours. Nothing depends on colour.
"""

import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from game.dice import DiceError, Die, Expression, Fate, Roll, Throw
from game.phrase import N_, Phrase
from game.text.amounts import decimal
from game.text.language import pieces, say

Role = Literal["plain", "faint", "strong", "good", "hot", "bad", "bar", "peak"]
Span = tuple[Role, str]
StyledLine = list[Span]


class DiceGlyphs(NamedTuple):
    # Top left, top right, bottom left, bottom right, across, down.
    frame: str
    dropped_frame: str
    pip: str
    # From an empty cell to a full one.
    bar: str
    axis: str
    arrow: str
    signs: dict[int, str]


UNICODE = DiceGlyphs("╭╮╰╯─│", "╭╮╰╯╌╎", "●", " ▏▎▍▌▋▊▉█", "│", "→", str.maketrans({"*": "×", "/": "÷"}))
ASCII = DiceGlyphs("++++-|", "..''.:", "o", " -#", "|", "->", str.maketrans({"³": "^3"}))

PIPS = {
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
    Fate.REROLLED: N_("rerolled"),
}
_ROLES: dict[Fate, Role] = {
    Fate.DROPPED: "faint",
    Fate.MISS: "faint",
    Fate.REROLLED: "faint",
    Fate.HIT: "good",
    Fate.DOUBLED: "good",
    Fate.DEGREE: "peak",
    Fate.MARKED: "peak",
}
_DIE_WIDTH = 9
# Past these, dice are written and not drawn.
_DRAWN_DICE, _DRAWN_THROWS = 16, 3


def notation(expression: Expression | str, glyphs: DiceGlyphs = UNICODE) -> str:
    return str(expression).translate(glyphs.signs)


def draw_roll(expression: Expression, roll: Roll, glyphs: DiceGlyphs, width: int) -> Iterator[StyledLine]:
    """Draw each throw with its dice, and then the total."""
    drawn = len(roll.dice) <= _DRAWN_DICE and len(roll.throws) <= _DRAWN_THROWS
    drawn = drawn and all(len(str(die.value)) <= _DIE_WIDTH - 2 for die in roll.dice)
    for throw in roll.throws:
        if throw.notation != str(expression):
            yield [("faint", f"{notation(throw.notation, glyphs)} = "), ("plain", str(throw.total))]
        if drawn:
            yield from _draw_dice(throw, glyphs, width)
        else:
            yield from _wrapped([_die_as_text(die, throw, glyphs) for die in throw.dice], width)
        yield from (styled_sentence(report) for report in _reports(throw))
    yield [("plain", f"{notation(expression, glyphs)} = "), ("strong", str(roll.total))]


def roll_line(roll: Roll, total_width: int, glyphs: DiceGlyphs) -> StyledLine:
    """Write a whole roll on one line."""
    line: StyledLine = [("strong", f"{roll.total:>{total_width}}")]
    for throw in roll.throws:
        line.append(("faint", f" {glyphs.axis}"))
        for die in throw.dice:
            line += [("plain", " "), _die_as_text(die, throw, glyphs)]
        line += [("faint", f"  {say(report)}") for report in _reports(throw) if throw.cubed]
    return line


def summary(totals: Sequence[int]) -> StyledLine:
    return styled_sentence(
        Phrase(
            "{count} {count:roll|rolls}: lowest {lowest}, highest {highest}, mean {mean}.",
            count=len(totals),
            lowest=min(totals),
            highest=max(totals),
            mean=decimal(Fraction(sum(totals), len(totals)), 2),
        )
    )


def draw_error(error: DiceError, width: int) -> Iterator[StyledLine]:
    """Draw as much of the expression as fits around the fault, a mark under the place, and the cause."""
    room = max(width - 8, 20)
    start = max(min(error.position - room // 2, len(error.text) - room), 0)
    before = ("..." if start else "") + _visible(error.text[start : error.position])
    after = _visible(error.text[error.position : start + room])
    cut = "..." if start + room < len(error.text) else ""
    yield [("plain", before), ("bad", after[:1]), ("plain", after[1:] + cut)]
    yield [("plain", " " * len(before)), ("bad", "^")]
    yield [("plain", say(error.phrase))]


def draw_hints(expression: Expression, width: int) -> Iterator[StyledLine]:
    for hint in expression.hints:
        for row in textwrap.wrap(say(hint), max(width, 20), break_on_hyphens=False):
            yield [("peak", row)]


def _visible(text: str) -> str:
    """Give each character one cell, and replace any that could steer a terminal."""
    return "".join(
        " " if c.isspace() else c if c.isprintable() and not unicodedata.combining(c) else "?" for c in text
    )


def _role(die: Die) -> Role:
    return "hot" if die.exploded and die.fate != Fate.DROPPED else _ROLES.get(die.fate, "plain")


def _face(die: Die, throw: Throw) -> str:
    return f"{die.face:+}" if throw.faces[0] < 0 and die.face else str(die.face)


def _counts_as(die: Die) -> int:
    """Give what a die adds before any doubling, or its face if it is not added up."""
    return {Fate.KEPT: die.value, Fate.DOUBLED: die.value // 2}.get(die.fate, die.face)


def _die_as_text(die: Die, throw: Throw, glyphs: DiceGlyphs) -> Span:
    face = _face(die, throw) + ("!!" if throw.compounds else "!") * die.exploded
    if throw.clamped and _counts_as(die) != die.face:
        face += f"{glyphs.arrow}{_counts_as(die)}"
    if die.fate == Fate.REROLLED:
        return _role(die), f"({face}r)"
    if die.fate in (Fate.DROPPED, Fate.MISS):
        return _role(die), f"({face})"
    if die.fate in (Fate.DEGREE, Fate.MARKED):
        return _role(die), f"[{face}]"
    return _role(die), f"{face}x2" if die.fate == Fate.DOUBLED else face


def _draw_dice(throw: Throw, glyphs: DiceGlyphs, width: int) -> Iterator[StyledLine]:
    pictures = [[(_role(die), row + " ") for row in _die_picture(die, throw, glyphs)] for die in throw.dice]
    abreast = max(width // (_DIE_WIDTH + 1), 1)
    for start in range(0, len(pictures), abreast):
        yield from map(list, zip(*pictures[start : start + abreast], strict=True))


def _die_picture(die: Die, throw: Throw, glyphs: DiceGlyphs) -> list[str]:
    frame = glyphs.dropped_frame if _ROLES.get(die.fate) == "faint" else glyphs.frame
    if throw.faces == range(1, 7):
        inside = [row.replace("o", glyphs.pip) for row in PIPS[die.face]]
    else:
        inside = ["", _face(die, throw), ""]
    edge = frame[4] * (_DIE_WIDTH - 2)
    return [
        frame[0] + edge + frame[1],
        *(frame[5] + row.center(_DIE_WIDTH - 2) + frame[5] for row in inside),
        frame[2] + edge + frame[3],
        _caption(die, throw)[:_DIE_WIDTH].center(_DIE_WIDTH),
    ]


def _caption(die: Die, throw: Throw) -> str:
    mark = "!" * die.exploded
    if _counts_as(die) != die.face and (throw.clamped or (die.fate == Fate.KEPT and not mark)):
        caption = say("counts {value}", value=die.value) + mark
        return caption if len(caption) <= _DIE_WIDTH else f"={die.value}{mark}"
    if throw.compounds and die.fate == Fate.HIT and not die.value:
        return say("same die") + mark
    if die.fate in _CAPTIONS:
        return say(_CAPTIONS[die.fate]) + mark
    return say("again!") if mark else ""


def _wrapped(words: list[Span], width: int) -> Iterator[StyledLine]:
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


def styled_sentence(phrase: Phrase) -> StyledLine:
    """Word a sentence, with the values in its blanks picked out."""
    return [("strong" if blank else "plain", text) for blank, text in pieces(phrase)]
