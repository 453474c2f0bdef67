"""The frame of every menu in a career."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container

from game.engine import events, views
from game.engine.command import Command
from game.engine.events import Event
from game.engine.game import Game
from game.session import Session
from game.text.narration import narrate_all
from game.ui import palette
from game.ui.screens.base import KeyedScreen
from game.ui.widgets import Menu, TextLine, remarks, styled
from game.ui.widgets.bars import PLACES, status_bar, tab_strip

# The status bar shows these, and the one row for messages is needed for what the command did.
_SKY = (events.WeatherChanged, events.LightChanged)


class MenuScreen(KeyedScreen[None]):
    """Give it `compose_body` and `redraw`, and KEYS and HELP_TEXT. The body has 19 rows at the least."""

    PLACE: ClassVar[str] = ""  # its tab; by default, the name of its module

    @property
    def session(self) -> Session:
        return self.shell.session

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def place(self) -> str:
        return self.PLACE or type(self).__module__.rpartition(".")[2]

    def compose(self) -> ComposeResult:
        self.session.latest = []
        yield TextLine(id="status", classes="bar")
        yield TextLine(id="tabs")
        with Container(id="body"):
            yield from self.compose_body()
        yield TextLine(id="message")
        yield TextLine(id="keys", classes="bar")

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def redraw(self) -> None:
        """Fill the body from the views. It is called on opening, resizing and after each command."""

    def do(self, command: Command) -> list[Event] | None:
        """None if it is refused. A wait or a journey closes the menu, to be watched from the water."""
        happened = self.session.do(command)
        if happened and (news := narrate_all([one for one in happened if not isinstance(one, _SKY)])):
            self.session.latest = news
        self.update()
        if (lapse := views.lapse(self.game)) and lapse.kind != "row":
            self.close()
        return happened

    def update(self) -> None:
        self.redraw()
        self.redraw_frame()

    def redraw_frame(self) -> None:
        """The status, the tabs, the message and the keys."""
        session, width = self.session, self.app.size.width
        self.query_one("#status", TextLine).show(*status_bar(views.status(self.game), width))
        self.query_one("#tabs", TextLine).show(tab_strip(self.shell.keymap, self.place, width))
        warning = styled(session.warning, palette.BAD) + "  " if session.warning else Text()
        self.query_one("#message", TextLine).show(warning + remarks(session.latest))
        self.query_one("#keys", TextLine).show(self.key_bar())

    def on_screen_resume(self) -> None:
        if self.app.screen is self:
            self.update()

    def on_resize(self) -> None:
        if self.app.screen is self:
            self.update()

    def perform(self, action: str) -> bool:
        if super().perform(action):
            return True
        if action == self.place:
            self.close()
        elif action in PLACES and self.app.screen is self:
            self.shell.open_place(action)
        return action in PLACES

    def action_confirm(self) -> None:
        """For a click on the key bar: the list takes the key itself."""
        if isinstance(self.focused, Menu):
            self.focused.choose()
