"""Paint the sky: its bands, sun, moon and stars, and the weather that crosses it."""

import math
from typing import NamedTuple

from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import WHITE, mix, ramp
from game.ui.scene.light import Light
from game.ui.scene.noise import noise
from game.ui.scene.sprites import prop
from game.ui.scene.stage import Stage

_CLOUDS = {"clear": 3, "cloud": 7, "rain": 9, "storm": 11}


class Orb(NamedTuple):
    x: float
    y: float
    colour: int
    is_sun: bool


def orb_of(stage: Stage, minute: int, weather: str) -> Orb | None:
    """Place the sun or the moon, if it can be seen. Both rise and set in the middle, over low shore."""
    if weather in ("rain", "storm"):
        return None
    is_sun = 320 <= minute < 1120
    along = (minute - 320) / 800 if is_sun else (minute - 1120) % 1440 / 640
    height = math.sin(along * math.pi) ** 0.5
    colour = mix(0xFFD27A, 0xFFFBDC, min(1, height * 1.3)) if is_sun else 0xEEF0DC
    y = stage.surface * (1.25 - 1.2 * height if height < 0.6 else 0.53 - 0.85 * (height - 0.6))
    return Orb(stage.width * (0.44 + 0.17 * along), y, colour, is_sun)


def paint_sky(stage: Stage, light: Light, weather: str, orb: Orb | None) -> Canvas:
    canvas = Canvas([[ramp(light.sky, y / (stage.surface - 1))] * stage.width for y in range(stage.surface)])
    if light.dark > 0.85 and weather in ("clear", "cloud"):
        for star in range(int(stage.width * stage.surface / 50 / stage.zoom)):
            height = noise(star, 2) * 0.7
            alpha = (light.dark - 0.4) * (0.4 + 1.2 * noise(star, 3) ** 2) * (1 - height)
            canvas.dot(noise(star, 1) * stage.width, height * stage.surface, 0xF0F0FF, alpha)
    if orb:
        low = orb.is_sun and orb.y > stage.surface * 0.45
        radius = (3.6 if low else 2.4) * stage.zoom
        if not light.few_colours:
            for reach in (2.7, 2, 1.45) if low else (2.1, 1.5):
                glow = 0xFFA850 if low else orb.colour
                canvas.disc(orb.x, orb.y, radius * reach, glow, 0.2 if low else 0.14 if orb.is_sun else 0.07)
        alpha = 0.5 if weather == "fog" else 1
        if orb.is_sun:
            canvas.disc(orb.x, orb.y, radius, 0xFFE050 if light.few_colours else orb.colour, alpha)
        else:
            canvas.centre(prop("moon", stage.zoom), orb.x, orb.y, alpha)
    return canvas


def paint_clouds(canvas: Canvas, stage: Stage, light: Light, weather: str, beat: int) -> None:
    count, zoom = _CLOUDS.get(weather, 0), stage.zoom
    drift = beat // (2 if weather == "storm" else 10)
    belly = mix(light.cloud, light.sky[1], 0.45)
    for cloud in range(count):
        length = (9 + 9 * noise(cloud, 5) + count) * zoom
        x = round(((cloud + noise(cloud, 6) * 0.6) / count * (stage.width + 30 * zoom)) + drift)
        x = x % round(stage.width + 30 * zoom) - round(30 * zoom)
        base = round((0.14 + 0.34 * noise(cloud, 9)) * stage.surface - (count > 7) * zoom)
        tall = round((2 + (count > 3 or cloud % 2)) * zoom)
        for up in range(tall):
            inset = length * 0.34 * (up / tall) ** 1.2
            canvas.bar(x + round(inset), base - up, length - inset * 2.5, belly if up < zoom else light.cloud)


def paint_weather(canvas: Canvas, stage: Stage, light: Light, weather: str, beat: int, calm: bool) -> None:
    """Paint the fog, rain or lightning in front of the shore."""
    if weather == "fog" and not light.few_colours:
        for bank in range(6):
            length = stage.width * (0.25 + 0.2 * noise(bank, 4))
            x = (noise(bank, 8) * stage.width * 1.5 + beat // 8) % (stage.width + length) - length
            for up in range(round(2 * stage.zoom)):
                y = stage.surface - 1 - round(bank * 1.2 * stage.zoom) - up
                canvas.bar(x + up * 3, y, length - up * 6, light.sky[-1], 0.4)
    if weather in ("rain", "storm"):
        slant = int(weather == "storm")
        for drop in range(int(stage.width / 7 * (1 + slant / 2))):
            fallen = int(noise(drop, 1) * 97 + beat * 4 * stage.zoom)
            y = fallen % stage.surface
            x = round(noise(drop, fallen // stage.surface) * stage.width) - y * slant
            for along in range(min(round(2 * stage.zoom) + slant, stage.surface - y)):
                canvas.dot(x - along * slant, y + along, 0xC8DCF0, 0.6 if light.few_colours else 0.32)
    if weather == "storm" and not calm and beat % 44 in (20, 21):
        x = stage.width * (0.4 + 0.5 * noise(beat // 44))
        for y in range(1, stage.surface):
            x += 1 if noise(y // 2, beat // 44) > 0.55 else -1
            canvas.bar(x - 3, y, 7, 0xC8C8FF, 0.2)
            canvas.dot(x, y, WHITE)
