"""Where each stop lies on a map of a given size, with room kept for its name and its routes."""

import math
from dataclasses import dataclass
from functools import cached_property

from game.engine.state.voyage import LANES

NAME_WIDTH = 10
_PICTURE_WIDTH, _PICTURE_LINES = 7, 2


@dataclass(frozen=True)
class Grid:
    """A chart may be longer than its window. On a low map each name stands beside its picture."""

    columns: int
    lines: int
    rows: int

    @cached_property
    def scale(self) -> int:
        return 2 if self.lines >= 26 and self.columns >= 150 else 1

    @cached_property
    def lane_lines(self) -> int:
        most = 5 if self.scale == 1 else 9
        return max(_PICTURE_LINES, min((self.lines + 1) // LANES, most))

    @cached_property
    def names_beside(self) -> bool:
        return self.lane_lines < _PICTURE_LINES * self.scale + 2

    @cached_property
    def half_picture(self) -> int:
        return _PICTURE_WIDTH * self.scale // 2

    @cached_property
    def clear_of_stop(self) -> int:
        """Count the columns to the right of a stop's middle from which a route may change lane."""
        return (
            self.half_picture + 1 + NAME_WIDTH
            if self.names_beside
            else max(self.half_picture + 1, NAME_WIDTH // 2)
        )

    @cached_property
    def spacing(self) -> int:
        before = self.half_picture if self.names_beside else self.clear_of_stop
        least = self.clear_of_stop + self.lane_lines + before
        return max(least, (self.columns - self.x0 - self.clear_of_stop - 1) // self.rows)

    @cached_property
    def x0(self) -> int:
        """Give the column of row 0, where the boat is moored. The landing is drawn to its left."""
        return self.half_picture + 1 + _PICTURE_WIDTH * self.scale

    @cached_property
    def landing_x(self) -> int:
        return self.half_picture

    @cached_property
    def length(self) -> int:
        return max(self.columns, self.x(self.rows) + self.clear_of_stop + 1)

    def x(self, row: float) -> int:
        return self.x0 + round(row * self.spacing)

    def top(self, lane: int) -> int:
        """Give the first line of a stop's picture."""
        return (self._spare + 1) // 2 + lane * self.lane_lines

    def y(self, lane: int) -> int:
        """Give the middle of a stop's picture, in pixels."""
        return 2 * (self.top(lane) + self.scale)

    def route_line(self, lane: int) -> int:
        return self.top(lane) + (0 if self.names_beside else self.scale)

    def name_line(self, lane: int) -> int:
        return self.top(lane) + (1 if self.names_beside else _PICTURE_LINES * self.scale)

    def line_along(self, start: tuple[int, int], end: tuple[int, int], x: float) -> float:
        """Give the line of the route between two stops, at a column."""
        first, last = self.route_line(start[1]), self.route_line(end[1])
        turned = max(0, min(x - self.x(start[0]) - self.clear_of_stop + 1, abs(last - first)))
        return first + math.copysign(turned, last - first)

    @cached_property
    def _spare(self) -> int:
        stop = _PICTURE_LINES * self.scale + (not self.names_beside)
        return max(0, self.lines - (LANES - 1) * self.lane_lines - stop)
