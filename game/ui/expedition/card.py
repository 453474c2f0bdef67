"""The card of a lent run, to copy into a chat, above its table."""

from collections.abc import Sequence

from rich.panel import Panel
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from game.pages import contest
from game.phrase import N_, Phrase
from game.ui import theme
from game.ui.frames.clipboard import copy_or_show
from game.ui.frames.dialogs import DialogScreen
from game.ui.frames.scenery import Scenery
from game.ui.widgets import Detail, styled
from game.ui.widgets.drawing import drawn

MOST_FRIENDS = 6  # in a table on screen


class CardScreen(DialogScreen):
    CSS_PATH = "expedition.tcss"
    BINDINGS = [Binding("y", "copy", N_("copy the card"))]

    def __init__(
        self, board: contest.Scoreboard, result: contest.Result, notes: Sequence[Phrase] = ()
    ) -> None:
        super().__init__()
        self._board, self._notes = board, notes
        self._card = "\n".join(contest.card(self.shell.catalog, board, result))

    def heading(self) -> str:
        return contest.title(self._board)

    def compose_body(self) -> ComposeResult:
        yield from (Detail(id="result"), Scenery(self.shell.look))

    def redraw(self) -> None:
        card = Panel(Text(self._card, theme.BRIGHT), border_style=theme.GOLD, expand=False)
        table = drawn(contest.table(self.shell.catalog, self._board, MOST_FRIENDS), self.shell.look)
        notes = (styled(phrase, theme.LABEL) for phrase in self._notes)
        self.query_one("#result", Detail).show(card, "", *table, "", *notes)

    def action_copy(self) -> None:
        if copy_or_show(self.app, self._card):
            self.tell(Phrase("Sent to the clipboard."), theme.GOOD)
