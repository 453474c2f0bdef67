"""Show the pond alone, to leave open in a spare pane of any size."""

from collections.abc import Sequence

from msgspec.structs import replace
from rich.console import Console
from rich.segment import Segment, Segments
from textual.app import ComposeResult
from textual.binding import Binding

from game.engine.views import ResidentView
from game.settings import load_settings, settings_path
from game.sound.cues import POND
from game.sound.orders import Surround
from game.ui.keys import shared
from game.ui.pond.painting import paint_pond, pond_fishes
from game.ui.pond.widget import PondPicture
from game.ui.scene.look import Colours
from game.ui.scene.strips import strips_of
from game.ui.terminal.app import TerminalApp
from game.ui.terminal.detection import chosen_look, detect_look


class PondApp(TerminalApp):
    BINDINGS = [Binding("q", "quit"), shared("back", action="quit"), shared("sound", action="toggle_sound")]

    def __init__(self, residents: Sequence[ResidentView]) -> None:
        super().__init__()
        self._residents = residents

    def compose(self) -> ComposeResult:
        yield PondPicture(self.look, self._residents)

    def surroundings(self) -> Surround:
        return POND

    def on_mount(self) -> None:
        if self.settings_fault:
            self.warn(self.settings_fault)


def print_pond(residents: Sequence[ResidentView]) -> None:
    """Print one frame on standard output. A pipe gets it in plain characters."""
    console = Console()
    settings = load_settings(settings_path())[0]
    look = chosen_look(detect_look(console), settings)
    if not console.is_terminal:
        ascii = settings.ascii or not console.encoding.startswith("utf")
        look = replace(look, colours=Colours.NONE, ascii=ascii)
    rows = max(6, min(console.height - 2, 20))
    canvas = paint_pond(pond_fishes(residents, rows, look), console.width, rows, 0, look)
    console.print(
        Segments(run for strip in strips_of(canvas, look.colours) for run in (*strip, Segment.line()))
    )
