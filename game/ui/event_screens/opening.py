"""The premise, shown once before a new angler's first cast."""

from textual import events
from textual.app import ComposeResult

from game.engine import views
from game.pages import story
from game.phrase import N_
from game.session import Session
from game.ui.frames.base import ModalGameScreen
from game.ui.keys import shared
from game.ui.scene import Shot
from game.ui.scene.tableau import Sitter, Tableau
from game.ui.widgets import Detail, TextLine
from game.ui.widgets.drawing import text_of

_SMALL_HOURS = 5 * 60 + 40


class OpeningScreen(ModalGameScreen[None]):
    CSS_PATH = "event_screens.tcss"
    BINDINGS = [shared("act", N_("start fishing"), "back"), shared("sound", N_("sound"), "app.toggle_sound")]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._game = session.game

    def compose(self) -> ComposeResult:
        yield Tableau(self.shell.look)
        yield Detail()
        yield TextLine(id="keys", classes="bar")

    def on_mount(self) -> None:
        status = views.status(self._game)
        shot = Shot(scenery=status.water.id, minute=_SMALL_HOURS, rod=status.rod)
        self.query_one(Tableau).show(shot, Sitter(self._game.catalog.last_fish.id, silhouette=True))
        self.query_one(Detail).show(*map(text_of, story.premise(self._game)))
        self.query_one("#keys", TextLine).show(self.key_bar(usual=False))

    def on_key(self, event: events.Key) -> None:
        """Go on at any key, but for those that quit, suspend or switch the sound."""
        keymap = self.shell.keymap
        if not event.key.startswith("ctrl+") and keymap.action(keymap.key_of(event)) != "sound":
            event.stop()
            self.close()

    def on_click(self, event: events.Click) -> None:
        if not isinstance(event.widget, TextLine):
            self.close()
