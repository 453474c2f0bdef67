"""Paint the prices on the shadows, and whatever jumps up into the picture from the row below it."""

from msgspec import Struct
from rich.cells import cell_len

from game.ui.scene.canvas import Canvas
from game.ui.scene.captions import PAPER, fitted
from game.ui.scene.colour import EDGE, GOLD
from game.ui.scene.look import Look
from game.ui.scene.particles import burst, label
from game.ui.scene.positions import Positions
from game.ui.scene.sprites import Sprite, outlined

POP_FRAMES = 22
_RISE = 4  # frames


class Pop(Struct, frozen=True):
    x: int  # its left edge
    sprite: Sprite
    words: str
    ink: int
    sparks: int = 0  # rays
    start: int = 0


def paint_pop(canvas: Canvas, pop: Pop, frame: int, look: Look) -> None:
    age = POP_FRAMES // 2 if look.calm else frame - pop.start
    sprite, out = pop.sprite, min(1, (age + 1) / _RISE, (POP_FRAMES - age) / _RISE)
    top = canvas.height - (sprite.height + 1 + 2 * (age in (_RISE, _RISE + 1))) * out
    if look.sketched:
        top = canvas.height
    else:
        if pop.sparks and age < POP_FRAMES // 2:
            middle = pop.x + sprite.width / 2, top + sprite.height / 2
            burst(canvas, middle, 2 * age / POP_FRAMES, 1.3 * sprite.width, GOLD, pop.sparks)
        canvas.blit(outlined(sprite, EDGE), pop.x - 1, top - 1)
    if pop.words:
        words = f" {fitted(pop.words, canvas.width // 2, look)} "
        x = min(pop.x, canvas.width - cell_len(words))
        label(canvas, x, max(0, round(top) // 2 - 1), words, pop.ink, PAPER)


def paint_tags(canvas: Canvas, positions: Positions, look: Look) -> None:
    """Write each shadow's price under it. The tag keeps still while the shadow drifts."""
    stage = positions.stage
    for swimmer in sorted(positions.swimmers.values(), key=lambda one: one.shadow.aimed):
        if (shadow := swimmer.shadow).tag and swimmer.presence >= 1:
            words = fitted(shadow.tag, canvas.width, look)
            under = round(stage.y_of(shadow.depth) + swimmer.sprite.height / 2 + 1) // 2
            x = round(stage.x_of(shadow.distance)) - len(words) // 2
            inks = (PAPER, GOLD) if shadow.aimed and not look.sketched else (GOLD, PAPER)
            label(canvas, x, min(under, canvas.height // 2 - 1), words, *inks)
