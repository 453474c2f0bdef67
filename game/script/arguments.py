"""Read and write the arguments of a script's lines, such as numbers, ids and spans of time."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from fractions import Fraction
from typing import Any, NamedTuple

from game.engine.core.daytime import HOUR
from game.engine.state.base import LARGEST_SEED
from game.engine.state.world import TICKS_A_SECOND
from game.script.challenge.codes import clean_code
from game.script.errors import ScriptError, excerpt
from game.script.words import Word, quote

TICKS_AN_HOUR = 3600 * TICKS_A_SECOND
LONGEST_TICK = 24 * TICKS_AN_HOUR
LONGEST_BOT = 50 * TICKS_AN_HOUR

_PLAY_UNITS = {"h": TICKS_AN_HOUR, "m": 60 * TICKS_A_SECOND, "s": TICKS_A_SECOND, "t": 1}
_GAME_UNITS = {"h": HOUR, "m": 1}
_UNIT = "h(?:ours?|rs?)?|m(?:inutes?|ins?)?|s(?:econds?|ecs?)?|t(?:icks?)?"
# A comma before three digits might mark thousands, so it is no decimal comma.
_AMOUNT = r"[0-9]{1,12}(?:\.[0-9]{1,6}|,[0-9]{1,2})?|\.[0-9]{1,6}"
_SPAN_PART = rf"({_AMOUNT}) ?({_UNIT}) ?"
_OPERATORS = {"=": "==", "is": "==", "≠": "!=", "<>": "!=", "≤": "<=", "≥": ">="}
_OPERATORS |= {sign: sign for sign in ("==", "!=", "<", "<=", ">", ">=")}


class Argument(NamedTuple):
    read: Callable[[str], Any]
    write: Callable[[Any], str] = str
    width: Callable[[list[Word]], int] = lambda words: 1  # how many of these words are its own


def one_of(*options: str) -> Argument:
    return Argument(str.lower, width=lambda words: int(words[0].key in options))


def _number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,19}", text) or int(text) > LARGEST_SEED:
        raise ScriptError(
            "“{word}” is not a whole number from 0 to {largest:d}.", word=excerpt(text), largest=LARGEST_SEED
        )
    return int(text)


def _id(text: str) -> str:
    """Read an id: in lower case, with a word processor's dashes turned back into hyphens."""
    return re.sub("[\u2010-\u2015\u2212]", "-", excerpt(text).lower())


def _date(text: str) -> date:
    try:
        if parts := re.fullmatch("([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", _id(text)):
            return date(*map(int, parts.groups()))
    except ValueError:
        pass
    raise ScriptError(
        "“{word}” is not a date. Write year, month and day, as in 2027-01-04.", word=excerpt(text)
    )


def _records(text: str) -> tuple[tuple[str, int], ...]:
    pairs = (pair.partition(":") for pair in text.split(",") if pair)
    return tuple((_id(species), _number(grams)) for species, _, grams in pairs)


def _span_width(words: list[Word]) -> int:
    """Count the words of a span of time, since it may have spaces: `6 h 30 min`."""
    width = 1
    while width < len(words) and re.fullmatch(f"[0-9].*|{_UNIT}", words[width].key):
        width += 1
    return width


def _span(text: str, units: Mapping[str, int], example: str) -> int:
    text = text.lower()
    parts = re.findall(_SPAN_PART, text) if re.fullmatch(f"(?:{_SPAN_PART}){{1,4}}", text) else []
    if not parts or any(unit[0] not in units for _, unit in parts):
        raise ScriptError(
            "“{word}” is not a span of time, such as {example}.", word=excerpt(text), example=example
        )
    return round(sum(Fraction(amount.replace(",", ".")) * units[unit[0]] for amount, unit in parts))


def _play_time(text: str, longest: int) -> int:
    if (ticks := _span(text, _PLAY_UNITS, "1.5s, 10m, 1h30m")) > longest:
        raise ScriptError("One line plays for {hours} hours at most.", hours=longest // TICKS_AN_HOUR)
    return ticks


def _write_span(amount: int, units: Mapping[str, int]) -> str:
    written = ""
    for unit, size in units.items():
        count, amount = divmod(amount, size)
        written += f"{count}{unit}" if count else ""
    return written or "0m"


ARGUMENTS = {
    "N": Argument(_number),
    "ID": Argument(_id, quote),
    "IDS": Argument(lambda text: tuple(_id(part) for part in text.split(",") if part), ",".join),
    "NAME": Argument(str, quote),
    "VALUE": Argument(str, quote),
    "CODE": Argument(clean_code),
    "DATE": Argument(_date),
    "SWITCH": one_of("on", "off")._replace(
        read=lambda text: text.lower() == "on", write=lambda on: "on" if on else "off"
    ),
    "OP": one_of(*_OPERATORS)._replace(read=lambda text: _OPERATORS[text.lower()]),
    "RECORDS": Argument(
        _records, lambda records: ",".join(f"{species}:{grams}" for species, grams in records)
    ),
    "HOURS": Argument(
        lambda text: _span(text, _GAME_UNITS, "7h, 90m, 6h30m"),
        lambda minutes: _write_span(minutes, _GAME_UNITS),
        _span_width,
    ),
    "TICKS": Argument(
        lambda text: _play_time(f"{text}t" if text.isdigit() else text, LONGEST_TICK), str, _span_width
    ),
    "TIME": Argument(
        lambda text: _play_time(text, LONGEST_BOT), lambda ticks: _write_span(ticks, _PLAY_UNITS), _span_width
    ),
}
