"""The schools: a directory of them, a page of lessons for each, and the Masters."""

from collections.abc import Sequence

from game.pages import trainers
from game.pages.page import Page
from game.phrase import N_
from game.ui.frames.list_detail import ListDetailScreen


class TrainersScreen(ListDetailScreen):
    RIGHT = (1, 2, 3)
    HELP_TEXT = (
        N_("A lesson gives a skill many uses at once. The point itself comes when you next rest."),
        N_("“Odds” is the chance that a lesson is enough for the next point. If not, its uses are kept."),
        N_("Each school has a page. The first page lists them all, with who is open."),
    )

    def pages(self) -> Sequence[Page]:
        return trainers.pages(self.game)
