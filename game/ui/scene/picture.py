"""A widget for a picture that is painted whole, when what it shows or its size has changed."""

from typing import Generic, TypeVar

from textual.strip import Strip
from textual.widget import Widget

from game.ui.scene.canvas import Canvas
from game.ui.scene.look import Look
from game.ui.scene.strips import strips_of

Shown = TypeVar("Shown")


class Picture(Widget):
    ALLOW_SELECT = False

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self._strips: list[Strip] = []

    def paint(self, columns: int, rows: int) -> Canvas | None:
        """Paint the picture, or return None while there is nothing to show."""
        raise NotImplementedError

    def repaint(self) -> None:
        if self.size.area and (canvas := self.paint(*self.size)):
            self._strips = strips_of(canvas, self.look.colours)
            self.refresh()

    def on_resize(self) -> None:
        self.repaint()

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width, self.rich_style)


class PictureOf(Picture, Generic[Shown]):
    """A picture of one value, which is painted again when it is shown another."""

    _shown: Shown | None = None

    def paint_shown(self, shown: Shown, columns: int, rows: int) -> Canvas:
        raise NotImplementedError

    def show(self, shown: Shown) -> None:
        if shown != self._shown:
            self._shown = shown
            self.repaint()

    def paint(self, columns: int, rows: int) -> Canvas | None:
        return self.paint_shown(self._shown, columns, rows) if self._shown else None
