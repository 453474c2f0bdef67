"""The screen that tells how a whole expedition went."""

from rich.console import Group
from textual.app import ComposeResult
from textual.geometry import Size
from textual.widgets import Static

from game.engine import views
from game.engine.state.expedition import ExpeditionRecord
from game.pages.expedition import summary
from game.phrase import N_
from game.session import Session
from game.ui.expedition.panorama import panorama
from game.ui.frames.base import ModalGameScreen
from game.ui.keys import shared
from game.ui.widgets import Detail, TextLine
from game.ui.widgets.drawing import drawn, text_of

_BELOW = 14  # rows for the bars and the account


class ExpeditionSummaryScreen(ModalGameScreen[None]):
    CSS_PATH = "expedition.tcss"
    BINDINGS = [shared("confirm", N_("go on"), action="back")]
    HELP_TEXT = (N_("Each toll is paid from its own leg's takings. ● marks a named fish that was landed."),)

    def __init__(self, session: Session, record: ExpeditionRecord) -> None:
        super().__init__()
        self._game, self._record = session.game, record

    def compose(self) -> ComposeResult:
        yield TextLine(id="title", classes="bar")
        yield Static(id="panorama", markup=False)
        yield Detail()
        yield TextLine(id="keys", classes="bar")

    def on_resize(self) -> None:
        catalog, record, status, size = (
            self._game.catalog,
            self._record,
            views.status(self._game),
            self.app.size,
        )
        self.query_one("#title", TextLine).show(text_of(summary.headline(catalog, status.name, record)))
        room = Size(size.width, min(size.height * 3 // 5, size.height - _BELOW))
        picture = panorama(catalog, summary.route_map(catalog, record), self.shell.look, room)
        self.query_one("#panorama", Static).update(Group(*picture))
        account = summary.account(catalog, record, lent=bool(status.challenge))
        self.query_one(Detail).show(*drawn(account, self.shell.look))
        self.query_one("#keys", TextLine).show(self.key_bar(usual=False))
