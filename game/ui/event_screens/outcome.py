"""The screen that ends a challenge or a lent expedition."""

from game.phrase import N_
from game.session.contests import ContestSession
from game.text.language import say
from game.ui.expedition.card import CardScreen
from game.ui.keys import shared


class OutcomeScreen(CardScreen):
    """Every way out leads to the title, once the result is safe."""

    CSS_PATH = "../expedition/expedition.tcss"
    BINDINGS = [shared("confirm", N_("To the title screen")), *CardScreen.BINDINGS]

    def __init__(self, session: ContestSession) -> None:
        assert session.result
        super().__init__(session.results.scoreboard(session.contest), session.result, session.outcome[1:])
        self._session = session

    def heading(self) -> str:
        return say(self._session.outcome[0])

    def redraw(self) -> None:
        super().redraw()
        self.tell(self._session.warning)

    def action_confirm(self) -> None:
        self.shell.save_then(self.shell.to_title)

    def action_back(self) -> None:
        self.action_confirm()
