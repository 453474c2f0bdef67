"""The map as a widget."""

from dataclasses import dataclass

from textual import events
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from game.engine.views import StopView
from game.ui.chart.drawing import Drawing, Position
from game.ui.scene import Look
from game.ui.scene.strips import strips_of


class ChartMap(Widget):
    ALLOW_SELECT = False

    @dataclass
    class Clicked(Message):
        place: StopView

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._position: Position | None = None
        self._drawing: Drawing | None = None
        self._strips: list[Strip] = []

    def show(self, position: Position) -> None:
        self._position = position
        if self.size.area:
            self._drawing = Drawing(position, self.size.width, self.size.height, self._look)
            self._strips = strips_of(self._drawing.paint(), self._look.colours)
            self.refresh()

    def on_resize(self) -> None:
        if self._position:
            self.show(self._position)

    def on_click(self, event: events.Click) -> None:
        if self._drawing and (stop := self._drawing.stop_at(event.x, event.y)):
            self.post_message(self.Clicked(stop))

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width)
