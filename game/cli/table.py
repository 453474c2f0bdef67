"""Print rows in columns, with Rich. Only the commands that print a table import this."""

import sys
from collections.abc import Container, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from game.phrase import printable

_WIDEST_CELL = 32
_UNBOUNDED = 10_000  # so that no cell is cut to fit


def print_table(rows: Sequence[Sequence[str]], right: Container[int] = ()) -> None:
    """Print rows under the first, as plain text. `right` lists the columns of numbers."""
    terminal = sys.stdout.isatty()
    table = Table(
        box=box.SIMPLE_HEAD if terminal else None, border_style="dim", show_edge=False, pad_edge=False
    )
    table.collapse_padding = terminal
    columns = [[_cell(cell) for cell in column] for column in zip(*rows, strict=True)]
    for place, column in enumerate(columns):
        width = max(cell.cell_len for cell in column)
        table.add_column(column[0], justify="right" if place in right else "left", width=width, no_wrap=True)
    # Each column is one tall cell, since Rich would take half a second over the cells of 500 rows.
    table.add_row(*(Text("\n").join(column[1:]) for column in columns))
    console = Console(width=_UNBOUNDED, force_terminal=terminal)
    with console.capture() as drawn:
        console.print(table)
    print(*map(str.rstrip, drawn.get().splitlines()), sep="\n")


def _cell(words: str) -> Text:
    text = Text(printable(words))
    text.truncate(_WIDEST_CELL, overflow="ellipsis")
    return text
