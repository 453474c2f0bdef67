"""The screen that tells how a challenge came out."""

from collections.abc import Sequence

from rich.text import Text

from game.phrase import Phrase
from game.text.language import say
from game.ui.frames.dialogs import ChoiceScreen
from game.ui.widgets import styled


class OutcomeScreen(ChoiceScreen):
    """Every way out leads to the title."""

    def __init__(self, outcome: Sequence[Phrase]) -> None:
        paragraphs = [part for phrase in outcome for part in (Text(), styled(phrase))][1:]
        super().__init__(say("Challenge"), paragraphs, [(say("To the title screen"), self.action_back)])

    def action_back(self) -> None:
        self.shell.to_title()
