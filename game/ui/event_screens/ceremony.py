"""The night's results: a star comes out for each skill that rose. Any key goes on."""

from collections.abc import Sequence

from rich.align import Align
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual import events as terminal
from textual.app import ComposeResult
from textual.widgets import Static

from game.engine import events
from game.pages import story
from game.text.language import say
from game.ui import theme
from game.ui.frames.base import ModalGameScreen
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import GOLD, WHITE
from game.ui.widgets import pictures
from game.ui.widgets.drawing import text_of

_BEAT = 0.12  # seconds between stars
_ONE_COLUMN = 6  # skills, at the most
_OTHER_ROWS = 6  # the title, the way out and the space round them
_SHORE = 80  # pixels across, for which the night was drawn
_GOLDEN = 0.618  # steps of it never bunch up


class CeremonyScreen(ModalGameScreen[None]):
    CSS_PATH = "event_screens.tcss"

    def __init__(self, happened: Sequence[events.Event]) -> None:
        super().__init__()
        self._happened = happened
        self._risen = [event for event in happened if isinstance(event, events.SkillRose)]
        self._lit = 0
        self._page = Static(id="ceremony", markup=False)

    def compose(self) -> ComposeResult:
        yield self._page

    def on_mount(self) -> None:
        if self.shell.look.calm or not self._risen:
            self._lit = len(self._risen)
        else:
            self._lit = 1
            self.set_interval(_BEAT, self._light_a_star, repeat=len(self._risen))
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    def on_key(self, event: terminal.Key) -> None:
        event.stop()
        self.close()

    def on_click(self) -> None:
        self.close()

    def _light_a_star(self) -> None:
        self._lit += 1
        self._draw()

    def _draw(self) -> None:
        width, height = self.app.size
        skills, news = (
            self._skills(),
            [text_of(one) for one in story.ceremony_news(self._happened, self.shell.keymap.name)],
        )
        spare = height - _OTHER_ROWS - skills.row_count - len(news) - bool(news)
        scale, sky = max(1, width // _SHORE), None
        if 2 * spare >= scale * pictures.ROOM_PIXELS:
            sky = pictures.enlarged(self._sky(-(-width // scale), 2 * spare // scale), scale, width)
        parts: list[RenderableType] = [
            *(pictures.lines_of(sky, self.shell.look) if sky else ()),
            "",
            text_of(story.ceremony_title(self._happened)),
            "",
            skills,
            *(["", *news] if news else ()),
            "",
            Text(say("Any key goes on."), theme.LABEL),
        ]
        self._page.update(Group(*(Align.center(part) if part else part for part in parts)))

    def _sky(self, width: int, height: int) -> Canvas:
        canvas, clear = pictures.room("night", width, height), max(1, height - 10)
        for dust in range(width // 3):
            canvas.dot(
                dust * _GOLDEN % 1 * width, dust * dust * 0.137 % 1 * (clear + 3), WHITE, 0.15 + dust % 3 / 9
            )
        for number in range(min(self._lit, len(self._risen))):
            x = round(width * (0.1 + 0.8 * (number + 0.5) / len(self._risen)))
            y = 1 + round((0.4 + number * _GOLDEN) % 1 * clear)
            canvas.trace([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], GOLD, 0.75)
            canvas.dot(x, y, WHITE)
        return canvas

    def _skills(self) -> Table:
        catalog, wide = self.shell.catalog, len(self._risen) <= _ONE_COLUMN
        rows = []
        for number, rose in enumerate(self._risen):
            cells = [text_of(cell) for cell in story.skill_risen(catalog, rose)[: None if wide else -1]]
            # Rows still to come hold their room, so that nothing shifts.
            rows.append(cells if number < self._lit else [Text(" " * cell.cell_len) for cell in cells])
        table, half = Table.grid(padding=(0, 1)), len(rows) if wide else -(-len(rows) // 2)
        for number, cells in enumerate(rows[:half]):
            table.add_row(*cells, *(cell for beside in rows[half + number :][:1] for cell in beside))
        return table
