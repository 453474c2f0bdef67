"""Paint the shadows of the fish that are not hooked. They move slowly, so their picture is cached."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.scene.backdrop import BackdropSpec, backdrop
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import ALARM, GOLD
from game.ui.scene.positions import Positions, Swimmer
from game.ui.scene.shot import Shot
from game.ui.scene.sprites import Sprite, prop, swimming, washed

_IN_A_FIGHT = 0.2  # of a shadow's strength


class _Figure(NamedTuple):
    """A swimmer, to the nearest pixel."""

    sprite: Sprite
    x: int
    y: int
    facing: int
    wag: int
    presence: float
    marked: bool
    quirks: int
    hunter: bool


def with_shoal(spec: BackdropSpec, positions: Positions, shot: Shot) -> Canvas:
    """Paint the shadows on the backdrop. The result is cached, so draw on a copy."""
    scale = spec.stage.scale

    def figure(swimmer: Swimmer) -> _Figure:
        shadow = swimmer.shadow
        wags = shadow.size > 2 and not spec.look.calm
        wag = (0, scale, 0, -scale)[(shot.frame // 8 + shadow.id) % 4] * wags
        x, y, marked = round(swimmer.x), round(swimmer.y), shadow.aimed and not (shot.fight or shot.line)
        quirks, hunter = (0, False) if shot.fight else (shadow.quirks, shadow.hunter)
        return _Figure(swimmer.sprite, x, y, swimmer.facing, wag, swimmer.presence, marked, quirks, hunter)

    # The marked shadow is in front, and a large one never hides a small one.
    swimmers = sorted(positions.swimmers.values(), key=lambda one: (one.shadow.aimed, -one.shadow.size))
    return _painted(spec, tuple(map(figure, swimmers)), _IN_A_FIGHT if shot.fight else 1)


@lru_cache(1)
def _painted(spec: BackdropSpec, figures: tuple[_Figure, ...], strength: float) -> Canvas:
    water = backdrop(spec)
    canvas = water.copy()
    for one in figures:
        body = swimming(washed(one.sprite, spec.light.shadow), one.facing, 0, one.wag)
        # A gap of water keeps it apart from any shadow behind.
        canvas.uncover(water, body, one.x, one.y, one.presence)
        canvas.centre(body, one.x, one.y, one.presence * strength)
        _mark_quirks(canvas, one, spec.stage.scale)
        if one.marked:
            _mark_aim(canvas, one, spec.stage.scale)
    return canvas


def _mark_quirks(canvas: Canvas, figure: _Figure, scale: int) -> None:
    """Add a spark on its back for each quirk, and a hunter's red eye."""
    for quirk in range(figure.quirks):
        x = figure.x + (4 * quirk - 2 * (figure.quirks - 1)) * scale
        canvas.centre(prop("quirk", scale), x, figure.y - figure.sprite.height // 2 - scale, figure.presence)
    if figure.hunter:
        eye = figure.x + figure.facing * (figure.sprite.width // 2 - 4 * scale)
        canvas.bar(eye, figure.y - scale, scale, ALARM, figure.presence)


def _mark_aim(canvas: Canvas, figure: _Figure, scale: int) -> None:
    sprite = figure.sprite
    left, top = figure.x - sprite.width // 2 - 2, figure.y - sprite.height // 2 - 1
    for x, inward in ((left, 1), (left + sprite.width + 3, -1)):
        for y, down in ((top, 1), (top + sprite.height + 1, -1)):
            for arm in range(scale + 1):
                canvas.dot(x + arm * inward, y, GOLD)
                canvas.dot(x, y + arm * down, GOLD)
