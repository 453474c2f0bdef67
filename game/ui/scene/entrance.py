"""Paint a named fish's entrance: a dark shape draws near, and takes on its colours."""

from game.ui.scene.backdrop import BackdropSpec
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import EDGE, GOLD, mix
from game.ui.scene.particles import burst
from game.ui.scene.portrait import sketch_sprite
from game.ui.scene.shot import Entrance
from game.ui.scene.sprites import fish, outlined, swimming, washed

_ARRIVED = 0.6  # of the entrance; the light reaches it in the rest


def paint_entrance(canvas: Canvas, spec: BackdropSpec, entrance: Entrance, frame: int) -> None:
    stage, calm = spec.stage, spec.look.calm
    done = 1 if calm else entrance.progress / 1000
    away, shown = max(0, 1 - done / _ARRIVED) ** 2, max(0, (done - _ARRIVED) / (1 - _ARRIVED))
    sprite = fish(entrance.species, None, stage.scale).scaled(1 if spec.look.sketched else 1.5)
    x = stage.width * 0.55 + (stage.width * 0.45 + sprite.width / 2) * away
    y = stage.surface + stage.water_height * (0.5 + 0.2 * away)
    if spec.look.sketched:
        sketch_sprite(canvas, sprite, x - sprite.width / 2, y - sprite.height / 2 + 1)
        return
    wag = 0 if calm else (0, 1, 0, -1)[frame // (3 if away else 8) % 4] * stage.scale
    light = spec.light
    gloom = light.shadow if light.few_colours else mix(light.shadow, light.water[1], 0.5)
    body = swimming(washed(sprite, gloom, round(1 - min(1, shown * 2), 1)), -1, 0, wag)
    if 0 < shown < 1:
        burst(canvas, (x, y), shown, sprite.width * 0.8, GOLD, 24)
    canvas.centre(outlined(body, EDGE) if shown else body, x, y)
