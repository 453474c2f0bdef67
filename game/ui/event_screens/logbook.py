"""The screens for a page of the logbook, and for the last page, which is the ending."""

from collections.abc import Mapping

from rich.text import Text
from textual.app import ComposeResult
from textual.timer import Timer

from game.engine import views
from game.engine.catalog import LogbookPage
from game.engine.core.daytime import HOUR
from game.engine.state.world import TICKS_A_SECOND
from game.pages import story
from game.pages.words import Words
from game.phrase import N_
from game.session import Session
from game.ui import theme
from game.ui.frames.base import ModalGameScreen
from game.ui.frames.pace import Pace
from game.ui.keys import shared
from game.ui.scene import Shot
from game.ui.scene.tableau import Sitter, Tableau
from game.ui.widgets import Detail, TextLine
from game.ui.widgets.drawing import text_of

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
        self.rod = views.status(session.game).rod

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
        self.query_one(Detail).show(*map(text_of, self.words()))
        dots = " ".join("●" if at <= self.read else "○" for at in range(len(self.page.text)))
        self.query_one("#keys", TextLine).show(self.key_bar(usual=False), Text(dots, theme.LABEL))

    def paint(self) -> None:
        status = views.status(self.session.game)
        shot = Shot(scenery=status.water.id, minute=status.time_of_day, afloat=True, rod=self.rod)
        self.query_one(Tableau).show(shot, Sitter(self.page.id))

    def words(self) -> list[Words]:
        return [story.logbook_title(self.page), story.handwriting(self.page.text[self.read])]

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
        self.farewell_frames: int | None = None  # frames since the hook came out
        self._timer: Timer | None = None

    def key_labels(self) -> Mapping[str, str]:
        if self.farewell_frames is not None:
            return {"confirm": N_("go home") if self.farewell_frames >= _FAREWELL else "", "left": ""}
        if self.read + 1 == len(self.page.text):
            return {"confirm": N_("take out the hook, and let him go")}
        return {}

    def paint(self) -> None:
        gone = (self.farewell_frames or 0) / _FAREWELL
        paling = (_FIRST_LIGHT - _SMALL_HOURS) * (self.read + 1) / len(self.page.text)
        minute = round(_SMALL_HOURS + paling + (_SUNRISE - _FIRST_LIGHT) * gone)
        shot = Shot(
            frame=self.farewell_frames or 0, scenery="slack", minute=minute, afloat=True, rod=self.rod
        )
        self.query_one(Tableau).show(shot, Sitter(self.page.id, gone=gone))

    def words(self) -> list[Words]:
        if self.farewell_frames is None:
            return super().words()
        paragraphs = story.the_end(self.session.game)
        return paragraphs[:1] if self.farewell_frames < _FAREWELL else paragraphs

    def finish(self) -> None:
        if self.farewell_frames is None:
            self.farewell_frames = _FAREWELL if self.shell.look.calm else 0
            self._pace = Pace(self.shell.clock)
            self._timer = self.set_interval(1 / TICKS_A_SECOND, self.advance)
            self.redraw()
        elif self.farewell_frames >= _FAREWELL:
            self.close()

    def advance(self) -> None:
        if self.farewell_frames is not None and self.farewell_frames < _FAREWELL:
            self.farewell_frames = min(_FAREWELL, self.farewell_frames + self._pace.due())
            if self.farewell_frames == _FAREWELL:
                self.redraw()
            elif self.shell.room_for_frame():
                self.paint()
        elif self._timer:
            self._timer.stop()

    def action_left(self) -> None:
        if self.farewell_frames is None:
            super().action_left()

    def action_back(self) -> None:
        """Hurry the ending, so that a stray key cannot skip it."""
        self.action_confirm()
