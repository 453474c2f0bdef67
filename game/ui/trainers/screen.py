"""The trainers: three offers, the techniques, and the directory of schools."""

from collections.abc import Sequence

from game.pages import trainers
from game.pages.page import Page
from game.phrase import N_
from game.ui.frames.list_detail import ListDetailScreen


class TrainersScreen(ListDetailScreen):
    HELP_TEXT = (
        N_(
            "A skill opens a technique at 25 and at 50, and an angling skill at 100 too. A lesson gives a"
            " skill many uses at once, and the point comes when you next rest."
        ),
    )

    def pages(self) -> Sequence[Page]:
        return trainers.pages(self.game)
