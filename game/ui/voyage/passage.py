"""Paint the way home from the side: the boat, the reaches in a line, and the landing."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from game.content import art
from game.ui.scene import Look, Shot
from game.ui.scene.backdrop import BackdropSpec, backdrop
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import ALARM, FOAM, WHITE, mix, parse
from game.ui.scene.noise import noise
from game.ui.scene.picture import PictureOf
from game.ui.scene.sketch import sketch_backdrop
from game.ui.scene.sprites import Sprite, prop, swimming, washed
from game.ui.scene.stage import Stage
from game.ui.voyage.terrain import mark

_WOOD, _NIGHT, _SAND = 0xD09858, 0x101830, 0x8C9C5C
_GLOW = 22  # columns
BERTH = 16  # columns on the left, where the boat starts


class ReachDrawing(art.Drawing):
    lift: int  # rows above the surface
    sketch: art.Typed  # the same in ASCII


class Crossing(Struct, frozen=True):
    """One frame of the way home."""

    shot: Shot
    looks: tuple[str, ...]  # of the reaches, in the order in which they are run
    along: float = 0  # reaches passed
    knock: float = 0  # from 1 at a blow down to 0
    splinters: int = 0
    fish: int = 0  # that the blow washes out
    sunk: float = 0


@cache
def _drawings() -> dict[str, ReachDrawing]:
    return art.read_art(art.ART / "reaches.toml", dict[str, ReachDrawing])


@cache
def _boat(pose: str, scale: int) -> Sprite:
    """Draw the boat and its rower, a size smaller than on the water, to leave room for the reaches."""
    hull, rower = prop("boat"), prop(pose)
    canvas = Canvas([[-1] * hull.width for _ in range(hull.height + 1)])
    canvas.blit(rower, 7, 0)
    canvas.blit(hull, 0, 1)
    dropped = {4, 5, 6, 15, 16, 17} if scale == 1 else set()
    return Sprite([ink for x, ink in enumerate(row) if x not in dropped] for row in canvas.pixels).scaled(
        scale
    )


def slot_width(columns: int, reaches: int) -> int:
    """Count the columns that each reach has, after the berth."""
    return (columns - BERTH - 2) // max(2, reaches)


def paint_crossing(crossing: Crossing, columns: int, rows: int, look: Look) -> Canvas:
    stage = Stage.of(max(columns, 80), rows)
    spec = BackdropSpec.of(crossing.shot, stage, look)
    if look.sketched:
        canvas = sketch_backdrop(spec).copy().left(columns)
    else:
        canvas, stage = _from_above(spec, columns)
    slot = slot_width(columns, len(crossing.looks))
    centres = [BERTH + slot * place + slot // 2 for place in range(len(crossing.looks))]
    # The boat rests short of each reach, and at last by the landing.
    rests = [centre - min(slot // 2 + 6, 20 * stage.scale) for centre in centres] + [
        columns - 14 * stage.scale
    ]
    passed = min(int(crossing.along), len(centres) - 1)
    x = rests[passed] + (rests[passed + 1] - rests[passed]) * (crossing.along - passed)
    if look.sketched:
        _sketch(canvas, crossing, stage, centres, x)
        return canvas
    dusk = spec.light.dark * 0.4
    for name, centre in zip(crossing.looks, centres, strict=True):
        drawing = _drawings()[name]
        sprite = washed(Sprite.of(drawing).scaled(stage.scale), _NIGHT, dusk)
        canvas.blit(sprite, centre - sprite.width // 2, stage.surface - drawing.lift * stage.scale)
    landing = mark("landing", stage.scale).mirrored()
    for down in range(3 * stage.scale):
        canvas.bar(columns - landing.width - down // 2, stage.surface - stage.scale + down, columns, _SAND)
    canvas.blit(landing, columns - landing.width, stage.surface - landing.height - stage.scale)
    _paint_boat(canvas, crossing, stage, x)
    return canvas


def _from_above(spec: BackdropSpec, columns: int) -> tuple[Canvas, Stage]:
    """Open water before the far shore, for all else to stand out on. The new surface is the boat's line."""
    stage = spec.stage
    # A backdrop has the glow of a boat's lantern at its left, so a wider one is cut.
    wider = spec._replace(stage=replace(stage, width=stage.width + _GLOW * stage.scale))
    far = backdrop(wider).pixels[: stage.surface]
    shore = far[-max(4, stage.height // 3) :]
    colours, depth = spec.location.scenery, stage.height - len(shore)
    near, deep = (mix(parse(ink), _NIGHT, spec.light.dark * 0.7) for ink in (colours.shallows, colours.deeps))
    water = [[mix(near, deep, 0.35 + 0.5 * y / depth)] * columns for y in range(depth)]
    canvas = Canvas([row[-columns:] for row in shore] + water)
    for ripple in range(columns * depth // 50):
        x = (noise(ripple) * columns - spec.beat // 2) % columns
        canvas.bar(x, len(shore) + noise(ripple, 1) * depth, 3, near, 0.6)
    return canvas, replace(stage, surface=stage.height - max(4 * stage.scale, depth // 3))


def _paint_boat(canvas: Canvas, crossing: Crossing, stage: Stage, x: float) -> None:
    frame, scale, rowing = crossing.shot.frame, stage.scale, crossing.along % 1 > 0 and not crossing.sunk
    boat = _boat(("angler_back", "angler_forward")[frame // 3 % 2] if rowing else "angler", scale)
    y = stage.surface - 3 * scale + crossing.sunk * (stage.water_height + 9 * scale)
    if crossing.knock:
        boat = washed(boat, ALARM, round(crossing.knock * 0.6, 1))
        x, y = x + (-1, 1)[frame % 2], y - round(crossing.knock)
    if crossing.sunk:
        boat = swimming(
            washed(boat, _NIGHT, round(crossing.sunk * 0.4, 1)), -1, round(crossing.sunk * 0.3, 1)
        )
    canvas.centre(boat, x, y)
    if rowing:
        canvas.bar(x - boat.width / 2 - 4, stage.surface, 6, FOAM, 0.8)
    flown = 1 - crossing.knock
    for plank in range(min(crossing.splinters, 8)):
        height = 4 * flown * (1 - flown) * (4 + 5 * noise(plank, 1)) * scale
        canvas.bar(x + (noise(plank) * 30 - 18) * flown * scale, stage.surface - height, 2 * scale, _WOOD)
    for fish in range(min(crossing.fish, 6)):
        height = 4 * flown * (1 - flown) * (5 + 5 * noise(fish, 3)) * scale
        canvas.centre(mark("ground", scale), x - (8 + 6 * fish) * flown * scale, stage.surface - height)
    for bubble in range(int(crossing.sunk * 6)):
        canvas.dot(x - 5 + 10 * noise(bubble, 2), stage.surface + bubble, mix(FOAM, WHITE, 0.5), 0.7)


def _sketch(canvas: Canvas, crossing: Crossing, stage: Stage, centres: list[int], x: float) -> None:
    row = stage.surface // 2 + 2
    for name, centre in zip(crossing.looks, centres, strict=True):
        canvas.write(centre - 3, row, _drawings()[name].sketch, FOAM)
    canvas.write(canvas.width - 4, row, "/H\\", FOAM)
    boat = "*\\_o_/*" if crossing.knock else " \\_o_/ "
    canvas.write(x - 3, row + round(crossing.sunk * 2), boat, WHITE)


class Passage(PictureOf[Crossing]):
    def paint_shown(self, shown: Crossing, columns: int, rows: int) -> Canvas:
        return paint_crossing(shown, columns, rows, self.look)
