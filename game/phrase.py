"""Sentences that wait to be translated, so that any layer can give a reason without knowing a language.

The English template is the key in the gettext catalogue; `game.text.language` fills it in.
"""

import re
import string
from collections.abc import Callable, Iterator
from typing import Self


def N_(template: str) -> str:
    """Mark a template for the catalogue where it is stored now and said later."""
    return template


class Phrase:
    """An English template and what goes in its blanks.

    `{count:coin|coins}` picks a plural form. A plain string is a player's text and is never translated.
    A content entry stands for its name, and a nested phrase for its own words.
    """

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.template, self.values) == (other.template, other.values)

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"

    def __str__(self) -> str:
        return "".join(text for _, text in fill(self.template, self.values, _in_english))


class PhrasedError(Exception):
    """An error that a player will read."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.phrase = Phrase(template, **values)

    @classmethod
    def because(cls, reason: Phrase) -> Self:
        return cls(reason.template, **reason.values)

    def __str__(self) -> str:
        return str(self.phrase)


def fill(
    template: str, values: dict[str, object], spell: Callable[[object, str], str]
) -> Iterator[tuple[str, str]]:
    """Yield (blank's name, text) pieces; the name is empty for the template's own words."""
    for literal, name, spec, _ in string.Formatter().parse(template):
        if literal:
            yield "", literal
        if name:
            yield ("" if "|" in (spec or "") else name), spell(values[name], spec or "")


_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Drop what could steer a terminal from a stranger's text."""
    return _UNPRINTABLE.sub("", text)


def _in_english(value: object, spec: str) -> str:
    if isinstance(value, int):
        return spec.split("|")[value != 1] if "|" in spec else format(value, spec or ",")
    return str(getattr(value, "name", value))
