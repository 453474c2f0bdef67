"""Paints a voyage on its terrain: routes, stops, fog and the boat."""

import math
from dataclasses import dataclass

from rich.cells import cell_len

from game.engine import views
from game.engine.views import StopView
from game.text.language import say
from game.ui.chart.signs import SIGNS, short_name
from game.ui.chart.terrain import Grid, mark, terrain
from game.ui.scene import Look
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import FOAM, GOLD, WHITE, mix, parse
from game.ui.scene.noise import noise

_INK, _FADED = 0x0C1420, 0x9AA8B4
_MIST = {False: 0x8C9AA8, True: 0x343C54}  # by night
_MOORING = 0.46  # of a leg: the boat lies this far short of a stop, so that both show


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
        chosen = self.stops.get((self.chart.row + 1, -1 if position.heading is None else position.heading))
        self.chosen = chosen
        along = self.chart.row - (0 if look.calm else 1 - position.rowed) + position.pan
        self.left = max(0, min(grid.x(along) - grid.spacing, grid.length - columns))

    def paint(self) -> Canvas:
        grid = self.grid
        # The links never change, unlike the kinds that the fog gives up, so they can seed the shores.
        seed = sum(index * sum(stop.links) for index, stop in enumerate(self.chart.stops)) % 997
        if self.look.sketched:
            canvas = Canvas([[_INK] * grid.columns for _ in range(2 * grid.lines)])
        else:
            whole = terrain(self.position.scenery, grid, seed, self.chart.night)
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

    def _reachable(self, frontier: list[StopView]) -> list[StopView]:
        onward = {(stop.row + 1, lane) for stop in frontier for lane in stop.links}
        return frontier + self._reachable([self.stops[place] for place in onward]) if onward else frontier

    def _place(self, stop: StopView) -> tuple[int, int]:
        x = self.grid.x(stop.row) - self.left
        if stop.kind == "lair":  # it stays in sight at the edge, however far off it is
            x = min(x, self.grid.columns - 5 * self.grid.scale)
        return x, self.grid.y(stop.lane)

    def _point(self, start: StopView, end: StopView, share: float) -> tuple[int, int]:
        turn = min(1, max(0, (share - 0.2) / 0.6))
        lane = start.lane + (end.lane - start.lane) * (1 - math.cos(turn * math.pi)) / 2
        return self.grid.x(start.row + share) - self.left, self.grid.y(lane)

    def _routes(self, canvas: Canvas) -> None:
        legs = [
            (start, self.stops[start.row + 1, lane]) for start in self.chart.stops for lane in start.links
        ]
        for start, end in legs:
            if start in self.ahead:
                self._leg(canvas, start, end, FOAM, 0.5, "-")
            elif start.visited and end.visited:
                self._leg(canvas, start, end, GOLD, 0.4, "=")
        if self.chosen:
            self._leg(canvas, self.path[-1], self.chosen, GOLD, 1, ">")

    def _leg(self, canvas: Canvas, start: StopView, end: StopView, ink: int, alpha: float, pen: str) -> None:
        steps, clear = 3 * self.grid.spacing, 4 * self.grid.scale / self.grid.spacing
        shares = [step / steps for step in range(steps) if clear <= step / steps <= 1 - clear]
        for x, y in dict.fromkeys(self._point(start, end, share) for share in shares):
            if self.look.sketched:
                slant = "\\" if end.lane > start.lane else "/"
                level = pen != "-" or y in (self.grid.y(start.lane), self.grid.y(end.lane))
                canvas.write(x, y // 2, pen if level else slant, ink)
            else:
                canvas.dot(x, y, ink, alpha)

    def _fog(self, canvas: Canvas) -> None:
        hidden = [stop.row for stop in self.chart.stops if stop.kind is None]
        if not hidden:
            return
        edge, mist = self.grid.x(min(hidden) - 0.55) - self.left, _MIST[self.chart.night]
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
        if stop.kind != "lair" and (x > lair - 9 or x < -3):
            return
        if stop.kind is None:
            canvas.write(x, y // 2, "?", WHITE)
            return
        live, sign = stop in self.ahead, SIGNS[stop.kind]
        name = say("Home") if not stop.row else f"{sign.glyph} {short_name(stop.kind)}"
        if self.look.sketched:
            canvas.write(x - 1, y // 2, f"({sign.glyph if stop.row else 'H'})", parse(sign.colour))
        else:
            picture = mark(stop.kind if stop.row else "landing", self.grid.scale)
            canvas.centre(picture, x, y, 1 if live or not stop.row else 0.55 if stop.visited else 0.2)
        if live or stop.visited:
            ink = parse(sign.colour) if live else _FADED
            self._label(canvas, x, self.grid.name_line(stop.lane), name, ink, stop is self.chosen)
        if stop.kind == "lair" and x < self.grid.x(stop.row) - self.left:
            away = say("{rows} on", rows=stop.row - self.chart.row)
            self._label(canvas, x, self.grid.name_line(stop.lane) + 1, away, _FADED)

    def _label(self, canvas: Canvas, x: int, line: int, text: str, ink: int, chosen: bool = False) -> None:
        width = cell_len(text)
        start = max(0, min(x - width // 2, canvas.width - width))
        if chosen and not self.look.sketched:
            ink, paper, alpha = _INK, GOLD, 1.0
        else:
            paper, alpha = _INK, 0.62
        for y in (2 * line, 2 * line + 1):
            canvas.bar(start - 1, y, width + 2, paper, alpha)
        canvas.write(start, line, text, ink)

    def _boat(self, canvas: Canvas) -> None:
        mooring = min(_MOORING, 6 * self.grid.scale / self.grid.spacing)
        row, rowed = self.chart.row, self.position.rowed
        along = max(mooring, row - mooring - (1 - rowed)) if row else mooring
        if row:
            start = min(int(along), row - 1)
            x, y = self._point(self.path[start], self.path[start + 1], along - start)
            # It ties up level with the stop, whichever lane it came from.
            y += round((self.grid.y(self.path[-1].lane) - y) * rowed**4)
            if start < row - 1:
                y = self.grid.y(self.path[row - 1].lane)
        else:
            x, y = self.grid.x(along) - self.left, self.grid.y(self.path[0].lane)
        if self.look.sketched:
            canvas.write(x - 1, y // 2, "\\@/", GOLD)
            return
        if rowed < 1:
            canvas.bar(x - 6 * self.grid.scale, y + self.grid.scale, 4 * self.grid.scale, FOAM, 0.6)
        canvas.centre(mark("boat", self.grid.scale), x, y)
