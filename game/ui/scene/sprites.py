"""Small pictures with transparency, and the ways to bend and recolour them."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from itertools import groupby

from game.content import art
from game.ui.scene.colour import brightness, join, mix, parse, ramp, split

CLEAR = -1
LAMP = 0xFFE08A
_MOST_EXPOSURE = 5
_SHEENS = {
    "golden": (0x7A4408, 0xE8A010, 0xFFD84A, 0xFFF8D0),
    "shiny": (0x5A48C8, 0x6AC8F0, 0xF0C8FF, 0xFFFFFF),
}


class Sprite:
    """A small picture with transparent pixels. It is never changed once made, so it can be a cache's key."""

    def __init__(self, rows: Iterable[Iterable[int]]) -> None:
        self.rows = [list(row) for row in rows]
        self.width, self.height = len(self.rows[0]), len(self.rows)

    @classmethod
    def of(cls, drawing: art.Drawing) -> "Sprite":
        inks = {art.CLEAR: CLEAR, art.LAMP: LAMP} | {key: parse(ink) for key, ink in drawing.colours.items()}
        width = max(map(len, drawing.rows))
        return cls([inks[letter] for letter in row.ljust(width, art.CLEAR)] for row in drawing.rows)

    @cached_property
    def spans(self) -> list[tuple[int, int, list[int]]]:
        """List the opaque runs, as (x, y, pixels): each is drawn by one slice assignment."""
        spans = []
        for y, row in enumerate(self.rows):
            x = 0
            for clear, run in groupby(row, CLEAR.__eq__):
                pixels = list(run)
                if not clear:
                    spans.append((x, y, pixels))
                x += len(pixels)
        return spans

    def recoloured(self, change: Callable[[int], int]) -> "Sprite":
        inks = {ink: CLEAR if ink == CLEAR else change(ink) for ink in set().union(*self.rows)}
        return Sprite(map(inks.__getitem__, row) for row in self.rows)

    def mirrored(self) -> "Sprite":
        return Sprite(row[::-1] for row in self.rows)

    def scaled(self, factor: float) -> "Sprite":
        if factor == 1:
            return self
        large = self._doubled()
        columns = [int((x + 0.5) * 2 / factor) for x in range(int(self.width * factor))]
        rows = [large.rows[int((y + 0.5) * 2 / factor)] for y in range(int(self.height * factor))]
        return Sprite([row[x] for x in columns] for row in rows)

    def _doubled(self) -> "Sprite":
        """Double the size by Scale2x: a corner takes the colour of two neighbours that agree."""
        rows = []
        for y, row in enumerate(self.rows):
            above, below = self.rows[max(y - 1, 0)], self.rows[min(y + 1, self.height - 1)]
            for near, far in ((above, below), (below, above)):
                doubled = []
                for x, own in enumerate(row):
                    left, right = row[max(x - 1, 0)], row[min(x + 1, self.width - 1)]
                    edge = near[x] != far[x] and left != right
                    doubled += [side if edge and side == near[x] else own for side in (left, right)]
                rows.append(doubled)
        return Sprite(rows)


@lru_cache(96)
def prop(name: str, scale: float = 1) -> Sprite:
    return Sprite.of(art.props()[name]).scaled(scale)


@lru_cache(16)
def fish(species: str, variant: str | None = None, scale: int = 1) -> Sprite:
    """Load a species' sprite, or a plain fish if nobody has drawn it yet."""
    sprite = Sprite.of(art.fish_drawings().get(species) or art.props()["any_fish"]).scaled(scale)
    if sheen := _SHEENS.get(variant or ""):
        return sprite.recoloured(lambda ink: mix(ink, ramp(sheen, brightness(ink) * 1.25), 0.85))
    return sprite


@lru_cache(96)
def washed(sprite: Sprite, colour: int, share: float = 1) -> Sprite:
    return sprite.recoloured(lambda ink: mix(ink, colour, share))


@lru_cache(8)
def brightened(sprite: Sprite, least: float) -> Sprite:
    """Brighten a sprite until two thirds of it reach `least`. It keeps its hues and its darkest marks."""
    inks = sorted((ink for _, _, run in sprite.spans for ink in run), key=brightness)
    dull, times = inks[len(inks) // 3], 1.0
    while brightness(_exposed(dull, times)) < least and times < _MOST_EXPOSURE:
        times += 0.1
    return sprite.recoloured(lambda ink: _exposed(ink, times))


def _exposed(colour: int, times: float) -> int:
    return join(*(255 - 255 * (1 - channel / 255) ** times for channel in split(colour)))


@lru_cache(96)
def outlined(sprite: Sprite, colour: int) -> Sprite:
    """Add an edge of one pixel on every side, to part a sprite from whatever is behind."""
    rows = [[CLEAR] * (sprite.width + 2) for _ in range(sprite.height + 2)]
    for x, y, run in sprite.spans:
        for down, spread in ((0, 0), (1, 1), (2, 0)):
            rows[y + down][x + 1 - spread : x + 1 + len(run) + spread] = [colour] * (len(run) + 2 * spread)
    for x, y, run in sprite.spans:
        rows[y + 1][x + 1 : x + 1 + len(run)] = run
    return Sprite(rows)


@lru_cache(96)
def swimming(sprite: Sprite, facing: int, tilt: float = 0, wag: int = 0, belly_up: bool = False) -> Sprite:
    """Bend a left-facing fish, keeping its middle in place. A positive tilt lifts its nose."""
    width, rows = sprite.width, sprite.rows[::-1] if belly_up else sprite.rows
    drops = [round((x - width / 2) * tilt + wag * max(0, x / width - 0.55) / 0.4) for x in range(width)]
    margin = max(map(abs, drops))
    bent = Sprite(
        [rows[y - drop][x] if 0 <= y - drop < sprite.height else CLEAR for x, drop in enumerate(drops)]
        for y in range(-margin, sprite.height + margin)
    )
    return bent.mirrored() if facing > 0 else bent
