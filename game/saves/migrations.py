"""Bring an old save up to date: each format has a step that turns its tables into the next format's.

A new field with a default needs no step. Removing a field does, and so does changing a default, which a save
may have left out. See "Changing the format" in docs/saves.md.
"""

import re
from collections.abc import Callable

from game.saves.errors import SaveError
from game.saves.format_2 import from_format_2
from game.saves.parsing import Document

FORMAT = 3

_NAMED_FISH_1 = ("tollkeeper", "abbess", "lantern-widow", "barn-door", "long-admiral", "old-patience")


def _from_format_1(document: Document) -> None:
    """Name the rules, which were always 1, and stock the pond from the records."""
    document.setdefault("rules", 1)
    match document:
        case {"journal": {"species": dict(records)} as journal}:
            kept = sorted(records.keys() - set(_NAMED_FISH_1))
            pond = [
                {"species": species, "grams": records[species].get("grams"), "nickname": place}
                for place, species in enumerate(kept)
                if isinstance(records[species], dict)  # the reader names whatever is not
            ]
            journal.setdefault("pond", pond)


# STEPS[n] changes a document of format n, in place, into one of format n + 1.
STEPS: dict[int, Callable[[Document], None]] = {1: _from_format_1, 2: from_format_2}

_FORMAT_LINE = re.compile(r"^format *= *([0-9]{1,18})\b", re.MULTILINE)


def refuse_newer(text: str) -> None:
    """Refuse a later format before parsing, since it may be past this one's limits or in a later TOML."""
    if found := _FORMAT_LINE.search(text):
        _refuse_unknown(int(found[1]))


def _refuse_unknown(number: int) -> None:
    if number > FORMAT:
        raise SaveError(
            "It has format {format}, and this game reads up to format {known}. Update Slackwater.",
            format=number,
            known=FORMAT,
        )


def migrate(document: Document) -> None:
    """Take the format off the document, and bring the rest up to date."""
    number = document.pop("format", None)
    if type(number) is not int or number < 1:
        raise SaveError("It must begin with its format, such as: format = {known}", known=FORMAT)
    _refuse_unknown(number)
    for old in range(number, FORMAT):
        try:
            STEPS[old](document)
        except (LookupError, TypeError, ValueError, AttributeError):
            # A step runs before any check, so it may meet anything.
            raise SaveError("It is not a valid save of format {format}.", format=old) from None
