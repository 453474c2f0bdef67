"""Paint the game's name in the water of the title screen."""

from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import GOLD, ramp
from game.ui.scene.look import Look
from game.ui.scene.stage import Stage

_LETTERS = (
    " ##### ##      ####   ##### ##  ## ##   ##  ####  ###### ###### ##### ",
    "##     ##     ##  ## ##     ## ##  ##   ## ##  ##   ##   ##     ##  ##",
    "##     ##     ##  ## ##     ####   ##   ## ##  ##   ##   ##     ##  ##",
    " ####  ##     ###### ##     ####   ## # ## ######   ##   #####  ##### ",
    "    ## ##     ##  ## ##     ## ##  ####### ##  ##   ##   ##     ## ## ",
    "    ## ##     ##  ## ##     ##  ## ### ### ##  ##   ##   ##     ##  ##",
    "#####  ###### ##  ##  ##### ##  ## ##   ## ##  ##   ##   ###### ##  ##",
)
_SUNSET = (0xFFF6D8, 0xFFD86A, 0xF09A4A)
_SHADE = 0x06101E


def paint_logo(canvas: Canvas, stage: Stage, look: Look) -> None:
    if look.sketched:
        _sketch_logo(canvas, stage)
        return
    scale = stage.scale
    left = (canvas.width - len(_LETTERS[0]) * scale) // 2
    top = stage.surface + (stage.water_height - (len(_LETTERS) + 2) * scale) // 2
    for drop in (1, 0):
        for y in range(len(_LETTERS) * scale):
            colour = _SHADE if drop else ramp(_SUNSET, y / (len(_LETTERS) * scale - 1))
            for x, mark in enumerate(_LETTERS[y // scale]):
                if mark == "#":
                    canvas.bar(left + x * scale + drop, top + y + drop, scale, colour)


def _sketch_logo(canvas: Canvas, stage: Stage) -> None:
    rows = [_LETTERS[index] for index in (0, 1, 3, 5, 6)]
    top = (stage.surface + stage.water_height // 2 - len(rows)) // 2
    for down, row in enumerate(rows):
        canvas.write((canvas.width - len(row)) // 2, top + down, row, GOLD)
