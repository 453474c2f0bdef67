"""The chandlery: tackle, licences and journeys, fittings and stores."""

from collections.abc import Sequence

from game.engine import views
from game.engine.events import Event
from game.pages import shop
from game.pages.page import Page
from game.phrase import N_
from game.ui.frames.list_detail import ListDetailScreen


class ShopScreen(ListDetailScreen):
    HELP_TEXT = (
        N_("The shop opens on the cheapest thing that moves you on, so buying it is one more key."),
        N_("A rod or lure is sold only when the one before it is at level 4."),
        N_("Buy a licence, then choose it again to sail there. A journey counts as a rest."),
    )

    def pages(self) -> Sequence[Page]:
        return shop.pages(self.game)

    def after(self, happened: list[Event]) -> None:
        """When this rack has nothing more within reach, the cursor moves on to a goal that is."""
        pane, goal = self.list_detail, views.next_goal(self.game)
        if pane.page.key != "tackle" or not (here := pane.menu.entry):
            return
        if (here.refusal or not here.offer) and goal and not goal.offer.refusal:
            pane.go_to(shop.start(self.game))
        elif not here.offer:
            pane.menu.step(1)
