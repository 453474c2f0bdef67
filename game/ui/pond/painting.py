"""Paint the pond. A frame depends only on its number, so nothing has to be kept between two."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from game.engine.views import ResidentView
from game.pages.pond import name_of
from game.ui.scene.canvas import Canvas
from game.ui.scene.captions import fitted
from game.ui.scene.colour import BLACK, FOAM, GOLD, ramp
from game.ui.scene.look import Look
from game.ui.scene.noise import noise
from game.ui.scene.portrait import sketch_sprite
from game.ui.scene.sprites import Sprite, brightened, fish, swimming

FRAMES_A_SECOND = 2
_SKY, _WATER = (0x8CB8D8, 0xF0D8B0), (0x2C8C88, 0x185868, 0x0E2C44)
_PAD, _LILY, _WEED, _STONES = 0x58A850, 0xF8B8D0, 0x24784C, (0x3C4450, 0x544C48, 0x2C3440)
_SURFACE, _BED = 3, 2  # pixels
_LANE = 11  # pixels of depth for each row of fish
_GAP = 20  # columns between two fish of a lane
_BEHIND = 0.18  # how much shows of a fish that passes the chosen one
_NAME = 14  # cells


class PondFish(NamedTuple):
    sprite: Sprite
    name: str
    number: int


def pond_fishes(residents: Sequence[ResidentView], rows: int, look: Look) -> list[PondFish]:
    return [PondFish(_sprite(one, rows), fitted(name_of(one), _NAME, look), one.number) for one in residents]


def paint_pond(
    fishes: Sequence[PondFish], columns: int, rows: int, frame: int, look: Look, chosen: int | None = None
) -> Canvas:
    """Paint one frame. Each lane of fish circles, perhaps out of view, but the chosen fish stays in sight."""
    canvas = _still_water(columns, rows, look.sketched).copy()
    depth = 2 * rows - _SURFACE - _BED
    lanes = max(1, depth // _LANE)
    circling = [one for one in fishes if one.number != chosen]
    held = next((one for one in fishes if one.number == chosen), None)
    middle = columns / 2, _SURFACE + depth / 2 - 1
    for lane in range(lanes):
        shoal = circling[lane::lanes]
        stretch = max(columns + _GAP, sum(one.sprite.width + _GAP for one in shoal))
        spare = (stretch - sum(one.sprite.width for one in shoal)) / max(1, len(shoal))
        facing, start = 1 if lane % 2 else -1, noise(lane, 1) * stretch
        for one in shoal:
            drift = 2 * math.sin(frame / 9 + one.number)
            x = (start + one.sprite.width / 2 + facing * frame * (0.6 + 0.4 * noise(lane)) + drift) % stretch
            y = _SURFACE + depth * (lane + 0.45) / lanes + math.sin(frame / 7 + 2 * one.number)
            for lap in (x, x - stretch, x + stretch):
                if held and _overlap(one, held, lap - middle[0], y - middle[1]):
                    if not look.sketched:  # it passes behind, as a shadow with no name
                        canvas.centre(swimming(one.sprite, facing), lap, y, _BEHIND)
                elif -one.sprite.width < lap < columns + one.sprite.width:
                    _paint_fish(canvas, one, lap, y, facing, frame, look, FOAM)
            start += one.sprite.width + spare
    if held:
        _paint_fish(canvas, held, *middle, -1, frame, look, GOLD)
    if not look.sketched:
        for column in range(7, columns, 29):
            canvas.dot(column, 2 * rows - _BED - (frame + 5 * column) % (3 * depth), FOAM, 0.5)
    return canvas


def _overlap(one: PondFish, other: PondFish, across: float, down: float) -> bool:
    """Tell whether two fish so far apart would touch, with their names."""
    widths, heights = one.sprite.width + other.sprite.width, one.sprite.height + other.sprite.height
    return abs(across) < widths / 2 and abs(down) < heights / 2 + 2


def _paint_fish(
    canvas: Canvas, one: PondFish, x: float, y: float, facing: int, frame: int, look: Look, ink: int
) -> None:
    sprite = swimming(one.sprite, facing, wag=(0, 1, 0, -1)[(frame + one.number) % 4])
    if look.sketched:
        sketch_sprite(canvas, sprite, x - sprite.width // 2, y - sprite.height // 2)
    else:
        canvas.centre(sprite, x, y)
    row = min(canvas.height // 2 - 1, round(y + one.sprite.height / 2 + 1) // 2)
    canvas.write(x - cell_len(one.name) // 2, row, one.name, ink)


def _sprite(one: ResidentView, rows: int) -> Sprite:
    """Size a fish's drawing by the cube root of its weight against the usual, within what fits."""
    drawn = fish(one.species.id, one.variant.id if one.variant else None)
    own = float(one.grams / one.species.weight.mean) ** (1 / 3)
    factor = min(max(own, 0.8), 1.3, rows / drawn.height)
    return brightened(drawn if 0.9 < factor < 1.1 else drawn.scaled(max(0.5, factor)), 0.4)


@lru_cache(2)
def _still_water(columns: int, rows: int, sketched: bool) -> Canvas:
    height = 2 * rows
    if sketched:
        canvas = Canvas([[BLACK] * columns for _ in range(height)])
        canvas.write(0, 0, "~" * columns, FOAM)
        canvas.write(0, rows - 1, "".join("_.,\\|/"[int(6 * noise(x) ** 3)] for x in range(columns)), _PAD)
        return canvas
    sky = [[ramp(_SKY, y / _SURFACE)] * columns for y in range(_SURFACE)]
    canvas = Canvas(sky + [[ramp(_WATER, y / height)] * columns for y in range(height - _SURFACE)])
    for x in range(0, columns, 3):
        canvas.bar(x, height - 1, 3, _STONES[int(3 * noise(x, 2))])
        if noise(x, 3) < 0.4:
            canvas.bar(x, height - 2, 3, _STONES[int(3 * noise(x, 4))])
        if noise(x, 5) < 0.22:
            for up in range(2, 3 + int(noise(x, 6) * height / 3)):
                canvas.dot(x + (up // 2 + x) % 2, height - up, _WEED, 0.8)
    for x in range(4, columns, 17):
        left = x + int(6 * noise(x, 7))
        canvas.bar(left, _SURFACE - 1, 6, _PAD)
        canvas.trace([(left + 3, y) for y in range(_SURFACE, height - 2)], _WEED, 0.3)
        if noise(x, 8) < 0.6:
            canvas.bar(left + 1, _SURFACE - 2, 3, _LILY)
            canvas.dot(left + 2, _SURFACE - 3, _LILY)
    return canvas
