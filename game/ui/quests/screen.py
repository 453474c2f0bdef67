"""The board on the quay, with the day's three quests."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text

from game.engine import views
from game.phrase import N_, Phrase
from game.text import amounts, things
from game.text.language import say
from game.ui import theme
from game.ui.frames.dialogs import ChoiceScreen, Option
from game.ui.frames.list_detail import ListDetailScreen
from game.ui.scene import portrait
from game.ui.widgets import Row, notes, styled
from game.ui.widgets.list_detail import Item, Page, scene_setting
from game.ui.widgets.notes import Notes

_SWAPPING = N_("You may swap one a day for another. Its progress is lost.")


class QuestsScreen(ListDetailScreen):
    HELP_TEXT = (
        N_("Three quests are posted each day of your own calendar. They count and pay by themselves."),
        _SWAPPING,
    )

    def pages(self) -> Sequence[Page]:
        view = views.quests(self.game)
        done = sum(one.done for one in view.today)
        rows = [self._row(number, one) for number, one in enumerate(view.today)]
        if rows:
            tally, bonus = notes.pips(done, len(rows)), Item("bonus", partial(_explain_bonus, view, done))
            rows += [
                Row("", heading=True),
                Row(say("All three"), tally, _reward(view.bonus, done == len(rows)), value=bonus),
            ]
        else:
            rows = [
                Row(
                    say("Nothing is posted"),
                    value=Item("none", lambda: [say("Look again tomorrow.")]),
                    dim=True,
                )
            ]
        caption = (
            say("The board is bare, and the gull looks impressed.")
            if view.today and done == len(view.today)
            else say("Three notices, pinned up fresh each morning. The gull is not one.")
        )
        return [Page("quests", "", "quay", scene_setting(caption), rows)]

    def _row(self, number: int, view: views.QuestView) -> Row:
        quest, explain = view.quest, partial(self._explain, view)
        if view.done:
            item = Item(str(number), explain)
        elif view.redraw.refusal:
            item = Item(str(number), explain, offer=view.redraw)
        else:
            item = Item(str(number), explain, Phrase("Swap it (once a day)"), choose=partial(self._ask, view))
        bar = notes.meter(quest.progress, quest.goal, 8, theme.GOOD if view.done else theme.KEY)
        return Row(things.quest(view, short=True), bar, _reward(quest.reward, view.done), value=item)

    def _ask(self, view: views.QuestView) -> None:
        """The cursor starts on keeping it: a swap cannot be taken back."""
        options: list[Option] = [
            (say("Not yet"), lambda: None),
            (say("Swap it (once a day)"), partial(self.session.do, view.redraw.command)),
        ]
        words = [notes.progress(view.quest.progress, view.quest.goal), Text(say(_SWAPPING))]
        self.app.push_screen(ChoiceScreen(things.quest(view), words, options))

    def _explain(self, view: views.QuestView) -> Notes:
        quest = view.quest
        yield notes.heading(things.quest(view))
        yield ""
        yield notes.progress(quest.progress, quest.goal, 20, theme.GOOD if view.done else theme.KEY)
        price = amounts.coins(quest.reward)
        yield styled(
            Phrase("Done, and paid: {price}.", price=price)
            if view.done
            else Phrase("It pays {price}.", price=price)
        )
        if view.species:
            yield ""
            yield from portrait(view.species.id, self.shell.look)
            yield notes.quiet(things.habitat(self.game.catalog, view.species))


def _reward(coins: int, paid: bool) -> Text:
    return notes.good(say("paid")) if paid else Text(amounts.number(coins), theme.GOLD)


def _explain_bonus(view: views.QuestsView, done: int) -> Notes:
    yield notes.heading(say("Finish all three"))
    yield ""
    yield notes.progress(done, len(view.today), 20, theme.GOLD)
    yield styled(Phrase("The harbour adds {price}.", price=amounts.coins(view.bonus)))
