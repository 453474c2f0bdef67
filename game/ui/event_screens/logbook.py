"""Grandfather's pages, and the last of them, which is the ending."""

from collections.abc import Mapping

from rich.text import Text
from textual.app import ComposeResult
from textual.timer import Timer

from game.engine import views
from game.engine.catalog import LogbookPage
from game.engine.daytime import HOUR
from game.engine.state.world import TICKS_A_SECOND
from game.phrase import N_, Phrase
from game.session import Session
from game.text import amounts
from game.text.language import say
from game.ui import theme
from game.ui.frames.base import ModalGameScreen
from game.ui.frames.pace import Pace
from game.ui.keys import shared
from game.ui.scene import Shot
from game.ui.scene.tableau import Sitter, Tableau
from game.ui.widgets import Detail, TextLine, styled

OLD_INK = "#e8d8b0"
_SMALL_HOURS, _FIRST_LIGHT, _SUNRISE = 4 * HOUR, 5 * HOUR + 30, 6 * HOUR + 25
_FAREWELL = 7 * TICKS_A_SECOND


class LogbookScreen(ModalGameScreen[None]):
    """A paragraph at a time, under the fish that brought it."""

    CSS_PATH = "event_screens.tcss"
    BINDINGS = [shared("confirm", N_("read on")), shared("left", N_("turn back"))]
    HELP_TEXT = (N_("The journal keeps every page that you have found."),)

    def __init__(self, session: Session, page: LogbookPage) -> None:
        super().__init__()
        self.session, self.page = session, page
        self.read = 0  # paragraphs

    def compose(self) -> ComposeResult:
        yield Tableau(self.shell.look)
        yield Detail()
        yield TextLine(id="keys", classes="bar")

    def key_labels(self) -> Mapping[str, str]:
        return {} if self.read + 1 < len(self.page.text) else {"confirm": N_("close the logbook")}

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        self.paint()
        self.query_one(Detail).show(*self.words())
        dots = " ".join("●" if at <= self.read else "○" for at in range(len(self.page.text)))
        self.query_one("#keys", TextLine).show(self.key_bar(usual=False), Text(dots, theme.LABEL))

    def paint(self) -> None:
        status = views.status(self.session.game)
        shot = Shot(
            scenery=status.water.id,
            minute=status.time_of_day,
            afloat=True,
            rod=self.session.game.state.angler.rod,
        )
        self.query_one(Tableau).show(shot, Sitter(self.page.id))

    def words(self) -> list[Text]:
        title = Text.assemble(
            (say(self.page.name), f"bold {theme.GOLD}"),
            ("  " + say("from Grandfather's logbook"), theme.LABEL),
        )
        return [title, Text(say(self.page.text[self.read]), f"italic {OLD_INK}")]

    def action_confirm(self) -> None:
        if self.read + 1 < len(self.page.text):
            self.read += 1
            self.redraw()
        else:
            self.finish()

    def action_left(self) -> None:
        self.read = max(0, self.read - 1)
        self.redraw()

    def finish(self) -> None:
        self.close()


class EndingScreen(LogbookScreen):
    """The night pales as the page is read. Then the player lets the fish go, and the sun comes up."""

    def __init__(self, session: Session, page: LogbookPage) -> None:
        super().__init__(session, page)
        self.since: int | None = None  # frames since the hook came out
        self._timer: Timer | None = None

    def key_labels(self) -> Mapping[str, str]:
        if self.since is not None:
            return {"confirm": N_("go home") if self.since >= _FAREWELL else "", "left": ""}
        if self.read + 1 == len(self.page.text):
            return {"confirm": N_("take out the hook, and let him go")}
        return {}

    def paint(self) -> None:
        gone = (self.since or 0) / _FAREWELL
        paling = (_FIRST_LIGHT - _SMALL_HOURS) * (self.read + 1) / len(self.page.text)
        minute = round(_SMALL_HOURS + paling + (_SUNRISE - _FIRST_LIGHT) * gone)
        shot = Shot(
            frame=self.since or 0,
            scenery="slack",
            minute=minute,
            afloat=True,
            rod=self.session.game.state.angler.rod,
        )
        self.query_one(Tableau).show(shot, Sitter(self.page.id, gone=gone))

    def words(self) -> list[Text]:
        if self.since is None:
            return super().words()
        going = say(
            "The hook comes out as if it had been waiting to be asked. He lies there a moment longer, out "
            "of politeness, and goes."
        )
        if self.since < _FAREWELL:
            return [Text(going)]
        status, journal = views.status(self.session.game), views.journal(self.session.game)
        career = Phrase(
            "{name}: {fish} {fish:fish|fish} landed in {time}, and one let go.",
            name=status.name,
            fish=sum(one.landed for one in journal.species if one.species.id != self.page.id),
            time=amounts.play_time(status.played),
        )
        return [
            Text(going),
            Text(say("A long way off, somebody has left a light on."), OLD_INK),
            Text(),
            Text.assemble((say("The End"), f"bold {theme.GOLD}"), "  ", styled(career)),
            Text(
                say("The water is still there. Ten tides, each harder, now wait on the chart."), theme.LABEL
            ),
        ]

    def finish(self) -> None:
        if self.since is None:
            self.since = _FAREWELL if self.shell.look.calm else 0
            self._pace = Pace(self.shell.clock)
            self._timer = self.set_interval(1 / TICKS_A_SECOND, self.advance)
            self.redraw()
        elif self.since >= _FAREWELL:
            self.close()

    def advance(self) -> None:
        if self.since is not None and self.since < _FAREWELL:
            self.since = min(_FAREWELL, self.since + self._pace.due())
            self.redraw() if self.since == _FAREWELL else self.paint()
        elif self._timer:
            self._timer.stop()

    def action_left(self) -> None:
        if self.since is None:
            super().action_left()

    def action_back(self) -> None:
        """The ending cannot be skipped by a stray key, only hurried."""
        self.action_confirm()
