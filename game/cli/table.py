"""Rows printed in columns."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from game.phrase import printable

_WIDEST_CELL = 32


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """Widths are in cells, since a Japanese letter takes two."""
    cells = [[_clipped(printable(cell)) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print("  ".join(map(set_cell_size, row, widths)).rstrip())


def _clipped(text: str) -> str:
    return text if cell_len(text) <= _WIDEST_CELL else set_cell_size(text, _WIDEST_CELL - 1) + "…"
