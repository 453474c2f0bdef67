"""The menu behind Esc: every place, beside a picture of where the angler is."""

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical

from game.engine import views
from game.pages.page import Entry
from game.pages.words import named, quiet
from game.phrase import N_, printable
from game.text import amounts
from game.text.language import say
from game.ui import theme
from game.ui.fishing.postcard import postcard
from game.ui.game_menu.commands import CommandListScreen, entries_of, game_commands, place_commands
from game.ui.scene.tableau import Tableau
from game.ui.widgets import Detail, Menu
from game.ui.widgets.drawing import text_of


class GameMenuScreen(CommandListScreen):
    HELP_TEXT = (N_("The world stands still while any menu is open. The game has saved itself."),)

    def heading(self) -> str:
        return say("Paused")

    def compose_body(self) -> ComposeResult:
        yield self.menu
        yield Vertical(Tableau(self.shell.look), Detail(id="standing"), id="view")

    def redraw(self) -> None:
        back, *places = entries_of(place_commands(self.shell))
        gap = Entry("", heading=True)
        self.menu.show([back, gap, *places, gap, *entries_of(game_commands(self.shell))])
        game = self.shell.session.game
        status = views.status(game)
        self.query_one(Tableau).show(*postcard(game))
        purse = Text(amounts.coins(status.coins), theme.GOLD)
        when = (say("day {day}", day=status.day), amounts.clock(status.time_of_day), say(status.weather.name))
        self.query_one("#standing", Detail).show(
            Text.assemble((printable(status.name), f"bold {theme.BRIGHT}"), "  ", purse),
            text_of(quiet(" · ".join((named(status.water), *when)))),
        )

    @on(Menu.Highlighted)
    def _show_highlighted(self, message: Menu.Highlighted) -> None:
        self.query_one("#note", Detail).show(text_of(quiet(message.entry.subject.about)))
