"""The inn: sleeping or waiting, and what either would bring."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text

from game.engine import views
from game.engine.daytime import HOUR
from game.engine.events import Event
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say
from game.ui import theme
from game.ui.frames.list_detail import ListDetailScreen
from game.ui.widgets import Row, button, notes, styled
from game.ui.widgets.list_detail import Item, Page, scene_setting, speech
from game.ui.widgets.notes import Notes

_WELCOMES = (
    N_("Boots by the door, and the fish by the boots."),
    N_("The bed is free. It's the stories that cost you."),
    N_("Sleep on it. Everyone's cleverer at breakfast."),
)
_NAMED = 8  # skills on a line each; more are run together
_NEAREST = 3


class RestScreen(ListDetailScreen):
    HELP_TEXT = (
        N_("Skills that have had enough use rise when a rest ends, once more than six hours have passed."),
        N_("Sleep passes at once, clears fatigue and is free, but you are sleepy only now and then."),
        N_("A wait is watched from the water, and any key ends it."),
    )
    _hours = 1

    def pages(self) -> Sequence[Page]:
        view, status = views.rest(self.game), views.status(self.game)
        soonest = say("Wait until skills can rise") if view.check_in else say("Rest a moment")
        hours = styled(
            Phrase(
                "Wait {less_key} {time} {more_key}",
                less_key="←",
                time=amounts.duration(self._hours * HOUR),
                more_key="→",
            )
        )
        rows = [
            self._row("sleep", say("Sleep"), None),
            self._row("check", soonest, max(1, view.check_in)),
            self._row("dawn", say("Wait for dawn"), view.dawn_in),
            self._row("dusk", say("Wait for dusk"), view.dusk_in),
            self._row("hours", hours, self._hours * HOUR),
        ]
        if status.on_voyage:
            caption = scene_setting(say("Out here, waiting spends daylight and stores."))
            return [Page("rest", "", "camp", caption, rows)]
        return [Page("rest", "", "inn", speech(say(_WELCOMES[status.day % len(_WELCOMES)])), rows)]

    def opening(self) -> str | None:
        return "check" if views.rest(self.game).sleep.refusal else "sleep"

    def after(self, item: Item, happened: list[Event]) -> None:
        self.close()

    def _row(self, key: str, name: str | Text, minutes: int | None) -> Row:
        respite = views.respite(self.game, minutes)
        ends = amounts.clock(respite.ends[1])
        verb = Phrase("Wait until {time}", time=ends) if minutes else Phrase("Sleep until {time}", time=ends)
        adjust = self._lengthen if key == "hours" else None
        item = Item(key, partial(self._explain, key, respite), verb, respite.offer, adjust=adjust)
        rising = notes.good(f"▲{len(respite.rising)}" if respite.rising else "")
        return Row(name, rising, notes.quiet(ends), value=item, dim=bool(respite.offer.refusal))

    def _lengthen(self, step: int) -> None:
        self._hours = (self._hours + step - 1) % (views.rest(self.game).longest_wait // HOUR) + 1
        self.redraw()

    def _explain(self, key: str, respite: views.RespiteView) -> Notes:
        view, status = views.rest(self.game), views.status(self.game)
        length = Text(amounts.duration(respite.minutes), theme.BRIGHT)
        if key == "hours":
            less, more = button(Text(" ← ", theme.KEY), "left"), button(Text(" → ", theme.KEY), "right")
            length = Text.assemble(less, length, more)
        yield notes.heading(say("A night's sleep") if key == "sleep" else say("A wait"), length)
        yield ""
        yield from self._skills(view, respite)
        yield ""
        turning = amounts.duration(status.forecast_hours * HOUR)
        yield notes.figures(
            [notes.fatigue(view.fatigue), (say("Awake"), amounts.duration(view.awake * HOUR))]
        )
        yield ""
        forecast = Phrase("In {time}: {weather}.", time=turning, weather=status.forecast)
        yield Text.assemble(styled(forecast, theme.LABEL), " ", notes.quiet(say(status.forecast.text)))

    def _skills(self, view: views.RestView, respite: views.RespiteView) -> Notes:
        if len(respite.rising) > _NAMED:
            yield say("These will rise:")
            yield notes.good(notes.names(skill for skill, _ in respite.rising))
        elif respite.rising:
            yield say("These will rise:")
            changes = (
                notes.change(notes.named(skill), str(now), str(now + 1)) for skill, now in respite.rising
            )
            yield notes.figures(changes, right=(1, 3))
        elif view.rising:
            yield notes.warning(
                Phrase("Too short: skills can rise in {time}.", time=amounts.duration(view.check_in))
            )
            yield notes.quiet(say("Ready: {skills}.", skills=notes.names(skill for skill, _ in view.rising)))
        else:
            yield say("No skill has had enough use to rise.")
        begun = [
            one for one in views.angler(self.game).skills if 0 < one.progress < one.needed and not one.at_top
        ]
        begun = [one for one in begun if one.ability not in [skill for skill, _ in respite.rising]]
        if begun and len(respite.rising) <= _NEAREST:
            nearest = sorted(begun, key=lambda one: -one.progress / one.needed)[:_NEAREST]
            yield ""
            yield say("Nearly there:")
            yield notes.figures(
                (notes.named(one.ability), notes.progress(one.progress, one.needed, 12)) for one in nearest
            )
