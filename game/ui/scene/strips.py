"""Encode rows of a canvas as Textual strips, in as few runs of style as will do."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import compress, count, groupby
from operator import ne

from rich.color import Color, ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from game.ui.scene.canvas import Canvas, Glyph
from game.ui.scene.colour import mix, nearest_of_16, nearest_of_256, split
from game.ui.scene.look import Colours

_UPPER = "▀"
_NEAREST = {Colours.INDEXED: nearest_of_256, Colours.BASIC: nearest_of_16}
_SYSTEMS = {Colours.INDEXED: ColorSystem.EIGHT_BIT, Colours.BASIC: ColorSystem.STANDARD}


class CellRow:
    """One row of cells as the terminal has it. An update works out afresh only the runs that changed."""

    def __init__(self, index: int, width: int, colours: Colours) -> None:
        self.index, self.width, self.colours = index, width, colours
        self.strip = Strip.blank(width)
        self._upper = self._lower = [-1] * width
        self._glyphs: dict[int, Glyph] = {}
        self._starts, self._runs = [0], list(self.strip)

    def update(self, canvas: Canvas) -> tuple[int, int]:
        """Return how many cells, and how many runs, reach from the left edge past the last change."""
        upper, lower = canvas.pixels[2 * self.index : 2 * self.index + 2]
        glyphs = canvas.glyphs.get(self.index, {})
        changed = [x for x, _ in glyphs.items() ^ self._glyphs.items()] if glyphs != self._glyphs else []
        for old, new in ((self._upper, upper), (self._lower, lower)):
            if old != new:
                changed += compress(count(), map(ne, old, new))
        if not changed:
            return 0, 0
        self._upper, self._lower, self._glyphs = upper, lower, glyphs
        # A cell to spare on each side lets neighbouring runs join up again.
        first = bisect_right(self._starts, max(min(changed) - 1, 0)) - 1
        last = bisect_right(self._starts, max(changed) + 1)
        end = self._starts[last] if last < len(self._starts) else self.width
        starts, runs = zip(*self._encode(self._starts[first], end), strict=True)
        self._starts[first:last], self._runs[first:last] = starts, runs
        self.strip = Strip(self._runs, self.width)
        return end, first + len(runs)

    def _encode(self, start: int, end: int) -> Iterator[tuple[int, Segment]]:
        colours, upper, lower = self.colours, self._upper[start:end], self._lower[start:end]
        letters = [" " if colours is Colours.NONE else _UPPER] * (end - start)
        for column, (letter, ink) in self._glyphs.items():
            if start <= column < end:
                x = column - start
                letters[x], upper[x], lower[x] = letter, ink, mix(upper[x], lower[x], 0.5)
        if colours is Colours.NONE:
            yield start, Segment("".join(letters), Style.null())
            return
        if nearest := _NEAREST.get(colours):
            upper, lower = list(map(nearest, upper)), list(map(nearest, lower))

        # Each change of style costs some forty bytes, so a run goes on for as long as its two colours serve.
        text, x, basic = "", start, colours is Colours.BASIC
        pen: int | None = None
        paper: int | None = None
        for (letter, top, bottom), alike in groupby(zip(letters, upper, lower, strict=True)):
            if letter == _UPPER and top == bottom:
                letter = " "
            if letter == _UPPER and top == paper and pen in (bottom, None):
                letter, pen = "▄", bottom
            elif not letter or (bottom == paper and (letter == " " or pen in (top, None))):
                pen = top if letter.strip() else pen
            else:
                if text:
                    yield start, _run(text, pen, paper, colours)
                start, text, pen, paper = x, "", None if letter == " " else top, bottom
                if basic and bottom > 7 and letter in (" ", _UPPER):
                    # The Linux console has no bright backgrounds, so the bright colour goes in the pen.
                    letter, pen, paper = ("█", bottom, 0) if letter == " " else ("▄", bottom, top)
            cells = len(list(alike))
            text += letter * cells
            x += cells
        yield start, _run(text, pen, paper, colours)


def strips_of(canvas: Canvas, colours: Colours) -> list[Strip]:
    """Encode a whole picture at once."""
    rows = [CellRow(index, canvas.width, colours) for index in range(canvas.height // 2)]
    for row in rows:
        row.update(canvas)
    return [row.strip for row in rows]


def reduced(colour: int, colours: Colours) -> int:
    return _NEAREST[colours](colour) if colours in _NEAREST else colour


@lru_cache(2048)
def _run(text: str, ink: int | None, paper: int | None, colours: Colours) -> Segment:
    return Segment(text, style_of(ink, paper, colours))


@lru_cache(2048)
def style_of(ink: int | None, paper: int | None, colours: Colours) -> Style:
    """Build a style from 0xRRGGBB values in true colour, and otherwise from the terminal's numbers."""
    style = Style.from_color(_colour(ink, colours), _colour(paper, colours))
    # A style that already knows its escape codes stays out of Textual's much larger cache of them.
    style.render(" ", color_system=_SYSTEMS.get(colours, ColorSystem.TRUECOLOR))
    return style


@lru_cache(1024)
def _colour(value: int | None, colours: Colours) -> Color | None:
    if value is None:
        return None
    return Color.from_rgb(*split(value)) if colours is Colours.TRUE else Color.from_ansi(value)
