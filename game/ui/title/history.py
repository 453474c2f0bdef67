"""The lent runs played here, and the page of all boons."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Size

from game.engine import views
from game.engine.game import Game
from game.pages.journal import boons, history
from game.pages.page import Page
from game.phrase import N_
from game.text.language import say
from game.ui.frames.dialogs import DialogScreen
from game.ui.keys import shared
from game.ui.voyage import card, pictures  # noqa: F401  (they draw these pages' pictures)
from game.ui.widgets import Detail, Menu, Pager
from game.ui.widgets.drawing import drawn


def _boons_page(past: Game) -> Page:
    """List the boons that a lent run can meet, which leaves out those given for favours."""
    known = [one for one in views.all_boons(past) if not one.locked_by]
    return boons.boons_page(past.catalog, known, views.status(past).water.typical)


_SECTIONS = ((N_("Runs"), history.runs_page), (N_("Boons"), _boons_page))
_MARGINS = Size(36, 4)  # the list and the bars


class HistoryScreen(DialogScreen):
    CSS_PATH = "title.tcss"
    BINDINGS = [
        shared("left", N_("previous section"), action="turn(-1)"),
        shared("right", N_("next section"), action="turn(1)"),
    ]

    def __init__(self, past: Game) -> None:
        """Show the lent runs in the journal of `past`."""
        super().__init__()
        self._past, self._section = past, 0

    def heading(self) -> str:
        return say("History")

    def compose_body(self) -> ComposeResult:
        yield Pager(classes="bar")
        yield Horizontal(Menu(right=(1, 2)), Detail(id="about"))

    def redraw(self) -> None:
        titles = [say(name) for name, _ in _SECTIONS]
        self.query_one(Pager).show_pages(titles, self._section, self.app.size.width)
        self.query_one(Menu).show(_SECTIONS[self._section][1](self._past).entries, 0)

    @on(Menu.Highlighted)
    def _show_highlighted(self, message: Menu.Highlighted) -> None:
        facts = drawn(message.entry.facts, self.shell.look, self.app.size - _MARGINS)
        self.query_one("#about", Detail).show(*facts)

    @on(Pager.Turned)
    def _turn_page(self, turned: Pager.Turned) -> None:
        self.action_turn(turned.number - self._section)

    def action_turn(self, step: int) -> None:
        self._section = (self._section + step) % len(_SECTIONS)
        self.update()
