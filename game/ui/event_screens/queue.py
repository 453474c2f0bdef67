"""Screens that events call for, such as a voyage's summary, shown one by one over whatever is up."""

from typing import Any

from textual.screen import Screen

from game.engine import events, views
from game.session import Session
from game.sound import cues
from game.ui.terminal.app import TerminalApp
from game.ui.terminal.too_small import TooSmallScreen


class EventScreenQueue:
    """Each screen is imported when it is first shown, to keep the start short."""

    def __init__(self, app: TerminalApp) -> None:
        self._app = app
        self._waiting: dict[Screen[Any], events.Event | None] = {}  # in order, each with what it announces
        self._showing: Screen[Any] | None = None
        self._outcome: Screen[Any] | None = None
        # The rolls that no scene has told of, such as the swim after a wreck.
        self._untold: list[events.Tried] = []

    def hear(self, session: Session, happened: list[events.Event]) -> None:
        if self._outcome and self._outcome in self._waiting and not session.outcome:  # it rowed on
            del self._waiting[self._outcome]
        for event in happened:
            match event:
                case events.Tried():
                    self._untold.append(event)
                case events.SkillsChecked() if event.risen and not event.afloat:
                    from game.ui.event_screens.ceremony import CeremonyScreen

                    self.add(CeremonyScreen(happened))
                case events.PageFound(page, ending):
                    from game.ui.event_screens.logbook import EndingScreen, LogbookScreen

                    self.add((EndingScreen if ending else LogbookScreen)(session, page))
                case events.Arrived("lair") if chart := views.chart(session.game):
                    from game.ui.event_screens.entrance import EntranceScreen

                    self.add(EntranceScreen(session.game, chart), event)
                case events.VoyageEnded(record):
                    from game.ui.voyage.summary import SummaryScreen

                    self.add(SummaryScreen(session, record, self._untold), event)
                case events.ExpeditionEnded(run) if session.game.state.won:
                    from game.ui.expedition.victory import VictoryScreen

                    self.add(VictoryScreen(session, run, happened), event)
                case events.ExpeditionEnded(run):
                    from game.ui.expedition.summary import ExpeditionSummaryScreen

                    self.add(ExpeditionSummaryScreen(session, run), event)
            if isinstance(event, events.Narrated | events.VoyageEnded | events.ExpeditionEnded):
                self._untold = []
        if session.outcome and any(
            isinstance(event, events.VoyageEnded | events.ExpeditionEnded) for event in happened
        ):
            from game.session.contests import ContestSession
            from game.ui.event_screens.outcome import OutcomeScreen

            assert isinstance(session, ContestSession)
            self._outcome = OutcomeScreen(session)
            self.add(self._outcome)

    def open_career(self, session: Session) -> None:
        from game.ui.event_screens.opening import OpeningScreen

        self.add(OpeningScreen(session))

    def add(self, screen: Screen[Any], announces: events.Event | None = None) -> None:
        self._waiting[screen] = announces
        # Later, so that a menu which is closing itself has gone first.
        self._app.call_later(self.show_next)

    def clear(self) -> None:
        self._waiting.clear()
        self._showing, self._untold = None, []

    def show_next(self) -> None:
        busy = any(
            screen is self._showing
            or isinstance(screen, TooSmallScreen)
            or getattr(screen, "HOLDS_EVENT_SCREENS", False)
            for screen in self._app.screen_stack
        )
        if self._waiting and not busy:
            self._showing = next(iter(self._waiting))
            if event := self._waiting.pop(self._showing):
                self._app.sound.send(*cues.when_shown(event))
            self._app.push_screen(self._showing)
