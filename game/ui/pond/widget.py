"""The pond as a widget that swims by itself."""

from collections.abc import Sequence

from textual.geometry import Region
from textual.strip import Strip

from game.engine.views import ResidentView
from game.ui.pond.painting import FRAMES_A_SECOND, PondFish, paint_pond, pond_fishes
from game.ui.scene.canvas import Canvas
from game.ui.scene.look import Colours, Look
from game.ui.scene.picture import Picture


class PondPicture(Picture):
    DEFAULT_CSS = "PondPicture { width: 1fr; height: 1fr; }"

    def __init__(self, look: Look, residents: Sequence[ResidentView] = ()) -> None:
        super().__init__(look)
        self._residents, self._frame = residents, 0
        self._chosen: int | None = None
        self._fishes: dict[int, list[PondFish]] = {}  # by the picture's height

    def on_mount(self) -> None:
        if not self.look.calm:
            self.set_interval(1 / FRAMES_A_SECOND, self._swim)

    def show(self, residents: Sequence[ResidentView], chosen: int | None) -> None:
        if residents != self._residents:
            self._fishes.clear()
        self._residents, self._chosen = residents, chosen
        self.repaint()

    def paint(self, columns: int, rows: int) -> Canvas | None:
        if rows not in self._fishes:
            self._fishes = {rows: pond_fishes(self._residents, rows, self.look)}
        return paint_pond(self._fishes[rows], columns, max(3, rows), self._frame, self.look, self._chosen)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.look.colours is Colours.NONE:
            return super().render_lines(crop)
        # Every cell has its final colours already, so Textual's styling would be wasted work.
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def _swim(self) -> None:
        if self.screen.is_current:
            self._frame += 1
            self.repaint()
