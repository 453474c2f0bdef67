"""Each water from above: a braided river, a chain of lakes, a swamp, a coast or the open ocean."""

import math
from functools import cache, lru_cache, partial
from typing import Literal

from game.content import art
from game.engine.state.voyage import LANES
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import FOAM, lit, mix, parse
from game.ui.scene.noise import noise
from game.ui.scene.sprites import Sprite
from game.ui.voyage.grid import Grid

Place = tuple[int, int]  # a row and a lane
Legs = tuple[tuple[Place, Place], ...]
_NIGHT = 0x8C98CC
_corner = lru_cache(256)(noise)


class Shore(art.Art):
    shape: Literal["channels", "basins", "marsh", "coast", "open"]
    land: art.Hex
    growth: art.Hex
    beach: art.Hex
    streaks: int  # the length of the marks on the water
    wooded: art.Share
    water: art.Hex | None = None  # where the scenery's own would not stand out from the land


class ChartArt(art.Art):
    shores: dict[str, Shore]
    tints: dict[str, art.Hex]  # of the water under each water's rule
    marks: dict[str, art.Drawing]


@cache
def chart_art() -> ChartArt:
    return art.read_art(art.ART / "chart.toml", ChartArt)


@cache
def mark(name: str, scale: int = 1) -> Sprite:
    """Load a mark of the map. A ground with no picture of its own has the plain one."""
    marks = chart_art().marks
    return Sprite.of(marks.get(name) or marks["ground"]).scaled(scale)


@lru_cache(4)
def terrain(scenery: str, grid: Grid, legs: Legs, night: bool) -> Canvas:
    """Paint the whole chart, with every route in water. The result is cached, so draw on a copy."""
    colours, shores = art.scenery(scenery), chart_art().shores
    shore = shores.get(scenery) or shores["river"]
    deep = parse(shore.water) if shore.water else mix(parse(colours.deeps), 0, 0.15)
    shallow = mix(deep, parse(colours.shallows), 0.45)
    land, growth, beach = parse(shore.land), parse(shore.growth), parse(shore.beach)
    seed = sum(row * lane * to for (row, lane), (_, to) in legs)
    light = _NIGHT if night else 0xFFFFFF
    shade = cache(partial(lit, light=light))

    def ink(height: float, x: int, y: int) -> int:
        if height > 0.9:
            wood = _lumps(x / 5 + seed, y / 3) < shore.wooded and height > 1.5
            return mix(land, growth, 0.6 + 0.4 * (noise(x, y) < 0.3)) if wood else land
        if height > 0:
            return mix(beach, land, 0.35)
        water = shallow if height > -1.2 else mix(deep, shallow, 0.45) if height > -3 else deep
        streak = noise((x + 7 * y) // shore.streaks + seed, y) < 0.05
        return mix(water, FOAM, 0.1) if streak else water

    columns = [
        [shade(ink(height, x, y)) for y, height in enumerate(_heights(grid, shore, legs, seed, x))]
        for x in range(grid.length)
    ]
    return Canvas([list(row) for row in zip(*columns, strict=True)])


def _heights(grid: Grid, shore: Shore, legs: Legs, seed: int, x: int) -> list[float]:
    """Work out the heights down one column, in pixels from the waterline. Above 0 is land."""
    row = max(0, min((x - grid.x0) // grid.spacing, grid.rows - 1))
    sag = 2 if grid.names_beside else 0.5
    routes = [2 * grid.line_along(start, end, x) + sag for start, end in legs if start[0] == row]
    nearest_row = max(0, min(round((x - grid.x0) / grid.spacing), grid.rows))
    lanes = range(LANES) if 0 < nearest_row < grid.rows else [LANES // 2]
    across = abs(x - grid.x(nearest_row)) / (1.6 * grid.scale)
    stops = [grid.y(lane) for lane in lanes]
    middle, lane = grid.y(1), grid.lane_lines
    heights = []
    gaps = zip(_gaps(2 * grid.lines, *routes), _gaps(2 * grid.lines, *stops), strict=True)
    for y, (to_route, to_stop) in enumerate(gaps):
        lumps = _lumps(x / (6 * grid.scale) + seed, y / (3 * grid.scale)) - 0.5
        off_route = min(to_route / grid.scale, math.hypot(across, to_stop / grid.scale) - 1.5)
        match shore.shape:
            case "channels":
                height = off_route - 2.3 + 2 * lumps
            case "marsh":
                height = min(off_route - 1.4, 1.8) + 6 * lumps
            case "basins":
                narrows = 1 - abs(math.sin(math.pi * (x - grid.x0) / (3 * grid.spacing) + 0.35))
                height = abs(y - middle) - 3.6 * lane * (1.05 - narrows**2) + 4 * lumps
            case "coast":
                headlands = 3 * math.sin(x / (7 * grid.scale) + seed) + 4 * lumps
                height = max(
                    grid.y(0) - 4 * grid.scale + 2 * grid.names_beside - y + headlands, 16 * lumps - 7
                )
            case "open":
                height = 30 * lumps - 14.2
        landing = (
            grid.landing_x + 2 * grid.scale - x - abs(y - middle) * (0.5 if shore.shape == "open" else -0.1)
        )
        heights.append(max(min(height, off_route - 1.6), landing))
    return heights


@lru_cache(64)
def _gaps(height: int, *levels: float) -> list[float]:
    """Give the distance from each pixel of a column to the nearest of these levels."""
    return [min(abs(y - level) for level in levels) for y in range(height)]


def _lumps(x: float, y: float) -> float:
    """Give noise that changes smoothly, over about one unit."""
    left, top = math.floor(x), math.floor(y)
    across, down = x - left, y - top
    upper = _corner(left, top) * (1 - across) + _corner(left + 1, top) * across
    lower = _corner(left, top + 1) * (1 - across) + _corner(left + 1, top + 1) * across
    return upper * (1 - down) + lower * down
