"""Build the shore and the bed of a water once for a size, and colour them for each light."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.content import art
from game.content.sites import scenery_at
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import mix, parse
from game.ui.scene.light import Light
from game.ui.scene.noise import noise
from game.ui.scene.sprites import CLEAR, LAMP, Sprite
from game.ui.scene.stage import Stage

# Until it is lit, a pixel of shore carries its distance, in hundredths, above its colour.
_FAR_SHIFT = 24
# On the bed or afloat, the same bit marks a pixel of a bright piece.
_BRIGHT = 1 << _FAR_SHIFT
_COLOUR = _BRIGHT - 1
_SMALLEST = Stage.of(80, 16)


class Location(NamedTuple):
    water: str  # a file in assets/art/scenery
    site: str = ""  # an entry in assets/art/sites

    @property
    def scenery(self) -> art.Scenery:
        return scenery_at(*self)


@lru_cache(2)
def shore(location: Location, stage: Stage, light: Light) -> Sprite:
    return _unlit_shore(location, stage).recoloured(
        lambda pixel: light.on(pixel & _COLOUR, (pixel >> _FAR_SHIFT) / 100)
    )


@lru_cache(2)
def bed(location: Location, stage: Stage, light: Light) -> Sprite:
    def lit(pixel: int) -> int:
        colour = pixel & _COLOUR
        return colour if colour == LAMP else light.under(colour, 0.15 if pixel & _BRIGHT else 0.4)

    return _unlit_bed(location, stage).recoloured(lit)


@lru_cache(2)
def afloat(location: Location, stage: Stage, light: Light) -> Sprite:
    """Draw whatever floats or stands in the water, as a picture of the whole stage."""

    def above(pixel: int) -> int:
        colour = pixel & _COLOUR
        return mix(light.on(colour), colour, 0.6) if pixel & _BRIGHT else light.on(colour)

    whole = _unlit_afloat(location, stage)
    dry = whole.recoloured(above).rows[: stage.surface + 1]
    return Sprite(dry + whole.recoloured(lambda pixel: light.under(pixel & _COLOUR)).rows[len(dry) :])


@lru_cache(2)
def snag(location: Location, stage: Stage, light: Light) -> Sprite:
    sprite = Sprite.of(location.scenery.snag).scaled(stage.zoom)
    return sprite.recoloured(lambda pixel: light.under(pixel, 0.05))


@lru_cache(2)
def lamps(location: Location, stage: Stage) -> list[tuple[int, int]]:
    rows = _unlit_shore(location, stage).rows
    return [(x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel & _COLOUR == LAMP]


@lru_cache(2)
def _unlit_shore(location: Location, stage: Stage) -> Sprite:
    scenery = location.scenery
    canvas = Canvas([[CLEAR] * stage.width for _ in range(stage.surface)])
    layers: list[art.Ridge | art.Piece] = [*scenery.ridges, *scenery.shore]
    for layer in sorted(layers, key=lambda layer: -layer.far):
        far = round(layer.far * 100) << _FAR_SHIFT
        if isinstance(layer, art.Ridge):
            _raise_ridge(canvas, layer, far, stage.zoom)
        else:
            _stand(canvas, layer, _sprite(layer, far, stage), stage.surface)
    return Sprite(canvas.pixels)


@lru_cache(2)
def _unlit_afloat(location: Location, stage: Stage) -> Sprite:
    canvas = Canvas([[CLEAR] * stage.width for _ in range(stage.height)])
    for piece in location.scenery.afloat:
        sprite, draught = _sprite(piece, _BRIGHT * piece.bright, stage), int(piece.draught * stage.zoom)
        if piece.towers:
            dry, wet = sprite.rows[: sprite.height - draught], sprite.rows[sprite.height - draught :]
            draught = piece.draught * stage.water_height // _SMALLEST.water_height
            sprite = Sprite(_stretched(dry, stage.surface) + _stretched(wet, draught))
        _stand(canvas, piece, sprite, stage.surface, draught)
    return Sprite(canvas.pixels)


def _sprite(piece: art.Piece, mark: int, stage: Stage) -> Sprite:
    return Sprite.of(piece).recoloured(mark.__or__).scaled(stage.zoom)


def _stretched(rows: list[list[int]], height: int) -> list[list[int]]:
    return [rows[y * len(rows) // height] for y in range(height)]


def _stand(canvas: Canvas, piece: art.Piece, sprite: Sprite, foot: int, draught: int = 0) -> None:
    top = (0 if piece.hangs else foot + draught - sprite.height) - foot * piece.lift / 100
    if piece.tiled:
        for x in range(round(piece.at[0] * canvas.width), round(piece.at[-1] * canvas.width), sprite.width):
            canvas.blit(sprite, x, top)
        return
    for index, share in enumerate(piece.at):
        canvas.blit(sprite.mirrored() if index % 2 else sprite, share * canvas.width - sprite.width / 2, top)


def _raise_ridge(canvas: Canvas, ridge: art.Ridge, mark: int, zoom: float) -> None:
    def height(x: float) -> float:
        place = min(max(x / canvas.width, 0), 0.999) * (len(ridge.heights) - 1)
        left, right = ridge.heights[int(place) : int(place) + 2]
        return (left + (right - left) * (place % 1)) / 100 * canvas.height

    for x in range(canvas.width):
        jag = noise(int(x / zoom), ridge.heights[0]) - 0.5
        top = round(height(x) + jag * ridge.rough * zoom) if height(x) > 0 else 0
        for up in range(top):
            # The edge of the shade slants away below each peak, which makes the land look solid.
            slant = x - (top - up) * 0.45
            colour = parse(ridge.shade if height(slant + 1) < height(slant) else ridge.colour)
            high = up + jag * 2 * zoom >= ridge.cap_from / 100 * canvas.height
            if ridge.cap and high and top - up <= ridge.cap_depth * zoom:
                colour = parse(ridge.cap)
            canvas.dot(x, canvas.height - 1 - up, colour | mark)


@lru_cache(2)
def _unlit_bed(location: Location, stage: Stage) -> Sprite:
    scenery = location.scenery
    canvas = Canvas([[CLEAR] * stage.width for _ in range(stage.water_height)])
    for bank in scenery.banks:
        _raise_ridge(canvas, bank, _BRIGHT, stage.zoom)
    for piece in scenery.sunken:
        _stand(canvas, piece, _sprite(piece, _BRIGHT * piece.bright, stage), stage.water_height)
    if ground := scenery.bed:
        for x in range(stage.width):
            along = x / stage.width * math.tau
            for up in range(
                round((2 + 0.7 * math.sin(along * 2 + 1) + 0.5 * math.sin(along * 5)) * stage.zoom)
            ):
                row = int(up / stage.zoom)
                luck = noise(int(x / stage.zoom + row) // 2, row) / max(ground.stony, 0.001)
                colour = ground.stones[int(luck * len(ground.stones))] if luck < 1 else ground.colour
                canvas.dot(x, canvas.height - 1 - up, parse(colour))
    return Sprite(canvas.pixels)
