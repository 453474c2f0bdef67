"""The trainers: three offers, the techniques, and the directory of schools."""

from collections.abc import Sequence

from game.pages import trainers
from game.pages.page import Page
from game.phrase import N_
from game.ui.frames.list_detail import ListDetailScreen


class TrainersScreen(ListDetailScreen):
    HELP_TEXT = (
        N_(
            "Each skill opens a technique at 25 and at 50, and an angling skill at 100 too. The schools "
            "teach them at any hour. Only those that you carry are at work."
        ),
        N_("A lesson gives a skill many uses at once. The point itself comes when you next rest."),
        N_("“Odds” is the chance that a lesson is enough for the next point. If not, its uses are kept."),
    )

    def pages(self) -> Sequence[Page]:
        return trainers.pages(self.game)
