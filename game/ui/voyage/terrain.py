"""Paints the water, banks and islands for a chart, in the colours of its scenery."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache

from game.content import art
from game.engine.state.voyage import LANES
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import FOAM, lit, mix, parse
from game.ui.scene.noise import noise
from game.ui.scene.sprites import Sprite

Gaps = tuple[tuple[int, int], ...]  # rows and lanes below which no route crosses: room for an island
_MARGIN = 8
_NIGHT = 0x8C98CC


class Shore(art.Art):
    land: art.Hex
    growth: art.Hex
    beach: art.Hex
    reach: float  # how far the banks come in; 0 for open water
    islands: art.Share
    open_below: bool = False


class ChartArt(art.Art):
    shores: dict[str, Shore]
    marks: dict[str, art.Drawing]


@cache
def _art() -> ChartArt:
    return art.read_art(art.ART / "chart.toml", ChartArt)


@cache
def mark(name: str, scale: int = 1) -> Sprite:
    """The small picture of a stop or of the boat. A kind of stop that has none is shown as a buoy."""
    marks = _art().marks
    return Sprite.of(marks.get(name, marks["buoy"])).scaled(scale)


@dataclass(frozen=True)
class Grid:
    """Where the stops lie on a chart that may be longer than its window."""

    columns: int
    lines: int
    rows: int

    @property
    def scale(self) -> int:
        return 2 if self.lines >= 20 and self.columns >= 150 else 1

    @property
    def spacing(self) -> int:
        whole = (self.columns - (2 * _MARGIN - 1) * self.scale) // self.rows
        return whole if whole >= 13 * self.scale else 15 * self.scale

    @property
    def length(self) -> int:
        return max(self.columns, self.x(self.rows) + (_MARGIN - 1) * self.scale)

    @property
    def lane_lines(self) -> int:
        return max(2, self.lines // LANES if self.lines < 14 else (self.lines - 2) // LANES)

    def x(self, row: float) -> int:
        return _MARGIN * self.scale + round(row * self.spacing)

    def y(self, lane: float) -> int:
        """In pixels: the middle of a stop's picture."""
        spare = self.lines - (LANES - 1) * self.lane_lines - (2 * self.scale + 1)
        return 2 * ((spare + 1) // 2 + self.scale) + round(2 * lane * self.lane_lines)

    def name_line(self, lane: int) -> int:
        return self.y(lane) // 2 + self.scale


@lru_cache(4)
def terrain(scenery: str, grid: Grid, gaps: Gaps, night: bool) -> Canvas:
    """The whole length of the chart. Copy it before drawing on it."""
    colours, shore = art.scenery(scenery), _art().shores.get(scenery) or _art().shores["river"]
    deep = mix(parse(colours.deeps), 0, 0.15)
    shallow = mix(deep, parse(colours.shallows), 0.45)
    land, growth, beach = parse(shore.land), parse(shore.growth), parse(shore.beach)
    seed = sum(row * 31 + lane * 7 for row, lane in gaps)
    islands = _islands(grid, shore, seed, gaps)

    def ink(x: int, y: int) -> int:
        height = _height(grid, shore, seed, islands, x, y)
        if height > 0.9:
            return (
                mix(land, growth, 0.7) if height > 2 and noise((x + y) // 3 + seed, y // 2) < 0.35 else land
            )
        if height > 0:
            return mix(beach, land, 0.25)
        water = shallow if height > -1.2 else mix(deep, shallow, 0.45) if height > -3 else deep
        return mix(water, FOAM, 0.1) if noise(x // 2 + seed, y) < 0.035 else water

    light = _NIGHT if night else 0xFFFFFF
    return Canvas([[lit(ink(x, y), light) for x in range(grid.length)] for y in range(2 * grid.lines)])


def _islands(grid: Grid, shore: Shore, seed: int, gaps: Gaps) -> list[tuple[float, float, float]]:
    size = grid.lane_lines * 0.45 - 0.5
    return [
        (grid.x(row + 0.5), grid.y(lane + 0.55), size + 0.6 * noise(seed, index + 50))
        for index, (row, lane) in enumerate(gaps)
        if noise(seed, index) < shore.islands
    ]


def _height(
    grid: Grid, shore: Shore, seed: int, islands: list[tuple[float, float, float]], x: int, y: int
) -> float:
    """Above 0 is land, in pixels from the waterline."""
    heights = [size - math.hypot((x - across) / 1.6, y - down) for across, down, size in islands]
    heights.append(grid.x(0) - 3 - x + abs(y - grid.y(1)) * 0.25 + math.sin(y * 0.9 + seed))
    if shore.reach:
        # The banks draw back at each row of stops, and close in round the landing and the lair.
        along = (x - grid.x(0)) / grid.spacing
        bay = 1 - math.cos(along * math.tau)
        ends = max(0, 0.45 - along, along - grid.rows + 0.45) * grid.lane_lines * 2
        above = grid.y(0) - 2 * grid.scale
        below = 2 * (grid.lines - grid.name_line(LANES - 1) - 1) + 1
        banks = [(y, above)] if shore.open_below else [(y, above), (2 * grid.lines - 1 - y, below)]
        for side, (inland, room) in enumerate(banks):
            wander = math.sin(x * 0.21 + seed + 2 * side) * 0.6 + math.sin(x * 0.53 + seed * side) * 0.4
            heights.append((room * 0.6 - 0.3 + bay * 0.6 + wander + ends) * shore.reach - inland)
    return max(heights)
