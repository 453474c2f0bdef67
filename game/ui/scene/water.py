"""Paint the water: its depths, the light in it, its surface and its weeds."""

import math

from game.content import art
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import FOAM, mix, parse, ramp
from game.ui.scene.light import Light
from game.ui.scene.noise import noise
from game.ui.scene.sky import Orb
from game.ui.scene.stage import Stage


def paint_depths(stage: Stage, light: Light, sunny: bool) -> list[list[int]]:
    # A band is one cell deep, which lets the terminal draw open water as plain spaces.
    bands = [
        ramp(light.water, y // 2 * 2 / max(stage.water_height - 2, 1)) for y in range(stage.water_height)
    ]
    if light.few_colours:
        bands = [
            light.water[y // 2 * 2 * len(light.water) // stage.water_height]
            for y in range(stage.water_height)
        ]
    canvas = Canvas([[band] * stage.width for band in bands])
    if sunny:
        for share, width in ((0.47, 3), (0.6, 5), (0.76, 2)):
            for y in range(int(stage.water_height * 0.35) * 2):
                row = y // 2 * 2
                alpha = 0.1 * (1 - row / (stage.water_height * 0.7))
                canvas.bar(share * stage.width - row // 2, y, width * stage.zoom, 0xF0FFE0, alpha)
    return canvas.pixels


def paint_reflection(canvas: Canvas, stage: Stage, strength: float, reach: float) -> None:
    rows = min(int(stage.water_height * reach), stage.surface)
    for down in range(rows):
        share = round(strength * (1 - down / rows), 2)
        above, below = canvas.pixels[stage.surface - 1 - down], canvas.pixels[stage.surface + down]
        below[:] = [mix(water, sky, share) for water, sky in zip(below, above, strict=True)]


def paint_surface(
    canvas: Canvas, stage: Stage, light: Light, scenery: art.Scenery, weather: str, beat: int
) -> None:
    sheen = mix(light.water[0], light.sky[-1], 0.55)
    if light.few_colours:
        sheen = 0x5F87AF if light.dark > 0.5 else 0x87D7D7
    if scenery.mirror:
        canvas.bar(0, stage.surface, stage.width, sheen, 0.5)
        return
    foam = mix(sheen, light.on(FOAM), 0.6)
    swell = (scenery.swell + (0.9 if weather == "storm" else 0)) * stage.zoom
    for x in range(stage.width):
        along = (x + beat // 2 * stage.scale) / stage.zoom
        wave = math.sin(along / scenery.wavelength * math.tau)
        top = stage.surface - round(swell * (wave + 1) / 2)
        for y in range(top + 1, stage.surface + 1):
            canvas.dot(x, y, light.water[0])
        crest = wave > 0.75 if swell else noise(int(along / 4)) > 0.7
        canvas.dot(x, top, foam if crest else sheen)


def paint_glitter(canvas: Canvas, stage: Stage, orb: Orb, beat: int) -> None:
    """Paint the path that a low sun or the moon lays on the water."""
    if orb.y > stage.surface or (orb.is_sun and orb.y < stage.surface * 0.33):
        return
    rows = round(4 * stage.zoom)
    for row in range(rows):
        left = 1 - row / rows
        length = ((7 if orb.is_sun else 3) * left + 2 * noise(row, beat // 3)) * stage.zoom
        x = orb.x - length / 2 + (noise(beat // 3, row) - 0.5) * 3 * stage.zoom
        canvas.bar(x, stage.surface + row * 2, length + 1, orb.colour, round(0.7 * left**1.5, 2))


def paint_weeds(
    canvas: Canvas, stage: Stage, light: Light, weeds: list[art.Weed], beat: int, shift: int
) -> None:
    for weed in weeds:
        stem, leaf = light.under(parse(weed.colour)), light.under(parse(weed.colour), 0.2)
        for index, share in enumerate(weed.at):
            root = (share * stage.width - shift) % stage.width
            tall = round(weed.height * stage.water_height * (0.6 + 0.4 * noise(index, int(share * 100))))
            for up in range(tall):
                sway = math.sin(up / stage.zoom * 0.6 + beat // 4 * 0.9 + index * 2)
                x, y = round(root + sway * stage.zoom * (0.3 + up / tall)), stage.height - 2 - up
                canvas.bar(x, y, stage.scale, stem)
                if up // stage.scale % 3 == 2:
                    canvas.bar(
                        x + (stage.scale if up // stage.scale % 2 else -stage.scale), y, stage.scale, leaf
                    )
