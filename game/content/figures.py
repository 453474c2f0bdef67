"""Write an influence's figures into its rules, so that its text and its rules have the same numbers.

A figure is a number, or for a boon a list with one for each level. A rule names it as the text does:
`add = "{pay}"`, `risk = "-{risk}"`, `effects = { pay = "1d{sides}" }`.
"""

import re
from string import Formatter
from typing import Any

from game.phrase import PhrasedError

_TEXTS = ("text", "curse")
_NUMBER = re.compile(r"-?\d+")


class FigureError(PhrasedError):
    """Figures that do not fit their table."""


def with_figures(table: Any) -> Any:
    """Fill in a table's figures for its first level, and put any later levels under `higher`."""
    if not isinstance(table, dict) or not isinstance(figures := table.get("figures"), dict):
        return table
    lengths = {len(figure) for figure in figures.values() if isinstance(figure, list)} or {1}
    if len(lengths) > 1 or 0 in lengths:
        raise FigureError("each figure needs one number, or one for every level")
    first, *higher = (_at_level(table, level) for level in range(1, lengths.pop() + 1))
    return first | {"higher": higher} if higher else first


def _at_level(table: dict[str, Any], level: int) -> dict[str, Any]:
    figures = {
        name: figure[level - 1] if isinstance(figure, list) else figure
        for name, figure in table["figures"].items()
    }
    filled = {key: _filled(value, figures, keep=key in _TEXTS) for key, value in table.items()}
    return filled | {"figures": figures} | ({"level": level} if level > 1 else {})


def _filled(value: Any, figures: dict[str, int], keep: bool = False) -> Any:
    if isinstance(value, dict):
        return {key: _filled(item, figures) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, figures) for item in value]
    if not isinstance(value, str) or "{" not in value:
        return value
    try:
        for _, name, _, _ in Formatter().parse(value):
            if name is not None and name not in figures:
                raise FigureError("there is no figure called “{name}”", name=name)
        text = value if keep else value.format(**figures)
    except ValueError as error:
        raise FigureError("a brace does not match in “{text}”", text=value) from error
    return int(text) if _NUMBER.fullmatch(text) else text
