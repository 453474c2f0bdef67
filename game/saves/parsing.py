"""Parse TOML. tomllib is slow or unsafe on absurd input, so the text is measured first."""

import re
import tomllib
from typing import Any

from game.saves.errors import SaveError, excerpt

Document = dict[str, Any]

# A save with everything in it has about 15,000 signs, and nests four deep.
MOST_SIGNS = 40_000
_DEEPEST = 12
# Every alternative matches without backtracking, closed or not, so the scan takes linear time.
_STRING_OR_COMMENT = re.compile(
    r"""
      \#[^\n]*
    | "{3} (?: [^"\\]+ | \\. | "(?!"") ){0,5000} (?:"{3,5})?
    | '{3} (?: [^']+ | '(?!'') ){0,5000} (?:'{3,5})?
    | " (?: [^"\\\n]+ | \\. ){0,5000} "?
    | ' [^'\n]* '?
    """,
    re.VERBOSE | re.DOTALL,
)
_LONGEST_STRING = 5000  # less than the pattern can follow, so that it never loses its place
SIGNS = "[]{}.,=\n"
_BRACKET = re.compile(r"[\[\]{}]")
_DOTTED = re.compile(rf"\.(?:[^.=,\n]*\.){{{_DEEPEST}}}")
_LONG_WORD = re.compile(r"\b\w{200}")
_INVISIBLE = re.compile(r"[^\S \t]|[\u200b\ufeff]")  # such as a no-break space from a web page
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")


def parse_toml(text: str) -> Document:
    _refuse_absurd(text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        lines, place = text.split("\n"), _PLACE.search(str(error))
        line = int(place[1]) if place and place[1] else len(lines)
        raise SaveError(
            "Line {line} is not valid TOML ({cause}): {text}",
            line=line,
            cause=excerpt(_PLACE.sub("", str(error))),
            text=excerpt(_INVISIBLE.sub(lambda sign: f"<U+{ord(sign[0]):04X}>", lines[line - 1][:200])),
        ) from None


def _refuse_absurd(text: str) -> None:
    bare, blanked = _STRING_OR_COMMENT.subn(_blank, text, count=MOST_SIGNS + 1)
    if max(blanked, sum(map(bare.count, SIGNS))) > MOST_SIGNS:
        raise SaveError("It holds far more values or lines than any save.")
    if deep := _DOTTED.search(bare) or _too_deep(bare):
        raise SaveError("Line {line} is nested more deeply than any save.", line=_line_of(deep))
    if word := _LONG_WORD.search(bare):
        raise _too_long(word)


def _blank(match: re.Match[str]) -> str:
    """Blank a string or a comment, but for its line ends, so that lines keep their numbers."""
    if len(match[0]) > _LONGEST_STRING and match[0][0] != "#":
        raise _too_long(match)
    return " " + "\n" * match[0].count("\n")


def _too_deep(bare: str) -> re.Match[str] | None:
    depth = 0
    for bracket in _BRACKET.finditer(bare):
        depth = depth + 1 if bracket[0] in "[{" else max(0, depth - 1)
        if depth > _DEEPEST:
            return bracket
    return None


def _too_long(match: re.Match[str]) -> SaveError:
    start = match.string.rfind("\n", 0, match.start()) + 1
    return SaveError(
        "Line {line} has a value that is far too long: {text}",
        line=_line_of(match),
        text=excerpt(match.string[start : match.end()]),
    )


def _line_of(match: re.Match[str]) -> int:
    return match.string.count("\n", 0, match.start()) + 1
