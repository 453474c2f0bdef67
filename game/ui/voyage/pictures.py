"""Draws the pictures on a voyage's pages: the dice, and a finished route."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.segment import Segment, Segments
from rich.table import Table
from rich.text import Text
from textual.geometry import Size

from game.content import art
from game.pages.voyage.checks import Dice
from game.pages.voyage.summary import Route, route_glyphs
from game.text.dice import PIPS
from game.ui import theme
from game.ui.scene import Look
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import GOLD, mix, parse
from game.ui.scene.strips import strips_of
from game.ui.voyage.terrain import mark
from game.ui.widgets.drawing import draw_picture, drawn, text_of

# Reversed, so that a die still has a body where there is no colour.
_IVORY = f"reverse #f0ead8 on {theme.PAPER}"
_MARK_WIDTH = 7


@draw_picture.register
def _dice(dice: Dice, look: Look, room: Size) -> Iterator[Table]:
    pictures = [PIPS.get(face, ("     ", f"{face:^5}", "     ")) for face in dice.faces]
    rows = (
        Text(" ").join(Text(f" {one[y].replace('o', '●')} ", _IVORY) for one in pictures) for y in range(3)
    )
    grid = Table.grid(padding=(0, 2))
    grid.add_column(no_wrap=True, width=8 * len(pictures) - 1)
    grid.add_column()
    grid.add_row(Group(*rows), Group(*drawn(dice.beside, look)))
    yield grid


@draw_picture.register
def _route(route: Route, look: Look, room: Size) -> Iterator[RenderableType]:
    """A strip of the map's own marks, or their glyphs where those would not fit."""
    width, marks = room.width, ["landing", *route.record.route]
    if width < (_MARK_WIDTH + 1) * len(marks):
        marks = marks[1:]
    if look.sketched or not marks or width < _MARK_WIDTH * len(marks):
        yield text_of(route_glyphs(route.record))
        return
    colours, step = art.scenery(route.record.water), min(13, width // len(marks))
    water = [mix(parse(colours.deeps), parse(colours.shallows), 0.3 - 0.04 * y) for y in range(8)]
    canvas = Canvas([[ink] * width for ink in water])
    first = (width - 1 - step * (len(marks) - 1)) // 2
    for place, name in enumerate(marks):
        if place:
            canvas.bar(first + (place - 1) * step + 5, 4, step - _MARK_WIDTH - 2, GOLD, 0.7)
        canvas.centre(mark(name), first + place * step, 4)
    yield Segments(part for strip in strips_of(canvas, look.colours) for part in (*strip, Segment.line()))
