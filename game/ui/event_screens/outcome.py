"""The screen that ends a challenge or a lent expedition: its table, its file, and a card to copy."""

from rich.panel import Panel
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from game.pages import contest
from game.phrase import N_, Phrase
from game.session import Session
from game.text.language import say
from game.ui import theme
from game.ui.frames.dialogs import DialogScreen
from game.ui.frames.scenery import Scenery
from game.ui.keys import shared
from game.ui.widgets import Detail, styled
from game.ui.widgets.drawing import drawn


class OutcomeScreen(DialogScreen):
    """Every way out leads to the title."""

    CSS_PATH = "event_screens.tcss"
    BINDINGS = [shared("confirm", N_("To the title screen")), Binding("y", "copy", N_("copy the card"))]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session

    def heading(self) -> str:
        return say(self._session.outcome[0]) if self._session.outcome else say("Challenge")

    def compose_body(self) -> ComposeResult:
        yield from (Detail(id="result"), Scenery(self.shell.look))

    def redraw(self) -> None:
        session = self._session
        card = Panel(Text("\n".join(session.card), theme.BRIGHT), border_style=theme.GOLD, expand=False)
        table = contest.table(session.game.catalog, session.scoreboard) if session.scoreboard else ()
        about_the_file = (styled(phrase, theme.LABEL) for phrase in session.outcome[1:])
        self.query_one("#result", Detail).show(card, "", *drawn(table, self.shell.look), "", *about_the_file)

    def action_copy(self) -> None:
        self.app.copy_to_clipboard("\n".join(self._session.card))
        self.tell(Phrase("Sent to the clipboard."), theme.GOOD)

    def action_confirm(self) -> None:
        self.shell.to_title()

    def action_back(self) -> None:
        self.shell.to_title()
