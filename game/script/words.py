"""Split a script into lines and words, however it was typed, and quote names for writing."""

import re
from typing import NamedTuple

from game.phrase import printable
from game.script.errors import ScriptError

# Besides spaces of every width: the invisible ones, a byte-order mark, and the end-of-file mark of DOS.
_SPACE = r"\s\u200b-\u200f\u2060\ufeff\x1a"
_ENDS = rf"(?=[{_SPACE}\#]|\Z)"
_PIECE = re.compile(
    rf"""
      (?P<comment>\#.*)
    | "(?P<straight>(?:\\.|[^"\\])*)"{_ENDS}
    | ["“”„«](?P<curly>.*?)["“”»]{_ENDS}
    | ['‘’](?P<single>.*?)['‘’]{_ENDS}
    | (?P<unclosed>["“”„«])
    | (?P<bare>[<>=!≤≥≠]+ | (?:,[{_SPACE}]*|[^{_SPACE}\#<>=!≤≥≠]|!(?!=))+)
    """,
    re.VERBOSE | re.DOTALL,
)
_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_LONGEST_LINE = 4000


class Word(NamedTuple):
    text: str
    quoted: bool = False

    @property
    def key(self) -> str:
        """Give the text to compare with a keyword; none if it was quoted, since keywords never are."""
        return "" if self.quoted else self.text.lower()


def split_lines(text: str) -> list[str]:
    return _LINE_END.split(text)


def split_words(line: str) -> list[Word]:
    words: list[Word] = []
    for piece in _PIECE.finditer(line[:_LONGEST_LINE]):
        kind = piece.lastgroup or ""
        if kind == "comment":
            return words
        if kind == "unclosed":
            raise ScriptError("A quotation mark is not closed.")
        if kind == "bare":
            words.append(_bare(piece[kind]))
        elif kind == "straight":
            words.append(Word(re.sub(r'\\(["\\])', r"\1", piece[kind]), quoted=True))
        else:
            words.append(Word(piece[kind], quoted=True))
    if len(line) > _LONGEST_LINE:
        raise ScriptError("A line has {most} characters at most.", most=_LONGEST_LINE)
    return words


def _bare(text: str) -> Word:
    text = re.sub(f"[{_SPACE}]", "", text)
    if hidden := next((sign for sign in text if not printable(sign)), None):
        raise ScriptError("It holds a control character, U+{code:04X}.", code=ord(hidden))
    return Word(text)


def quote(text: str) -> str:
    if re.fullmatch(r"[\w.-]+", text):
        return text
    return '"' + re.sub(r'(["\\])', r"\\\1", " ".join(split_lines(text))) + '"'
