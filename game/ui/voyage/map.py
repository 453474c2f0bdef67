"""The widget that shows the map, and reports a click on a stop."""

from dataclasses import dataclass

from textual import events
from textual.message import Message

from game.engine.views import StopView
from game.ui.scene.canvas import Canvas
from game.ui.scene.picture import PictureOf
from game.ui.voyage.drawing import Drawing, Position


class ChartMap(PictureOf[Position]):
    _drawing: Drawing | None = None

    @dataclass
    class Clicked(Message):
        place: StopView

    def paint_shown(self, shown: Position, columns: int, rows: int) -> Canvas:
        self._drawing = Drawing(shown, columns, rows, self.look)
        return self._drawing.paint()

    def on_click(self, event: events.Click) -> None:
        if self._drawing and (stop := self._drawing.stop_at(event.x, event.y)):
            self.post_message(self.Clicked(stop))
