"""Help for the screen that it was asked from."""

from typing import Any

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult

from game.phrase import N_
from game.text.language import say
from game.ui import theme
from game.ui.frames.base import GameScreen, ModalGameScreen
from game.ui.keys import key_name, shared
from game.ui.widgets import Detail, TextLine


class HelpScreen(ModalGameScreen[None]):
    CSS_PATH = "help.tcss"
    BINDINGS = [shared("down", N_("more")), shared("back", N_("back"))]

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
        self.query_one("#keys", TextLine).show(self.key_bar(usual=False))

    def action_help(self) -> None:
        self.close()

    action_palette = action_help

    def _key_list(self) -> Table:
        table = Table.grid(padding=(0, 1))
        table.add_column(style=theme.KEY, no_wrap=True)
        keymap = self.shell.keymap
        for binding in self._about.own_bindings():
            if label := self._about.label_of(binding):
                table.add_row(Text(key_name(binding.key)), Text(label, theme.BRIGHT))
        for action, binding in keymap.bindings.items():
            table.add_row(Text(" ".join(map(key_name, keymap.keys(action)))), Text(say(binding.description)))
        table.add_row("ctrl+c", Text(say(self.shell.quit_label)))
        return table
