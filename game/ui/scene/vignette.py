"""Paint the picture of a stop: the angler's boat, and the subjects that it has come upon."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.content.sites import Subject, sites, subject
from game.ui.scene import land, sky, water
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import BLACK, FOAM, WHITE, lit, mix
from game.ui.scene.light import Light, light_of
from game.ui.scene.look import Colours, Look
from game.ui.scene.picture import PictureOf
from game.ui.scene.sketch import BOAT
from game.ui.scene.sprites import LAMP, Sprite, prop, washed
from game.ui.scene.stage import Stage
from game.ui.scene.wildlife import Wildlife

_USUAL_SITE = "offing"
_BOAT_WIDTH, _BOAT_DRAUGHT = 22, 2
_GAP = 3  # pixels between two subjects in the water


class Sight(NamedTuple):
    picture: str  # a site if it needs one, and subjects from left to right
    water: str
    minute: int = 12 * 60
    weather: str = "clear"


class Figure(NamedTuple):
    """A subject in its place. Measures are pixels at the smallest size."""

    subject: Subject
    sprite: Sprite
    x: int
    sunk: int  # how far its foot is under the water


class Vignette(PictureOf[Sight]):
    def paint_shown(self, shown: Sight, columns: int, rows: int) -> Canvas:
        return paint_vignette(shown, columns, rows, self.look)


def paint_vignette(sight: Sight, columns: int, rows: int, look: Look) -> Canvas:
    names = sight.picture.split()
    location = land.Location(sight.water, names.pop(0) if names and names[0] in sites() else _USUAL_SITE)
    if look.sketched:
        return _sketch_vignette(names, location.scenery.sketch.surface, columns, max(rows, 2))
    weather = sites()[location.site].weather or sight.weather
    figures = arranged(names)
    breadth = max((one.x + one.sprite.width for one in figures), default=0)

    scale = max(1, min(columns // (breadth + _BOAT_WIDTH // 2 + 2 * _GAP), rows // 9, 3))
    height = 2 * max(rows, 2)
    stage = Stage(columns, height, max(2, height - max(6 * scale, height // 6 * 2)), scale, scale)
    light = light_of(location.scenery, sight.minute, weather, look.colours)
    waterline = stage.surface + stage.water_height // 2

    # The boat backs out of the picture to make room for anything large.
    spare = columns // scale - _BOAT_WIDTH - breadth
    stern = min(spare // 4, spare - 2 * _GAP)
    left = stern + _BOAT_WIDTH + max(_GAP, spare * 2 // 5)
    everyone = [*_boat(stern), *(one._replace(x=left + one.x) for one in figures)]
    canvas = _background(location, stage, light, sight.minute, weather)
    for figure in everyone:
        _paint_figure(canvas, figure, scale, light, waterline)
    return canvas


def arranged(names: list[str]) -> list[Figure]:
    """Place subjects side by side from 0, in the order of painting. A carrier hides its riders' feet."""
    figures, x = [], 0
    for first, *riders in _groups(names):
        base, sprites = Sprite.of(first.drawing), [Sprite.of(one.drawing) for one in riders]
        deck = base.width - first.cabin
        crowd = sum(sprite.width + 1 for sprite in sprites) - 1
        start = x + max(0, (crowd - deck) // 2)
        along = start + (deck - crowd) // 2
        for rider, sprite in zip(riders, sprites, strict=True):
            figures.append(Figure(rider, sprite, along, min(rider.draught, 0) - (first.deck or 0)))
            along += sprite.width + 1
        figures.append(Figure(first, base, start, first.draught))
        x = max(along, start + base.width) + _GAP
    return figures


def _groups(names: list[str]) -> list[list[Subject]]:
    """Group each subject that is in the water with those who ride on it."""
    groups: list[list[Subject]] = []
    for one in map(subject, names):
        if one.rides and groups and groups[-1][0].deck is not None:
            groups[-1].append(one)
        else:
            groups.append([one])
    return groups


def _boat(stern: int) -> Iterator[Figure]:
    plain = subject("rowboat")  # for its manners; the drawings are the fishing scene's
    yield Figure(plain, prop("angler"), stern + 6, -_BOAT_DRAUGHT)
    yield Figure(plain, prop("boat"), stern, _BOAT_DRAUGHT)


def _background(location: land.Location, stage: Stage, light: Light, minute: int, weather: str) -> Canvas:
    """Paint the sky, the shore, and the water seen from above."""
    orb, scenery = sky.orb_of(stage, minute, weather), location.scenery
    if orb:  # clear of the subjects
        orb = orb._replace(x=orb.x - stage.width * 0.2)
    canvas = Canvas(
        sky.paint_sky(stage, light, weather, orb).pixels + water.paint_depths(stage, light, False)
    )
    if weather != "clear":
        sky.paint_clouds(canvas, stage, light, weather, 0)
    if light.colours is not Colours.BASIC:  # which could not set a shore back from the subjects
        receding = 0.6 if light.few_colours else 0.4
        canvas.blit(washed(land.shore(location, stage, light), light.far_colour, receding), 0, 0)
    if not light.few_colours:
        water.paint_reflection(canvas, stage, 0.6 if scenery.mirror else 0.25, 1)
    water.paint_surface(canvas, stage, light, scenery, weather, 0)
    for kind in sites()[location.site].life or ():
        Wildlife(canvas, stage, light, location, 0).paint(kind)
    sky.paint_weather(canvas, stage, light, weather, 0, calm=True)
    return canvas


def _paint_figure(canvas: Canvas, figure: Figure, scale: int, light: Light, waterline: int) -> None:
    sprite = _in_lantern_light(figure.sprite.scaled(scale), light, figure.subject.glows)
    x, y = figure.x * scale, waterline + figure.sunk * scale - sprite.height
    if figure.subject.glows and light.dark > 0.3 and not light.few_colours:
        for reach in (1.1, 0.7):
            canvas.disc(x + sprite.width // 2, y + sprite.height // 2, sprite.height * reach, LAMP, 0.12)
    canvas.blit(sprite, x, y, 1 if figure.subject.awash or light.few_colours else 0.6)
    canvas.blit(Sprite(sprite.rows[: max(1, waterline - y)]), x, y)
    if figure.sunk > 0:
        for side in (x - 2 * scale, x + sprite.width - scale):
            canvas.bar(side, waterline, 3 * scale, light.on(FOAM), 0.45)


def _in_lantern_light(sprite: Sprite, light: Light, glows: bool) -> Sprite:
    if glows or light.colours is Colours.BASIC:
        return sprite
    glow = mix(light.ambient, 0xFFF4E0, 0.75)
    return sprite.recoloured(lambda ink: light.on(ink) if ink == LAMP else lit(ink, glow))


def _sketch_vignette(names: list[str], surface: str, columns: int, rows: int) -> Canvas:
    """Draw the picture in ASCII, with the last line of each subject on the water."""
    canvas, water_row = Canvas([[BLACK] * columns for _ in range(2 * rows)]), rows * 3 // 4
    canvas.write(0, water_row, surface * columns, FOAM)
    blocks = [list(BOAT)]
    for first, *riders in _groups(names):
        base, crowd = first.sketch.splitlines(), _side_by_side([one.sketch.splitlines() for one in riders], 1)
        width = max(map(len, base + crowd))
        blocks.append([line.center(width) for part in (crowd, base) for line in _side_by_side([part], 0)])
    boat, *others = blocks
    lines = _side_by_side([boat, _side_by_side(others, _GAP)], 3 * _GAP)
    for row, line in enumerate(lines, water_row + 1 - len(lines)):
        # The water shows between two subjects, but not through one.
        for solid in re.finditer(r"\S+( {1,5}\S+)*", line):
            canvas.write((columns - len(line)) // 2 + solid.start(), row, solid[0], WHITE)
    return canvas


def _side_by_side(blocks: list[list[str]], gap: int) -> list[str]:
    """Join blocks of text, level at the foot, into lines of one length."""
    height = max(map(len, blocks), default=0)
    padded = [
        [line.ljust(max(map(len, block), default=0)) for line in [""] * (height - len(block)) + block]
        for block in blocks
    ]
    return [(" " * gap).join(parts) for parts in zip(*padded, strict=True)]
