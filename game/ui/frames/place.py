"""The frame of every place in a career: the status bar, the tabs, a body, a message and the key bar."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container

from game.engine import events, views
from game.engine.core.command import Command
from game.engine.events import Event
from game.engine.game import Game
from game.session import Session
from game.text.narration import narrate_all
from game.ui import theme
from game.ui.frames.bars import status_bar, tab_strip
from game.ui.frames.base import GameScreen
from game.ui.widgets import TextLine, TextLines, remarks, styled

_MESSAGE_ROWS = 3
# The status bar shows the sky, and a night's skills have a screen of their own.
_SHOWN_ELSEWHERE = (events.WeatherChanged, events.LightChanged, events.SkillRose)


class PlaceScreen(GameScreen[None]):
    """The base of a place's screen. A subclass gives `compose_body`, `redraw`, BINDINGS and HELP_TEXT."""

    @property
    def session(self) -> Session:
        return self.shell.session

    @property
    def game(self) -> Game:
        return self.session.game

    def compose(self) -> ComposeResult:
        self.session.latest = []
        yield TextLine(id="status", classes="bar")
        yield TextLine(id="tabs")
        with Container(id="body"):
            yield from self.compose_body()
        yield TextLines(id="message")
        yield TextLine(id="keys", classes="bar")

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def redraw(self) -> None:
        """Fill the body from the views. It is called on opening, resizing and after each command."""

    def do(self, command: Command) -> list[Event] | None:
        """Do a command and redraw, or return None if it is refused. A wait or a journey closes the screen."""
        happened = self.session.do(command)
        if happened and (
            news := narrate_all([one for one in happened if not isinstance(one, _SHOWN_ELSEWHERE)])
        ):
            self.session.latest = news
        self.update()
        if (lapse := views.lapse(self.game)) and lapse.kind != "row":
            self.close()
        return happened

    def update(self) -> None:
        self.redraw()
        self.redraw_frame()

    def redraw_frame(self) -> None:
        """Redraw the status, the tabs, the message and the keys."""
        shell, width = self.shell, self.app.size.width
        self.query_one("#status", TextLine).show(*status_bar(views.status(self.game), width))
        self.query_one("#tabs", TextLine).show(tab_strip(shell.keymap, shell.open_places, shell.place, width))
        self.query_one("#message", TextLines).show(self.message_rows())
        self.query_one("#keys", TextLine).show(self.key_bar())

    def message_rows(self) -> list[Text]:
        """Wrap the warning and the latest news. A long message takes rows from the body."""
        warning, latest = self.session.warning, self.session.latest
        parts = (styled(warning, theme.BAD) if warning else Text(), remarks(latest))
        words = Text("  ").join(filter(None, parts))
        rows = list(words.wrap(self.app.console, self.app.size.width - 2)) if words else []
        if len(rows) > _MESSAGE_ROWS:
            rows[_MESSAGE_ROWS - 1].append("…")
        return rows[:_MESSAGE_ROWS]

    def on_screen_resume(self) -> None:
        if self.app.screen is self and self.outer_size == self.app.size:  # or else a resize will follow
            self.update()

    def on_resize(self) -> None:
        if self.app.screen is self:
            self.update()
