"""From text to tables. tomllib is slow or unsafe on absurd input, so the text is measured first."""

import re
import tomllib
from typing import Any

from game.saves.errors import SaveError, excerpt

Document = dict[str, Any]

# A save with everything in it has about 10,000 tokens, and nests four deep.
MOST_TOKENS = 60_000
_DEEPEST = 12
_LONGEST_WORD = 200
# Every alternative matches without backtracking, closed or not, so the scan takes linear time.
_TOKEN = re.compile(
    r"""
      \#[^\n]*
    | "{3} (?: [^"\\]+ | \\. | "(?!"") ){0,5000} (?:"{3,5})?
    | '{3} (?: [^']+ | '(?!'') ){0,5000} (?:'{3,5})?
    | " (?: [^"\\\n]+ | \\. ){0,5000} "?
    | ' [^'\n]* '?
    | (?P<word> [^\s\#"'\[\]{}.,=]+ )
    | [\[\]{}.,=]
    """,
    re.VERBOSE | re.DOTALL,
)
_LONGEST_STRING = 5000  # less than the pattern can follow, so that it never loses its place
_INVISIBLE = re.compile(r"[^\S \t]|[\u200b\ufeff]")  # such as a no-break space from a web page
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")


def parse_toml(text: str) -> Document:
    _measure(text)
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


def _measure(text: str) -> None:
    depth = dots = 0
    for count, match in enumerate(_TOKEN.finditer(text)):
        token = match[0]
        depth += (token in ("[", "{")) - (token in ("]", "}") and depth > 0)
        dots = 0 if token in ("=", ",", "]") else dots + (token == ".")
        if count > MOST_TOKENS:
            raise SaveError("It holds far more values than any save.")
        if depth > _DEEPEST or dots > _DEEPEST:
            raise SaveError("Line {line} is nested more deeply than any save.", line=_line_of(match))
        if len(token) > (_LONGEST_WORD if match["word"] else _LONGEST_STRING) and token[0] != "#":
            raise SaveError(
                "Line {line} has a value that is far too long: {text}",
                line=_line_of(match),
                text=excerpt(text[text.rfind("\n", 0, match.start()) + 1 : match.end()]),
            )


def _line_of(match: re.Match[str]) -> int:
    return match.string.count("\n", 0, match.start()) + 1
