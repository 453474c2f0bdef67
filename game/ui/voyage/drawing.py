"""Paint a voyage on its terrain: the water's rule, routes, fog, stops and the boat."""

import math
from dataclasses import dataclass
from itertools import pairwise

from rich.cells import cell_len

from game.engine import views
from game.engine.views import StopView
from game.engine.voyage.stops import STOPS
from game.pages.voyage import ways
from game.ui.scene import Look
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import FOAM, GOLD, WHITE, mix, parse
from game.ui.scene.noise import noise
from game.ui.scene.particles import label
from game.ui.scene.sprites import Sprite
from game.ui.voyage.grid import NAME_WIDTH, Grid
from game.ui.voyage.terrain import chart_art, mark, terrain

_INK, _FADED, _ROUTE, _WAKE, _SAND = 0x0C1420, 0x9AA8B4, 0xB4D4DC, 0xE0C070, 0xC8B47C
_MIST = {False: 0x8C9AA8, True: 0x343C54}  # by night


@dataclass(frozen=True)
class Position:
    """What the map shows."""

    chart: views.ChartView
    scenery: str
    rowed: float = 1  # the share of the present leg
    heading: int | None = None  # the lane of the way under the cursor
    pan: int = 0  # rows that the player has scrolled by


class Drawing:
    def __init__(self, position: Position, columns: int, lines: int, look: Look) -> None:
        self.position, self.chart, self.look = position, position.chart, look
        self.grid = grid = Grid(columns, lines, self.chart.rows)
        self.stops = {(stop.row, stop.lane): stop for stop in self.chart.stops}
        self.path = [stop for stop in self.chart.stops if stop.visited]
        self.ahead = self._reachable([self.path[-1]])
        heading = position.heading
        self.chosen = None if heading is None else self.stops[self.chart.row + 1, heading]
        along = self.chart.row - (0 if look.calm else 1 - position.rowed) + position.pan
        astern = (
            grid.half_picture + 1 + (not grid.names_beside) + grid.spacing * (columns >= 6 * grid.spacing)
        )
        astern += 0 if grid.names_beside else grid.x0 - grid.half_picture
        ashore = max(0, 1 - along) * (grid.x0 - grid.half_picture - 1)  # keeps the landing in the window
        self.left = max(0, min(round(grid.x(along) - astern - ashore), grid.length - columns))
        seen = max(stop.row for stop in self.chart.stops[:-1] if stop.kind)
        edge = grid.x(seen) + grid.clear_of_stop + 2 - self.left
        self.horizon = edge if seen < self.chart.rows - 1 else columns  # where the fog begins

    def paint(self) -> Canvas:
        grid = self.grid
        if self.look.sketched:
            canvas = Canvas([[_INK] * grid.columns for _ in range(2 * grid.lines)])
        else:
            legs = tuple((place, (place[0] + 1, to)) for place, one in self.stops.items() for to in one.links)
            whole = terrain(self.position.scenery, grid, legs, self.chart.night)
            canvas = Canvas([row[self.left : self.left + grid.columns] for row in whole.pixels])
            for stop in filter(self._in_window, self.chart.stops):
                self._tint(canvas, stop)
        self._routes(canvas)
        self._fog(canvas)
        for stop in filter(self._in_window, self.chart.stops):
            self._stop(canvas, stop)
        self._boat(canvas)
        return canvas

    def stop_at(self, x: int, line: int) -> StopView | None:
        grid = self.grid
        for stop in self.chart.stops:
            across = -grid.half_picture - 1 <= x - self._x(stop) < grid.clear_of_stop
            if across and grid.top(stop.lane) <= line <= grid.name_line(stop.lane):
                return stop
        return None

    def _reachable(self, frontier: list[StopView]) -> list[StopView]:
        onward = {(stop.row + 1, lane) for stop in frontier for lane in stop.links}
        return frontier + self._reachable([self.stops[place] for place in onward]) if onward else frontier

    def _x(self, stop: StopView) -> int:
        return self.grid.x(stop.row) - self.left

    def _in_window(self, stop: StopView) -> bool:
        return -self.grid.clear_of_stop < self._x(stop) < self.grid.columns + self.grid.half_picture

    def _tint(self, canvas: Canvas, stop: StopView) -> None:
        """Colour the water round a stop that the water's rule marks."""
        grid, rule = self.grid, self.chart.water_rule
        if not (rule and stop.marked and stop in self.ahead):
            return
        tint = _SAND if stop.closed else parse(chart_art().tints.get(rule.id, "#ffffff"))
        x = self._x(stop) + (NAME_WIDTH // 2 if grid.names_beside else 0)
        wide, tall = (9 if grid.names_beside else 6 * grid.scale), min(grid.lane_lines, 3 * grid.scale + 1)
        for down in range(-tall, tall):
            half = wide * math.sqrt(1 - ((down + 0.5) / tall) ** 2) - 2 * noise(stop.row, down)
            alpha = 0.65 if stop.closed else 0.3 + 0.1 * (down % 2)
            canvas.bar(x - half, grid.y(stop.lane) + down, 2 * half, tint, alpha)

    def _routes(self, canvas: Canvas) -> None:
        for start, end in pairwise(self.path):
            self._leg(canvas, start, end, _WAKE, "·")
        for start in self.ahead:
            for lane in start.links:
                self._leg(canvas, start, self.stops[start.row + 1, lane], _ROUTE, "─")
        if self.chosen:
            self._leg(canvas, self.path[-1], self.chosen, GOLD, "═")

    def _leg(self, canvas: Canvas, start: StopView, end: StopView, ink: int, level: str) -> None:
        """Draw a route, changing lane between the names, where nothing can hide which way it leads."""
        grid, ends = self.grid, ((start.row, start.lane), (end.row, end.lane))
        first, last = grid.route_line(start.lane), grid.route_line(end.lane)
        slant = "·" if level == "·" else "╲" if last > first else "╱"
        clear = grid.half_picture + 1
        for x in range(self._x(start) + clear, min(self._x(end) - clear + 1, self.horizon)):
            line = round(grid.line_along(*ends, x + self.left))
            canvas.write(x, line, level if line in (first, last) else slant, ink)

    def _fog(self, canvas: Canvas) -> None:
        if self.horizon >= canvas.width:
            return
        mist = _MIST[self.chart.night]
        for y, row in enumerate(canvas.pixels):
            start = self.horizon + round(1.6 * math.sin(y * 0.8) + math.sin(y * 0.31))
            for x in range(max(0, start), canvas.width):
                wisp = noise((x + self.left + 3 * y) // 7, y)
                if not self.look.sketched:
                    row[x] = mix(row[x], mist, min(0.5 + 0.07 * (wisp < 0.3), 0.12 * (x - start + 1)))
                elif y % 2 and x > self.horizon + 1 and wisp < 0.3:
                    canvas.write(x, y // 2, ":", mist)

    def _stop(self, canvas: Canvas, stop: StopView) -> None:
        grid = self.grid
        x = self._x(stop) if stop.row else grid.landing_x - self.left
        if stop.kind is None:
            canvas.write(x, grid.route_line(stop.lane), "?", WHITE)
            return
        live, sign = stop in self.ahead, STOPS[stop.kind]
        moored = stop.here and stop.row and self.position.rowed >= 1
        if self.look.sketched:
            sketch = f"({sign.glyph if stop.row else 'H'})"
            canvas.write(x - 1, grid.route_line(stop.lane), sketch, parse(sign.colour))
        elif not moored:
            picture = mark(
                stop.ground.id if stop.ground else stop.kind if stop.row else "landing", grid.scale
            )
            bright = (live and not stop.closed) or not stop.row
            _lay(
                canvas, picture, x, grid.y(stop.lane), 1 if bright else 0.55 if live or stop.visited else 0.3
            )
        if stop.row and (live or stop.visited):
            self._name(canvas, stop, parse(sign.colour) if live and not stop.closed else _FADED)
        if stop.marked and live and (rule := self.chart.water_rule):
            at, line = x + grid.half_picture + 1, grid.route_line(stop.lane)
            label(canvas, at, line, "×" if stop.closed else rule.glyph, GOLD, _INK, 0.85)

    def _name(self, canvas: Canvas, stop: StopView, ink: int) -> None:
        grid, name = self.grid, ways.map_name(stop)
        width, line = cell_len(name), grid.name_line(stop.lane)
        start = self._x(stop) + (grid.half_picture + 1 if grid.names_beside else -(width // 2))
        if stop is self.chosen and not self.look.sketched:
            label(canvas, start, line, name, _INK, GOLD, 1)
        elif 0 <= start <= canvas.width - width:
            label(canvas, start, line, name, ink, _INK, 0.6)

    def _boat(self, canvas: Canvas) -> None:
        grid, rowed = self.grid, self.position.rowed
        start, end = self.path[max(0, len(self.path) - 2)], self.path[-1]
        left, reached = grid.x(start.row), grid.x(end.row)
        x = round(left + (reached - left) * rowed)
        line = grid.line_along((start.row, start.lane), (end.row, end.lane), x)
        if self.look.sketched:
            canvas.write(x - self.left - 1, round(line), "\\@/", GOLD)
            return
        y = round(2 * line) + (2 if grid.names_beside else 0)
        if rowed < 1:
            canvas.bar(x - self.left - 6 * grid.scale, y + grid.scale, 4 * grid.scale, FOAM, 0.6)
        _lay(canvas, mark("boat", grid.scale), x - self.left, y)


def _lay(canvas: Canvas, picture: Sprite, x: int, y: int, alpha: float = 1) -> None:
    """Paint a picture, first rubbing out any stroke of a route that would show through it."""
    left, top = x - picture.width // 2, y - picture.height // 2
    for across, down, run in picture.spans:
        for column in range(left + across, left + across + len(run)):
            canvas.glyphs.get((top + down) // 2, {}).pop(column, None)
    canvas.blit(picture, left, top, alpha)
