"""Screens that events call for, such as a voyage's summary, shown one by one over whatever is up."""

from collections import deque
from typing import Any

from textual.app import App
from textual.screen import Screen

from game.engine import events
from game.session import Session
from game.ui.screens.too_small import TooSmallScreen

# Only these are worth importing the tales for.
_TOLD = (events.Tried, events.Narrated, events.PageFound, events.VoyageEnded)


class TaleQueue:
    def __init__(self, app: App[None]) -> None:
        self._app = app
        self._waiting: deque[Screen[Any]] = deque()
        self._showing: Screen[Any] | None = None

    def hear(self, session: Session, happened: list[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.SkillsChecked) and event.risen:
                from game.ui.screens.ceremony import CeremonyScreen

                self.add(CeremonyScreen(happened))
            elif isinstance(event, _TOLD):
                from game.ui.tales.teller import tale_for

                if tale := tale_for(session, event):
                    self.add(tale)
        if session.outcome and any(isinstance(event, events.VoyageEnded) for event in happened):
            from game.ui.screens.dialogs import OutcomeScreen

            self.add(OutcomeScreen(session.outcome))

    def add(self, tale: Screen[Any]) -> None:
        self._waiting.append(tale)
        # Later, so that a menu which is closing itself has gone first.
        self._app.call_later(self.show_next)

    def clear(self) -> None:
        self._waiting.clear()

    def show_next(self) -> None:
        busy = any(
            screen is self._showing or isinstance(screen, TooSmallScreen) for screen in self._app.screen_stack
        )
        if self._waiting and not busy:
            self._showing = self._waiting.popleft()
            self._app.push_screen(self._showing)
