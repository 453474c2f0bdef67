"""The bench: the crafts at a glance, a page of jobs for each, and the strange mood."""

from collections.abc import Iterator, Sequence

from rich.text import Text
from textual.geometry import Size

from game.engine import events
from game.engine.events import Event
from game.engine.harbour.shanties import NOTES_A_BAR
from game.pages.bench import overview
from game.pages.bench.jobs import Stave
from game.pages.page import Page
from game.phrase import N_
from game.ui import theme
from game.ui.frames.list_detail import ListDetailScreen
from game.ui.scene import Look
from game.ui.widgets.drawing import draw_picture

_STAVE_LINES = 4  # each holds two steps of the scale


class BenchScreen(ListDetailScreen):
    HELP_TEXT = (
        N_(
            "Crafts are never needed, and always help. A job uses salvage or a recent catch, and a higher"
            " rank works faster and better."
        ),
    )
    _song: events.Sang | None = None

    def pages(self) -> Sequence[Page]:
        return overview.pages(self.game, self._song)

    def after(self, happened: list[Event]) -> None:
        for event in happened:
            if isinstance(event, events.Sang):
                self._song = event
                self.redraw()
            elif isinstance(event, events.MoodStruck):
                self.list_detail.go_to("mood")


@draw_picture.register
def _draw_stave(stave: Stave, look: Look, room: Size) -> Iterator[Text]:
    for level in reversed(range(_STAVE_LINES)):
        line = Text()
        for place, note in enumerate(stave.notes):
            if not place % NOTES_A_BAR:
                line.append("│", theme.TRACK)
            line.append(*(("▄▀"[note % 2], theme.GOLD) if note // 2 == level else ("─", theme.TRACK)))
        yield line.append("│", theme.TRACK)
