"""Draws a number in large digits."""

from functools import lru_cache

_FIGURES = "0123456789"
_PIXELS = (
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### .## ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
)
_STROKES = (
    " _       _   _       _   _   _   _   _ ",
    "| |   |  _|  _| |_| |_  |_    | |_| |_|",
    "|_|   | |_   _|   |  _| |_|   | |_|  _|",
)
_CELLS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


@lru_cache(64)
def large(number: int, rows: int, room: int, ascii_only: bool) -> tuple[str, ...]:
    """Draw a number as large as fits: on five rows, on three, or as plain digits on one."""
    if ascii_only:
        sizes = [_spelt(number, _STROKES, " ")]
    else:
        pixels = _spelt(number, _PIXELS, ".")
        doubled = ["".join(2 * _CELLS[2 * pixel] for pixel in row) for row in pixels]
        halves = zip(("." * len(pixels[0]), *pixels[1::2]), pixels[::2], strict=True)
        sizes = [doubled, ["".join(_CELLS[a + b] for a, b in zip(*pair, strict=True)) for pair in halves]]
    return tuple(next((size for size in sizes if len(size) <= rows and len(size[0]) <= room), [str(number)]))


def _spelt(number: int, font: tuple[str, ...], gap: str) -> list[str]:
    """Set the digits side by side, with a wider gap between thousands."""
    starts = [4 * _FIGURES.index(figure) if figure != "," else None for figure in f"{number:,}"]
    return [gap.join("" if at is None else row[at : at + 3] for at in starts) for row in font]
