"""Help for the screen that it was asked from."""

from typing import Any

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult

from game.phrase import N_
from game.text.language import say
from game.ui import theme
from game.ui.frames.base import GameScreen
from game.ui.keys import Key, key_name
from game.ui.widgets import Detail, TextLine


class HelpScreen(GameScreen[None]):
    CSS_PATH = "help.tcss"
    KEYS = (Key("down", N_("more")), Key("back", N_("back")))

    def __init__(self, about: GameScreen[Any]) -> None:
        super().__init__()
        self._about = about

    def compose(self) -> ComposeResult:
        yield TextLine(id="heading", classes="bar")
        yield Detail(id="advice")
        yield Detail(id="key-list")
        yield TextLine(id="keys", classes="bar")

    def on_mount(self) -> None:
        self.query_one("#heading", TextLine).show(Text(say("Help"), f"bold {theme.GOLD}"))
        paragraphs = [part for paragraph in self._about.HELP_TEXT for part in ("", say(paragraph))]
        self.query_one("#advice", Detail).show(*paragraphs)
        self.query_one("#key-list", Detail).show("", self._key_list())
        self.query_one("#keys", TextLine).show(self.key_bar(self.KEYS))

    def action_help(self) -> None:
        self.close()

    action_palette = action_help

    def _key_list(self) -> Table:
        table = Table.grid(padding=(0, 1))
        table.add_column(style=theme.KEY, no_wrap=True)
        for key in self._about.keys():  # noqa: SIM118
            if key.key and key.label:
                table.add_row(Text(key_name(key.key)), Text(say(key.label), theme.BRIGHT))
        for action, (label, _) in self.shell.keymap.actions.items():
            table.add_row(Text(" ".join(map(key_name, self.shell.keymap.keys(action)))), Text(say(label)))
        table.add_row("ctrl+c", Text(say("Save and quit")))
        return table
