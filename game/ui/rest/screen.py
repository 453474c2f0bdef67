"""The inn: sleeping or waiting, and what either would bring."""

from collections.abc import Sequence

from game.engine import views
from game.engine.core.daytime import HOUR
from game.engine.events import Event, TechniqueCarried
from game.pages import rest
from game.pages.page import Page
from game.phrase import N_
from game.ui.frames.list_detail import ListDetailScreen


class RestScreen(ListDetailScreen):
    HELP_TEXT = (
        N_(
            "Skills that have had enough practice rise when a rest ends, at most once in six hours. On a "
            "voyage they also rise as you reach a stop."
        ),
        N_("Sleep passes at once, clears fatigue and is free, but you are sleepy only now and then."),
    )
    _hours = 1

    def pages(self) -> Sequence[Page]:
        return rest.pages(self.game, self._hours)

    def after(self, happened: list[Event]) -> None:
        if not any(isinstance(event, TechniqueCarried) for event in happened):
            self.close()

    def action_left(self) -> None:
        self._lengthen(-1)

    def action_right(self) -> None:
        self._lengthen(1)

    def _lengthen(self, step: int) -> None:
        if (entry := self.list_detail.menu.entry) and entry.key == "hours":
            self._hours = (self._hours + step - 1) % (views.rest(self.game).longest_wait // HOUR) + 1
            self.redraw()
        else:
            self.list_detail.turn(step)
