"""Draw the pictures on a voyage's pages: the dice, and a finished route."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.geometry import Size

from game.content import art
from game.pages.voyage.checks import Dice
from game.pages.voyage.summary import Route, Wreckage, route_glyphs
from game.text.dice import PIPS
from game.ui import theme
from game.ui.scene import Look
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import FOAM, GOLD, mix, parse
from game.ui.scene.noise import noise
from game.ui.scene.sprites import prop, swimming, washed
from game.ui.voyage.terrain import mark
from game.ui.widgets.drawing import draw_picture, drawn, text_of
from game.ui.widgets.pictures import lines_of

_IVORY = "#f0ead8"
_MARK_WIDTH = 7
_SHALLOW_SCREEN = 24  # rows; a wreck lies deeper by each one more
_STORM, _COLD, _ABYSS, _WOOD = 0x3A2830, 0x2C3C4C, 0x080C14, 0xB0703A


def die_rows(face: int, short: bool = False) -> list[Text]:
    """Draw a die, in red if it falls short."""
    spots = PIPS.get(face, ("     ", f"{face:^5}", "     "))
    # Reversed, so that a die still has a body where there is no colour.
    style = f"reverse {theme.BAD if short else _IVORY} on {theme.PAPER}"
    return [Text(f" {line.replace('o', '●')} ", style) for line in spots]


@draw_picture.register
def _dice(dice: Dice, look: Look, room: Size) -> Iterator[Table]:
    rows = map(Text(" ").join, zip(*map(die_rows, dice.faces), strict=True))
    grid = Table.grid(padding=(0, 2))
    grid.add_column(no_wrap=True, width=8 * len(dice.faces) - 1)
    grid.add_column()
    grid.add_row(Group(*rows), Group(*drawn(dice.beside, look)))
    yield grid


@draw_picture.register
def _route(route: Route, look: Look, room: Size) -> Iterator[RenderableType]:
    """Draw a route as a strip of the map's own marks, or their glyphs where those would not fit."""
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
    yield from lines_of(canvas, look)


@draw_picture.register
def _wreckage(wreckage: Wreckage, look: Look, room: Size) -> Iterator[RenderableType]:
    """Draw the boat on the bottom, and its planks on the surface."""
    width = room.width
    if look.sketched:
        yield Text("~~ = ~~~ _ ~~ = ~~~~ / ~~\n\n        \\__,  ,_/")
        return
    deep = 10 + 2 * max(0, room.height - _SHALLOW_SCREEN)
    depths = [mix(_COLD, _ABYSS, y / deep) for y in range(deep)]
    canvas = Canvas([[ink] * width for ink in (_STORM, _STORM, *depths)])
    for x in range(width):
        if noise(x // 3) < 0.4:
            canvas.dot(x, 1, _COLD)
    for plank in range(9):
        canvas.bar(width * (0.2 + 0.6 * noise(plank, 3)), 1 + plank % 2, 3, _WOOD)
    for y in range(4, deep - 12, 3):
        canvas.dot(width / 2 + 8 * noise(y, 5) - 4, y, FOAM, 0.4)
    scale = 2 if deep > 20 else 1
    canvas.centre(
        swimming(washed(prop("boat", scale), _COLD, 0.35), -1, 0.2), width / 2, deep + 2 - 5 * scale
    )
    for fish in range(min(6, wreckage.record.landed)):
        leaving = washed(mark("ground"), _COLD, 0.6)
        away = (-1, 1)[fish % 2]
        canvas.centre(
            leaving.mirrored() if away > 0 else leaving,
            width / 2 + away * (17 + 4 * fish) * scale**0.5,
            (5 + fish * 2 % 5) * deep / 10,
        )
    yield from lines_of(canvas, look)
