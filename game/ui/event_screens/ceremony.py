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
from game.phrase import Phrase
from game.text.language import say
from game.ui import theme
from game.ui.frames.base import ModalGameScreen
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import GOLD, WHITE
from game.ui.widgets import notes, pictures, styled

_BEAT = 0.12  # seconds between stars
_ONE_COLUMN = 6  # skills, at the most
_OTHER_ROWS = 6  # the title, the way out and the space round them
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
        skills, news = self._skills(), self._news()
        spare = min(12, height - _OTHER_ROWS - skills.row_count - len(news) - bool(news))
        sky = self._sky(width, 2 * spare) if 2 * spare >= pictures.ROOM_PIXELS else None
        slept = any(isinstance(event, events.Slept) for event in self._happened)
        title = say("You wake knowing a little more.") if slept else say("It has had time to sink in.")
        parts: list[RenderableType] = [
            *(pictures.lines_of(sky, self.shell.look) if sky else ()),
            "",
            Text(title, f"bold {theme.GOLD}"),
            "",
            skills,
            *(["", *news] if news else ()),
            "",
            notes.quiet(say("Any key goes on.")),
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
            cells = [
                Text("▲", theme.GOLD),
                Text(notes.named(rose.skill), catalog.professions[rose.skill.group].colour),
                notes.quiet(f"{rose.value - 1:>3} →"),
                Text(f"{rose.value:<4}", f"bold {theme.BRIGHT}"),
            ]
            if wide:
                cells.append(notes.quiet(say(rose.skill.does)))
            # Rows still to come hold their room, so that nothing shifts.
            rows.append(cells if number < self._lit else [Text(" " * cell.cell_len) for cell in cells])
        table, half = Table.grid(padding=(0, 1)), len(rows) if wide else -(-len(rows) // 2)
        for number, cells in enumerate(rows[:half]):
            table.add_row(*cells, *(cell for beside in rows[half + number :][:1] for cell in beside))
        return table

    def _news(self) -> list[Text]:
        news = []
        if levels := [event for event in self._happened if isinstance(event, events.LevelReached)]:
            reached = Phrase(
                "Level {level}! {points} attribute {points:point|points} to spend: press {key} on the water.",
                level=levels[-1].level,
                points=sum(level.points for level in levels),
                key=self.shell.keymap.name("angler"),
            )
            news.append(styled(reached, theme.GOLD))
        for event in self._happened:
            if isinstance(event, events.ProfessionChanged):
                called = Phrase("People have begun to call you {profession}.", profession=event.profession)
                news.append(styled(called, profession=event.profession.colour))
        return news
