"""Filter every screen's output for a terminal that has few colours, or no UTF-8."""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len
from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from game.ui import theme
from game.ui.scene import Colours, Look
from game.ui.scene.colour import join, parse
from game.ui.scene.strips import reduced

_STAND_INS = {
    "#": "█▉▊▋▌▐▇▆▅▓■▀",
    "=": "▄▃═━≡",
    "_": "▁▂▔",
    ".": "░·…∙",
    ":": "▒",
    "-": "─–—−╌┄┈",
    "|": "│┃║▏▎▍▕╎┆",
    "^": "↑▲△",
    "v": "↓▼▽✓",
    "<": "←◄◀≤",
    ">": "→►▶≥▸",
    "*": "●◆★•♦♪",
    "o": "○◇☆□°",
    "x": "×✗",
    "/": "╱↗↙",
    "\\": "╲↘↖",
    "~": "≈",
    "'": "‘’",
    '"': "“”«»",
}
_ASCII = {glyph: plain for plain, glyphs in _STAND_INS.items() for glyph in glyphs}
# By hue these would be blue, and too loud for what they are.
_GREYS = {parse(theme.TRACK): 8, parse(theme.PANEL): 0}


class OutputFilter(LineFilter):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        look = self._look
        return [
            Segment(in_ascii(text) if look.ascii else text, style and _reduced(style, look.colours), control)
            for text, style, control in segments
        ]


def in_ascii(text: str) -> str:
    """Replace other characters with ASCII, cell for cell, so that nothing moves."""
    return text if text.isascii() else "".join(map(_stand_in, text))


@lru_cache(512)
def _stand_in(glyph: str) -> str:
    if glyph in _ASCII:
        return _ASCII[glyph]
    if "─" <= glyph <= "╿":
        return "+"
    bare = unicodedata.normalize("NFKD", glyph)[0]
    return (bare if bare.isascii() else "?") * cell_len(glyph)


@lru_cache(1024)
def _reduced(style: Style, colours: Colours) -> Style:
    if colours is Colours.TRUE:
        return style
    if colours is Colours.NONE:
        return style + Style(color="default", bgcolor="default")
    return style + Style.from_color(_nearest(style.color, colours), _nearest(style.bgcolor, colours))


def _nearest(colour: RichColor | None, colours: Colours) -> RichColor | None:
    if colour is None or colour.triplet is None:
        return colour
    value = join(*colour.triplet)
    grey = _GREYS.get(value) if colours is Colours.BASIC else None
    return RichColor.from_ansi(reduced(value, colours) if grey is None else grey)
