"""The pond alone, to leave open in a spare pane of any size."""

from collections.abc import Sequence

from msgspec.structs import replace
from rich.console import Console
from rich.segment import Segment, Segments
from textual.app import App, ComposeResult
from textual.binding import Binding

from game.engine.views import ResidentView
from game.ui.pond.painting import paint_pond, swimmers
from game.ui.pond.widget import PondPicture
from game.ui.scene.look import Colours
from game.ui.scene.strips import strips_of
from game.ui.terminal.detection import detect_look


class PondApp(App[None]):
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [Binding("ctrl+c,q,escape", "quit", priority=True)]

    def __init__(self, residents: Sequence[ResidentView]) -> None:
        super().__init__()
        self._residents = residents

    def compose(self) -> ComposeResult:
        yield PondPicture(detect_look(self.console), self._residents)


def print_pond(residents: Sequence[ResidentView]) -> None:
    """One frame on standard output. A pipe gets it in plain characters."""
    console = Console()
    look = detect_look(console)
    if not console.is_terminal:
        look = replace(look, colours=Colours.NONE, ascii=not console.encoding.startswith("utf"))
    rows = max(6, min(console.height - 2, 20))
    canvas = paint_pond(swimmers(residents, rows, look), console.width, rows, 0, look)
    console.print(
        Segments(run for strip in strips_of(canvas, look.colours) for run in (*strip, Segment.line()))
    )
