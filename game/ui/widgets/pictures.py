"""Draw rooms and goods as lines of half-blocks. A terminal without colour or Unicode gets none."""

from functools import lru_cache

from rich.text import Text

from game.content.art import props
from game.content.harbour_art import harbour_art
from game.ui import theme
from game.ui.scene import Look
from game.ui.scene.canvas import Canvas, curve
from game.ui.scene.colour import mix, parse
from game.ui.scene.sprites import Sprite, prop
from game.ui.scene.strips import strips_of

ROOM_PIXELS = 10
_ROOM_WIDTH = 38  # pixels; in fewer, the furniture overlaps
_ROD_PIXELS = 6
_ROD_LENGTH = 32
_STEEL = 0x9AA4B4


def room(name: str, width: int, height: int = ROOM_PIXELS, changes: frozenset[str] = frozenset()) -> Canvas:
    """Paint a room of the harbour. Spare height goes to the wall, or the sky."""
    art = harbour_art()
    place = art.rooms.get(name) or art.rooms["hall"]
    top, foot = map(parse, place.wall)
    walls = [[mix(top, foot, y / (height - 2))] * width for y in range(height - 1)]
    canvas = Canvas([*walls, [parse(place.floor)] * width])
    for piece, across, down in [
        *(piece for cause, piece in place.later.items() if cause in changes),
        *place.pieces,
    ]:
        sprite = Sprite.of(art.drawing(piece))
        canvas.blit(sprite, (width - sprite.width) * across / 100, height - ROOM_PIXELS + down)
    return canvas


@lru_cache(8)
def room_picture(
    name: str, width: int, rows: int, look: Look, changes: frozenset[str] = frozenset()
) -> list[Text]:
    """Draw a room as lines, enlarged by as many times as fit."""
    scale = max(1, min(2 * rows // ROOM_PIXELS, width // _ROOM_WIDTH))
    return lines_of(enlarged(room(name, -(-width // scale), 2 * rows // scale, changes), scale, width), look)


def enlarged(canvas: Canvas, scale: int, width: int) -> Canvas:
    """Enlarge a canvas, and cut it to this width and to whole rows of cells."""
    rows = [[row[x // scale] for x in range(width)] for row in canvas.pixels for _ in range(scale)]
    return Canvas(rows[len(rows) % 2 :])


def goods_picture(name: str, look: Look, scale: int = 1) -> list[Text]:
    """Draw a thing for sale as lines. There are none if nobody has drawn it."""
    art = harbour_art()
    if f"rod_{name}" in props():
        canvas = _paper(_ROD_LENGTH * scale, _ROD_PIXELS)
        _draw_rod(canvas, *prop(f"rod_{name}").rows[0])
    elif drawing := art.drawing(name) if name in art.props else props().get(name):
        sprite = Sprite.of(drawing).scaled(scale)
        canvas = _paper(sprite.width, sprite.height + sprite.height % 2)
        canvas.blit(sprite, 0, 0)
    else:
        return []
    return lines_of(canvas, look)


def lines_of(canvas: Canvas, look: Look) -> list[Text]:
    if look.sketched:
        return []
    return [
        Text.assemble(*((run.text, run.style or "") for run in strip), no_wrap=True, overflow="crop")
        for strip in strips_of(canvas, look.colours)
    ]


def _paper(width: int, height: int) -> Canvas:
    return Canvas([[parse(theme.PAPER)] * width for _ in range(height)])


def _draw_rod(canvas: Canvas, grip: int, blank: int, tip: int) -> None:
    end = canvas.width - 2
    path = curve((0, 4), (end * 0.5, 0), (end, 0))
    for part, colour in ((path, blank), (path[:6], mix(grip, _STEEL, 0.2)), (path[-4:], tip)):
        canvas.trace(part, colour)
    x, y = path[6]
    for down in (1, 2):
        canvas.bar(x, y + down, 2, _STEEL)
    canvas.trace([(end, down) for down in range(1, 5)], _STEEL, 0.5)
    canvas.dot(end, 5, parse(theme.BAD))
