"""Which events stop the game for a tale."""

from typing import Any
from weakref import WeakKeyDictionary

from textual.screen import Screen

from game.engine import events
from game.session import Session
from game.ui.tales.logbook import EndingScreen, PageScreen
from game.ui.tales.summary import SummaryScreen

# The rolls that no scene has told of: the one for home, and the swim after a wreck.
_untold: WeakKeyDictionary[Session, list[events.Tried]] = WeakKeyDictionary()


def tale_for(session: Session, event: events.Event) -> Screen[Any] | None:
    """Call it with every event, in order."""
    match event:
        case events.Tried():
            _untold.setdefault(session, []).append(event)
        case events.Narrated():
            _untold.pop(session, None)
        case events.PageFound(page, ending):
            return (EndingScreen if ending else PageScreen)(session, page)
        case events.VoyageEnded(record):
            return SummaryScreen(session, record, _untold.pop(session, []))
    return None
