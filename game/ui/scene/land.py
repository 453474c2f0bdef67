"""The shore and the bed of a water, built once for a size and coloured for each light."""

import math
from functools import lru_cache

from game.content import art
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import parse
from game.ui.scene.light import Light
from game.ui.scene.noise import noise
from game.ui.scene.sprites import CLEAR, LAMP, Sprite
from game.ui.scene.stage import Stage

# Until it is lit, a pixel of shore carries its distance, in hundredths, above its colour.
_FAR_SHIFT = 24


@lru_cache(2)
def shore(name: str, stage: Stage, light: Light) -> Sprite:
    return _unlit_shore(name, stage).recoloured(
        lambda pixel: light.on(pixel & 0xFFFFFF, (pixel >> _FAR_SHIFT) / 100)
    )


@lru_cache(2)
def bed(name: str, stage: Stage, light: Light) -> Sprite:
    return _unlit_bed(name, stage).recoloured(lambda pixel: pixel if pixel == LAMP else light.under(pixel))


@lru_cache(2)
def snag(name: str, stage: Stage, light: Light) -> Sprite:
    sprite = Sprite.of(art.scenery(name).snag).scaled(stage.zoom)
    return sprite.recoloured(lambda pixel: light.under(pixel, 0.05))


@lru_cache(2)
def lamps(name: str, stage: Stage) -> list[tuple[int, int]]:
    rows = _unlit_shore(name, stage).rows
    return [(x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel & 0xFFFFFF == LAMP]


@lru_cache(2)
def _unlit_shore(name: str, stage: Stage) -> Sprite:
    scenery = art.scenery(name)
    canvas = Canvas([[CLEAR] * stage.width for _ in range(stage.surface)])
    layers: list[art.Ridge | art.Piece] = [*scenery.ridges, *scenery.shore]
    for layer in sorted(layers, key=lambda layer: -layer.far):
        far = round(layer.far * 100) << _FAR_SHIFT
        if isinstance(layer, art.Ridge):
            _raise_ridge(canvas, layer, far, stage.zoom)
        else:
            _stand(canvas, layer, Sprite.of(layer).recoloured(far.__or__).scaled(stage.zoom))
    return Sprite(canvas.pixels)


def _stand(canvas: Canvas, piece: art.Piece, sprite: Sprite) -> None:
    top = canvas.height * (1 - piece.lift / 100) - sprite.height
    for index, share in enumerate(piece.at):
        canvas.blit(sprite.mirrored() if index % 2 else sprite, share * canvas.width - sprite.width / 2, top)


def _raise_ridge(canvas: Canvas, ridge: art.Ridge, far: int, zoom: float) -> None:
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
            canvas.dot(x, canvas.height - 1 - up, colour | far)


@lru_cache(2)
def _unlit_bed(name: str, stage: Stage) -> Sprite:
    scenery = art.scenery(name)
    canvas = Canvas([[CLEAR] * stage.width for _ in range(stage.fathom)])
    for piece in scenery.sunken:
        _stand(canvas, piece, Sprite.of(piece).scaled(stage.zoom))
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
