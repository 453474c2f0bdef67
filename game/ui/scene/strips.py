"""Rows of a canvas as Textual strips, in as few runs of style as will do."""

from functools import lru_cache
from itertools import groupby

from rich.color import Color, ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import mix, nearest_of_16, nearest_of_256, split
from game.ui.scene.look import Colours

_UPPER = "▀"
_NEAREST = {Colours.INDEXED: nearest_of_256, Colours.BASIC: nearest_of_16}
_SYSTEMS = {Colours.INDEXED: ColorSystem.EIGHT_BIT, Colours.BASIC: ColorSystem.STANDARD}


@lru_cache(2048)
def style_of(ink: int | None, paper: int | None, colours: Colours) -> Style:
    """Ink and paper are 0xRRGGBB in true colour, and otherwise the terminal's own numbers."""

    def colour(value: int | None) -> Color | None:
        if value is None:
            return None
        return Color.from_rgb(*split(value)) if colours is Colours.TRUE else Color.from_ansi(value)

    style = Style.from_color(colour(ink), colour(paper))
    # A style that already knows its escape codes stays out of Textual's much larger cache of them.
    style.render(" ", color_system=_SYSTEMS.get(colours, ColorSystem.TRUECOLOR))
    return style


def reduced(colour: int, colours: Colours) -> int:
    return _NEAREST[colours](colour) if colours in _NEAREST else colour


def strip_of(canvas: Canvas, row: int, colours: Colours) -> Strip:
    glyphs = canvas.glyphs.get(row, {})
    if colours is Colours.NONE:
        text = "".join(glyphs[x][0] if x in glyphs else " " for x in range(canvas.width))
        return Strip([Segment(text, Style.null())], canvas.width)

    upper, lower = canvas.pixels[2 * row].copy(), canvas.pixels[2 * row + 1].copy()
    letters = [_UPPER] * canvas.width
    for x, (letter, ink) in glyphs.items():
        letters[x], upper[x], lower[x] = letter, ink, mix(upper[x], lower[x], 0.5)
    if nearest := _NEAREST.get(colours):
        upper, lower = list(map(nearest, upper)), list(map(nearest, lower))

    # Each change of style costs some forty bytes, so a run goes on for as long as its two colours serve.
    segments, text = [], ""
    pen: int | None = None
    paper: int | None = None
    for (letter, top, bottom), run in groupby(zip(letters, upper, lower, strict=True)):
        if letter == _UPPER and top == bottom:
            letter = " "
        if letter == _UPPER and top == paper and pen in (bottom, None):
            letter, pen = "▄", bottom
        elif bottom == paper and (letter == " " or pen in (top, None)):
            pen = pen if letter == " " else top
        else:
            if text:
                segments.append(Segment(text, style_of(pen, paper, colours)))
            text, pen, paper = "", None if letter == " " else top, bottom
            if colours is Colours.BASIC and bottom > 7 and letter in (" ", _UPPER):
                # The Linux console has no bright backgrounds, so the bright colour goes in the pen.
                letter, pen, paper = ("█", bottom, 0) if letter == " " else ("▄", bottom, top)
        text += letter * len(list(run))
    segments.append(Segment(text, style_of(pen, paper, colours)))
    return Strip(segments, canvas.width)
