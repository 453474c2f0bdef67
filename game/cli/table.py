"""Prints rows in columns, with Rich. Only the commands that print a table import this."""

import sys
from collections.abc import Container, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from game.phrase import printable

_WIDEST_CELL = 32
_UNBOUNDED = 10_000  # a pipe has no width, and each row stays on one line


def print_table(rows: Sequence[Sequence[str]], right: Container[int] = ()) -> None:
    """The first row is the heading, and `right` lists the columns of numbers. No cell is read as markup."""
    terminal = sys.stdout.isatty()
    console = Console(
        width=None if terminal else _UNBOUNDED,
        force_terminal=terminal,
        legacy_windows=None if terminal else False,
    )
    head, *body = [[_cell(cell) for cell in row] for row in rows]
    table = Table(
        box=box.SIMPLE_HEAD if terminal else None,
        show_edge=False,
        collapse_padding=terminal,
        pad_edge=False,
        border_style="dim",
    )
    for place, heading in enumerate(head):
        table.add_column(heading, justify="right" if place in right else "left", overflow="fold")
    for row in body:
        table.add_row(*row)
    with console.capture() as drawn:
        console.print(table)
    print(*map(str.rstrip, drawn.get().splitlines()), sep="\n")


def _cell(words: str) -> Text:
    text = Text(printable(words))
    text.truncate(_WIDEST_CELL, overflow="ellipsis")
    return text
