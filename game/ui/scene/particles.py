"""Paint spray, sparks and labels. An `age` runs from 0 to 1."""

import math

from rich.cells import cell_len

from game.ui.scene.canvas import Canvas, Point
from game.ui.scene.colour import FOAM, WHITE
from game.ui.scene.noise import noise


def splash(canvas: Canvas, at: Point, age: float, size: float) -> None:
    if not 0 <= age < 1:
        return
    x, y = at
    reach = (2 + 5 * age) * size
    canvas.bar(x - reach, y, 2 * reach + 1, WHITE, round(1 - age * 0.7, 1))
    for drop in range(round(12 * size)):
        across = (noise(drop, 41) - 0.5) * (4 + 12 * age) * size
        height = (2 + 4 * noise(drop, 42)) * size * 4 * age * (1 - age)
        canvas.dot(x + across, y - height, WHITE if drop % 2 else FOAM)


def twinkle(canvas: Canvas, at: Point, colour: int) -> None:
    canvas.disc(*at, 1, colour, 0.6)
    canvas.dot(*at, WHITE)


def burst(canvas: Canvas, at: Point, age: float, radius: float, colour: int, rays: int = 12) -> None:
    for ray in range(rays):
        angle = ray / rays * math.tau
        head = radius * (0.45 + 0.55 * age**0.6) * (0.7 if ray % 2 else 1)
        for behind in range(round(radius / 5 * (1 - age)) + 1):
            reach = max(head - behind, 0)
            x, y = at[0] + reach * math.cos(angle), at[1] + reach * math.sin(angle) * 0.8
            canvas.dot(x, y, colour if behind else WHITE if age < 0.6 else colour)


def label(canvas: Canvas, x: int, row: int, text: str, ink: int, paper: int, alpha: float = 1) -> None:
    for y in (2 * row, 2 * row + 1):
        canvas.bar(x, y, cell_len(text), paper, alpha)
    canvas.write(x, row, text, ink)
