"""A grid of pixels, two to a cell, with characters laid over it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from rich.cells import cell_len

from game.ui.scene.colour import mix
from game.ui.scene.sprites import Sprite

Point = tuple[float, float]
Glyph = tuple[str, int]


class Canvas:
    """Pixels to draw on. Whatever falls outside is clipped."""

    def __init__(self, pixels: list[list[int]]) -> None:
        self.pixels = pixels
        self.width, self.height = len(pixels[0]), len(pixels)
        self.glyphs: dict[int, dict[int, Glyph]] = {}

    def copy(self) -> "Canvas":
        twin = Canvas([row.copy() for row in self.pixels])
        twin.glyphs = {row: glyphs.copy() for row, glyphs in self.glyphs.items()}
        return twin

    def left(self, columns: int) -> "Canvas":
        part = Canvas([row[:columns] for row in self.pixels])
        for row, glyphs in self.glyphs.items():
            part.glyphs[row] = {x: glyph for x, glyph in glyphs.items() if x < columns}
        return part

    def dot(self, x: float, y: float, colour: int, alpha: float = 1) -> None:
        column, row = round(x), round(y)
        if 0 <= column < self.width and 0 <= row < self.height:
            line = self.pixels[row]
            line[column] = colour if alpha >= 1 else mix(line[column], colour, alpha)

    def trace(self, path: list[tuple[int, int]], colour: int, alpha: float = 1) -> None:
        for x, y in path:
            if 0 <= x < self.width and 0 <= y < self.height:
                self.pixels[y][x] = mix(self.pixels[y][x], colour, alpha)

    def bar(self, x: float, y: float, length: float, colour: int, alpha: float = 1) -> None:
        start, row = round(x), round(y)
        start, end = max(start, 0), min(start + round(length), self.width)
        if start < end and 0 <= row < self.height:
            line = self.pixels[row]
            if alpha >= 1:
                line[start:end] = [colour] * (end - start)
            else:
                line[start:end] = [mix(under, colour, alpha) for under in line[start:end]]

    def disc(self, x: float, y: float, radius: float, colour: int, alpha: float = 1) -> None:
        for down in range(-int(radius), int(radius) + 1):
            half = int(((int(radius) + 0.4) ** 2 - down**2) ** 0.5)
            self.bar(round(x) - half, round(y) + down, 2 * half + 1, colour, alpha)

    def blit(self, sprite: Sprite, x: float, y: float, alpha: float = 1) -> None:
        left, top = round(x), round(y)
        if alpha >= 1 and 0 <= left <= self.width - sprite.width and 0 <= top <= self.height - sprite.height:
            for across, down, run in sprite.spans:
                self.pixels[top + down][left + across : left + across + len(run)] = run
            return
        for across, down, run in sprite.spans:
            start, row = left + across, top + down
            if not (0 <= row < self.height and -len(run) < start < self.width):
                continue
            run = run[max(-start, 0) : self.width - start]
            line, where = self.pixels[row], slice(max(start, 0), max(start, 0) + len(run))
            if alpha < 1:
                run = [mix(under, ink, alpha) for under, ink in zip(line[where], run, strict=True)]
            line[where] = run

    def centre(self, sprite: Sprite, x: float, y: float, alpha: float = 1) -> None:
        self.blit(sprite, round(x) - sprite.width // 2, round(y) - sprite.height // 2, alpha)

    def uncover(self, under: "Canvas", sprite: Sprite, x: float, y: float, alpha: float = 1) -> None:
        """Bring back an earlier picture where a centred sprite would lie, and one pixel around it."""
        left, top = round(x) - sprite.width // 2, round(y) - sprite.height // 2
        for across, down, run in sprite.spans:
            for step, spread in ((-1, 0), (0, 1), (1, 0)):
                row, start = top + down + step, left + across
                if not 0 <= row < self.height:
                    continue
                where = slice(max(start - spread, 0), max(start + len(run) + spread, 0))
                now, before = self.pixels[row][where], under.pixels[row][where]
                if now != before:
                    self.pixels[row][where] = [mix(a, b, alpha) for a, b in zip(now, before, strict=True)]

    def write(self, x: float, row: int, text: str, colour: int) -> None:
        """Put characters on a row of cells. A wide one takes two cells, the second of them empty."""
        if not 0 <= row < self.height // 2:
            return
        glyphs, column = self.glyphs.setdefault(row, {}), round(x)
        for letter in text:
            width = cell_len(letter)
            if width and 0 <= column <= self.width - width:
                glyphs[column] = (letter, colour)
                if width == 2:
                    glyphs[column + 1] = ("", colour)
            column += width


@lru_cache(64)
def curve(start: Point, pull: Point, end: Point) -> list[tuple[int, int]]:
    """List the pixels of a quadratic Bézier curve, one thick."""
    knots = []
    for step in range(9):
        t = step / 8
        a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t * t
        knots.append((a * start[0] + b * pull[0] + c * end[0], a * start[1] + b * pull[1] + c * end[1]))
    path = [(round(start[0]), round(start[1]))]
    for first, second in pairwise(knots):
        for x, y in _between(first, second):
            if len(path) > 1 and abs(path[-2][0] - x) <= 1 and abs(path[-2][1] - y) <= 1:
                path.pop()  # a corner that would thicken the stroke
            if path[-1] != (x, y):
                path.append((x, y))
    return path


def _between(start: Point, end: Point) -> Iterator[tuple[int, int]]:
    across, down = end[0] - start[0], end[1] - start[1]
    steps = int(max(abs(across), abs(down))) + 1
    for step in range(1, steps + 1):
        yield round(start[0] + across * step / steps), round(start[1] + down * step / steps)
