"""Paints a voyage on its terrain: routes, stops, fog and the boat."""

import math
from dataclasses import dataclass
from itertools import pairwise

from rich.cells import cell_len

from game.engine import views
from game.engine.state.voyage import LANES
from game.engine.views import StopView
from game.engine.voyage.stops import STOPS
from game.pages.voyage.boat import short_name
from game.text.language import say
from game.ui.scene import Look
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import FOAM, GOLD, WHITE, mix, parse
from game.ui.scene.noise import noise
from game.ui.scene.sprites import Sprite
from game.ui.voyage.terrain import Gaps, Grid, mark, terrain

_INK, _FADED, _ROUTE, _WAKE = 0x0C1420, 0x9AA8B4, 0xB4D4DC, 0xE0C070
_MIST = {False: 0x8C9AA8, True: 0x343C54}  # by night
_MOORING = 6  # columns: the boat lies this far short of a stop, so that both show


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
        astern = max(9 * grid.scale, (columns - 5 * grid.spacing) // 2)
        self.left = max(0, min(grid.x(along) - astern, grid.length - columns))
        hidden = [stop.row for stop in self.chart.stops if stop.kind is None]
        self.horizon = grid.x(min(hidden) - 0.4) - self.left if hidden else columns  # where the fog begins
        lair = self.chart.stops[-1]
        # A lair held at the edge is further off than it looks, so no route may seem to reach it.
        held = self._place(lair)[0] < grid.x(lair.row) - self.left
        self._routes_end = min(self.horizon, columns - 11 * grid.scale if held else columns)

    def paint(self) -> Canvas:
        grid = self.grid
        if self.look.sketched:
            canvas = Canvas([[_INK] * grid.columns for _ in range(2 * grid.lines)])
        else:
            whole = terrain(self.position.scenery, grid, self._gaps(), self.chart.night)
            canvas = Canvas([row[self.left : self.left + grid.columns] for row in whole.pixels])
        self._routes(canvas)
        self._fog(canvas)
        for stop in self.chart.stops:
            self._stop(canvas, stop)
        self._boat(canvas)
        return canvas

    def stop_at(self, x: int, line: int) -> StopView | None:
        for stop in self.chart.stops:
            across, down = self._place(stop)
            if abs(x - across) <= 5 * self.grid.scale and abs(line - down // 2) <= self.grid.scale:
                return stop
        return None

    def _gaps(self) -> Gaps:
        return tuple(
            (row, lane)
            for row in range(1, self.chart.rows - 1)
            for lane in range(LANES - 1)
            if lane + 1 not in self.stops[row, lane].links and lane not in self.stops[row, lane + 1].links
        )

    def _reachable(self, frontier: list[StopView]) -> list[StopView]:
        onward = {(stop.row + 1, lane) for stop in frontier for lane in stop.links}
        return frontier + self._reachable([self.stops[place] for place in onward]) if onward else frontier

    def _place(self, stop: StopView) -> tuple[int, int]:
        x = self.grid.x(stop.row) - self.left
        if not stop.row:  # ashore, to leave the boat its berth
            x -= 5 * self.grid.scale
        if stop.kind == "lair":  # it stays in sight at the edge, however far off it is
            x = min(x, self.grid.columns - 5 * self.grid.scale)
        return x, self.grid.y(stop.lane)

    def _routes(self, canvas: Canvas) -> None:
        for start, end in pairwise(self.path):
            self._leg(canvas, start, end, _WAKE, "·")
        for start in self.ahead:
            for lane in start.links:
                self._leg(canvas, start, self.stops[start.row + 1, lane], _ROUTE, "─")
        if self.chosen:
            self._leg(canvas, self.path[-1], self.chosen, GOLD, "═")

    def _leg(self, canvas: Canvas, start: StopView, end: StopView, ink: int, level: str) -> None:
        """In thin strokes, changing lane between the names, where nothing can hide which way it leads."""
        left, right = (self.grid.x(stop.row) - self.left for stop in (start, end))
        first, last = (self.grid.y(stop.lane) // 2 for stop in (start, end))
        turn, drop = (left + right + 1 - abs(last - first)) // 2, 1 if last > first else -1
        slant = "·" if level == "·" else "╲" if last > first else "╱"
        for x in range(left + 4 * self.grid.scale, min(right - 4 * self.grid.scale + 1, self._routes_end)):
            turned = max(0, min(x - turn, abs(last - first)))
            canvas.write(x, first + drop * turned, slant if 0 < turned < abs(last - first) else level, ink)

    def _fog(self, canvas: Canvas) -> None:
        if self.horizon >= canvas.width:
            return
        edge, mist = self.horizon - 2, _MIST[self.chart.night]
        for y, row in enumerate(canvas.pixels):
            start = edge + round(1.6 * math.sin(y * 0.8) + math.sin(y * 0.31))
            for x in range(max(0, start), canvas.width):
                wisp = noise((x + self.left + 3 * y) // 7, y)
                if not self.look.sketched:
                    row[x] = mix(row[x], mist, min(0.72 + 0.07 * (wisp < 0.3), 0.18 * (x - start + 1)))
                elif y % 2 and x > start + 1:
                    canvas.write(x, y // 2, ":" if wisp < 0.3 else " ", mist)

    def _stop(self, canvas: Canvas, stop: StopView) -> None:
        x, y = self._place(stop)
        lair = self._place(self.chart.stops[-1])[0]
        if stop.kind != "lair" and (x > lair - 9 or x < 0):
            return
        if stop.kind is None:
            canvas.write(x, y // 2, "?", WHITE)
            return
        live, sign = stop in self.ahead, STOPS[stop.kind]
        name = say("Home") if not stop.row else short_name(stop.kind)
        if self.look.sketched:
            canvas.write(x - 1, y // 2, f"({sign.glyph if stop.row else 'H'})", parse(sign.colour))
        else:
            picture = mark(stop.kind if stop.row else "landing", self.grid.scale)
            _lay(canvas, picture, x, y, 1 if live or not stop.row else 0.55 if stop.visited else 0.3)
        if live or stop.visited:
            ink = parse(sign.colour) if live else _FADED
            self._label(canvas, x, self.grid.name_line(stop.lane), name, ink, stop is self.chosen)
        if stop.kind == "lair" and x < self.grid.x(stop.row) - self.left:
            away = say("{rows} away", rows=stop.row - self.chart.row)
            self._label(canvas, x, self.grid.name_line(stop.lane) + 1, away, FOAM)

    def _label(self, canvas: Canvas, x: int, line: int, text: str, ink: int, chosen: bool = False) -> None:
        width = cell_len(text)
        start = max(0, min(x - width // 2, canvas.width - width))
        if chosen and not self.look.sketched:
            ink, paper, alpha = _INK, GOLD, 1.0
        else:
            paper, alpha = _INK, 0.4
        for y in (2 * line, 2 * line + 1):
            canvas.bar(start, y, width, paper, alpha)
        canvas.write(start, line, text, ink)

    def _boat(self, canvas: Canvas) -> None:
        mooring = _MOORING * self.grid.scale / self.grid.spacing
        start, end, rowed = self.path[max(0, len(self.path) - 2)], self.path[-1], self.position.rowed
        left, reached = (max(0.1, stop.row - mooring) for stop in (start, end))
        x = self.grid.x(left + (reached - left) * rowed) - self.left
        y = self.grid.y(start.lane + (end.lane - start.lane) * rowed**2)
        if self.look.sketched:
            canvas.write(x - 1, y // 2, "\\@/", GOLD)
            return
        if rowed < 1:
            canvas.bar(x - 6 * self.grid.scale, y + self.grid.scale, 4 * self.grid.scale, FOAM, 0.6)
        _lay(canvas, mark("boat", self.grid.scale), x, y)


def _lay(canvas: Canvas, picture: Sprite, x: int, y: int, alpha: float = 1) -> None:
    """A stroke of a route would show through a picture, so it is rubbed out first."""
    left, top = x - picture.width // 2, y - picture.height // 2
    for across, down, run in picture.spans:
        for column in range(left + across, left + across + len(run)):
            canvas.glyphs.get((top + down) // 2, {}).pop(column, None)
    canvas.blit(picture, left, top, alpha)
