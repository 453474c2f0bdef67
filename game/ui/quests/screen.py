"""The board on the quay, with the day's three quests."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text

from game.engine import views
from game.engine.events import Event, RequestDone
from game.pages import home, quests
from game.pages.page import Entry, Page
from game.pages.words import progress
from game.phrase import N_
from game.text import things
from game.text.language import say
from game.ui.frames.dialogs import ChoiceScreen, Option
from game.ui.frames.list_detail import ListDetailScreen
from game.ui.widgets.drawing import text_of


class QuestsScreen(ListDetailScreen):
    HELP_TEXT = (
        N_("Three quests are posted each day of your own calendar. They count and pay by themselves."),
        quests.SWAPPING,
        N_("People's requests never expire. Catch the fish as they ask, and then bring it round."),
    )

    def pages(self) -> Sequence[Page]:
        return quests.pages(self.game)

    def after(self, happened: list[Event]) -> None:
        """Thanks are heard out before the next request is read."""
        for event in happened:
            if isinstance(event, RequestDone):
                words = [text_of(home.said(event.request.thanks))]
                self.app.push_screen(
                    ChoiceScreen(say(event.person.name), words, [(say("Go on"), lambda: None)])
                )

    def choose(self, entry: Entry) -> None:
        """A swap cannot be taken back, so it is asked about first, with the cursor on keeping the quest."""
        if not entry.offer or entry.refusal or not isinstance(entry.subject, views.QuestView):
            super().choose(entry)
            return
        view: views.QuestView = entry.subject
        options: list[Option] = [
            (say("Not yet"), lambda: None),
            (say("Swap it (once a day)"), partial(self.session.do, entry.offer.command)),
        ]
        words = [text_of(progress(view.quest.progress, view.quest.goal)), Text(say(quests.SWAPPING))]
        self.app.push_screen(ChoiceScreen(things.quest(view), words, options))
