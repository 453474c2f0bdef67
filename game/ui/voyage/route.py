"""A finished voyage's route, as a strip of the chart's own pictures."""

from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment
from rich.text import Text

from game.content import art
from game.engine.state.voyage import VoyageRecord
from game.ui.scene import Look
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import GOLD, mix, parse
from game.ui.scene.strips import strips_of
from game.ui.voyage.signs import SIGNS
from game.ui.voyage.terrain import mark

_PICTURE = 7


def route_glyphs(record: VoyageRecord) -> Text:
    return Text("─").join(Text(SIGNS[kind].glyph, SIGNS[kind].colour) for kind in record.route)


class Route:
    """A Rich renderable, so that it can take whatever width it is given."""

    def __init__(self, record: VoyageRecord, look: Look) -> None:
        self.record, self.look = record, look

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width, marks = options.max_width, ["landing", *self.record.route]
        if width < (_PICTURE + 1) * len(marks):
            marks = marks[1:]
        if self.look.sketched or not marks or width < _PICTURE * len(marks):
            yield route_glyphs(self.record)
            return
        colours, step = art.scenery(self.record.water), min(13, width // len(marks))
        water = [mix(parse(colours.deeps), parse(colours.shallows), 0.3 - 0.04 * y) for y in range(8)]
        canvas = Canvas([[ink] * width for ink in water])
        first = (width - 1 - step * (len(marks) - 1)) // 2
        for place, name in enumerate(marks):
            if place:
                canvas.bar(first + (place - 1) * step + 5, 4, step - _PICTURE - 2, GOLD, 0.7)
            canvas.centre(mark(name), first + place * step, 4)
        for strip in strips_of(canvas, self.look.colours):
            yield from strip
            yield Segment.line()
