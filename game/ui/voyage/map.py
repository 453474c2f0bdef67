"""The widget that shows the map, and reports a click on a stop."""

from dataclasses import dataclass

from textual import events
from textual.message import Message

from game.engine.views import StopView
from game.ui.scene import Look
from game.ui.scene.canvas import Canvas
from game.ui.scene.picture import Picture
from game.ui.voyage.drawing import Drawing, Position


class ChartMap(Picture):
    @dataclass
    class Clicked(Message):
        place: StopView

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self._position: Position | None = None
        self._drawing: Drawing | None = None

    def show(self, position: Position) -> None:
        self._position = position
        self.repaint()

    def paint(self, columns: int, rows: int) -> Canvas | None:
        if not self._position:
            return None
        self._drawing = Drawing(self._position, columns, rows, self.look)
        return self._drawing.paint()

    def on_click(self, event: events.Click) -> None:
        if self._drawing and (stop := self._drawing.stop_at(event.x, event.y)):
            self.post_message(self.Clicked(stop))
