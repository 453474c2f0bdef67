"""Draws a terminal's cells as a picture. Blocks and lines are exact rectangles, to keep the art crisp."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont
from rich.style import Style
from textual.strip import Strip

WIDTH, HEIGHT = 10, 20  # of a cell, in pixels; a half block is square
_FONT_SIZE, _BASELINE = 16, 15
_FONTS = {False: "DejaVuSansMono.ttf", True: "DejaVuSansMono-Bold.ttf"}
_INK_LEVELS = 4  # steps of anti-aliasing; more would crowd the scenery out of a GIF's palette

Rgb = tuple[int, int, int]
Box = tuple[int, int, int, int]

# Left, top, right and bottom, in eighths of a cell.
_BLOCKS: dict[str, Box] = {
    "▀": (0, 0, 8, 4),
    "▔": (0, 0, 8, 1),
    "▐": (4, 0, 8, 8),
    "▕": (7, 0, 8, 8),
    **{glyph: (0, 7 - index, 8, 8) for index, glyph in enumerate("▁▂▃▄▅▆▇█")},
    **{glyph: (0, 0, 1 + index, 8) for index, glyph in enumerate("▏▎▍▌▋▊▉")},
}
_SHADES = {"░": 64, "▒": 128, "▓": 192}


class NoFontError(Exception):
    pass


class Cell(NamedTuple):
    glyph: str
    ink: Rgb
    paper: Rgb
    bold: bool


Grid = list[list[Cell]]


def grid_of(strips: Sequence[Strip]) -> Grid:
    return [
        [_cell(glyph, segment.style or Style()) for segment in strip for glyph in segment.text]
        for strip in strips
    ]


def draw(grid: Grid) -> Image.Image:
    picture = Image.new("RGB", (WIDTH * len(grid[0]), HEIGHT * len(grid)))
    for y, row in enumerate(grid):
        for x, cell in enumerate(row):
            picture.paste(_tile(cell), (WIDTH * x, HEIGHT * y))
    return picture


@cache
def font(bold: bool = False) -> ImageFont.FreeTypeFont:
    try:
        return ImageFont.truetype(_FONTS[bold], _FONT_SIZE)
    except OSError:
        raise NoFontError(f"There is no {_FONTS[bold]} among the fonts. Install DejaVu Sans Mono.") from None


def _cell(glyph: str, style: Style) -> Cell:
    ink: Rgb = style.color.get_truecolor() if style.color else (220, 220, 220)
    paper: Rgb = style.bgcolor.get_truecolor(foreground=False) if style.bgcolor else (0, 0, 0)
    if style.reverse:
        ink, paper = paper, ink
    return Cell(glyph, ink, paper, bool(style.bold))


@cache
def _tile(cell: Cell) -> Image.Image:
    tile = Image.new("RGB", (WIDTH, HEIGHT), cell.paper)
    tile.paste(cell.ink, mask=_stencil(cell.glyph, cell.bold))
    return tile


@cache
def _stencil(glyph: str, bold: bool) -> Image.Image:
    stencil = Image.new("L", (WIDTH, HEIGHT), _SHADES.get(glyph, 0))
    if boxes := _block(glyph) or _line(glyph):
        for box in boxes:
            stencil.paste(255, box)
    elif glyph not in _SHADES:
        ImageDraw.Draw(stencil).text((0, _BASELINE), glyph, 255, font(bold), anchor="ls")
        step = 255 // _INK_LEVELS
        return stencil.point([round(level / step) * 255 // _INK_LEVELS for level in range(256)])
    return stencil


def _block(glyph: str) -> list[Box]:
    if glyph not in _BLOCKS:
        return []
    left, top, right, bottom = _BLOCKS[glyph]
    return [(left * WIDTH // 8, top * HEIGHT // 8, right * WIDTH // 8, bottom * HEIGHT // 8)]


def _line(glyph: str) -> list[Box]:
    """Return the rectangles of a plain box-drawing glyph, whose Unicode name lists its arms."""
    words = set(unicodedata.name(glyph, "").split())
    if "BOX" not in words or words & {"DOUBLE", "DASH", "DIAGONAL"}:
        return []
    thick = 3 if "HEAVY" in words else 1
    x, y = (WIDTH - thick) // 2, (HEIGHT - thick) // 2
    arms = {
        ("LEFT", "HORIZONTAL"): (0, y, x + thick, y + thick),
        ("RIGHT", "HORIZONTAL"): (x, y, WIDTH, y + thick),
        ("UP", "VERTICAL"): (x, 0, x + thick, y + thick),
        ("DOWN", "VERTICAL"): (x, y, x + thick, HEIGHT),
    }
    return [box for names, box in arms.items() if words.intersection(names)]
