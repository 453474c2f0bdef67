"""The screen that tells how a voyage went."""

from collections.abc import Iterable, Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from game.engine import views
from game.engine.events import Tried
from game.engine.game import Game
from game.engine.state.voyage import VoyageRecord
from game.pages.voyage import summary
from game.pages.words import Words
from game.phrase import N_
from game.session import Session
from game.text.language import say
from game.ui import theme
from game.ui.frames.base import ModalGameScreen
from game.ui.frames.clipboard import copy_or_show
from game.ui.frames.scenery import DUSK, FEWEST_ROWS
from game.ui.keys import shared
from game.ui.scene import Shot
from game.ui.scene.tableau import Sitter, Tableau
from game.ui.voyage.epitaph import EpitaphScreen
from game.ui.voyage.replay import Replay
from game.ui.widgets import Detail, TextLine
from game.ui.widgets.drawing import drawn, fits, text_of

_MARGINS, _BARS, _REPLAY = 2, 2, 10


def clipboard_text(lines: Iterable[Words]) -> str:
    return "\n".join(text_of(line).plain for line in lines)


def voyage_postcard(game: Game, record: VoyageRecord) -> tuple[Shot, Sitter | None]:
    """Build a still picture of the voyage's water at dusk, over its best fish."""
    shot = Shot(scenery=record.water, minute=DUSK, rod=views.status(game).rod)
    return shot, Sitter(record.best.species, summary.lost_all(record)) if record.best else None


class SummaryScreen(ModalGameScreen[None]):
    CSS_PATH = "summary.tcss"
    BINDINGS = [
        shared("confirm", N_("go on")),
        Binding("r", "replay", N_("count it again")),
        Binding("y", "copy", N_("copy as text")),
        shared("details", N_("numbers")),
    ]
    HELP_TEXT = (N_("The journal keeps your latest voyages, and can copy any of them."),)

    def __init__(self, session: Session, record: VoyageRecord, rolls: Sequence[Tried] = ()) -> None:
        super().__init__()
        self.session, self.record, self.rolls = session, record, rolls
        self.angler = views.status(session.game).name
        self._details = False

    def compose(self) -> ComposeResult:
        yield TextLine(id="title", classes="bar")
        yield Tableau(self.shell.look)
        yield Detail(id="journey")
        if self.record.best:
            yield Replay(self.session.game.catalog, self.record.best, self.shell.look, self.shell.clock)
        yield Detail(id="account")
        yield TextLine(id="keys", classes="bar")

    def on_mount(self) -> None:
        water, _ = voyage_postcard(self.session.game, self.record)  # the replay has the fish
        self.query_one(Tableau).show(water, None)
        self._show_all()

    def on_resize(self) -> None:
        self._show_all()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "replay" or bool(self.record.best and self.record.best.steps)

    def advance(self) -> None:
        for replay in self.query(Replay):
            replay.advance()

    def _show_all(self) -> None:
        """Show the record. Its details take the place of the route's picture."""
        record, catalog, size = self.record, self.session.game.catalog, self.app.size - (_MARGINS, 0)
        self.set_class(summary.sank(record), "sank")
        self.query_one("#title", TextLine).show(text_of(summary.headline(catalog, self.angler, record)))
        told = [summary.takings(record), *summary.way_back(catalog, record, self.rolls)]
        journey = drawn([*[summary.picture(record)] * (not self._details), *told], self.shell.look, size)
        steps = summary.replay_in_words(catalog, record.best) if self._details else ""
        account = drawn([steps, *summary.account(catalog, record, met=self._details)], self.shell.look, size)
        self.query_one("#journey", Detail).show(*journey)
        self.query_one("#account", Detail).show(*account)
        beside_a_picture = size - (0, _BARS + FEWEST_ROWS + _REPLAY * bool(record.best))
        self.set_class(not summary.sank(record) and fits(journey + account, beside_a_picture), "illustrated")
        self.query_one("#keys", TextLine).show(self.key_bar(usual=False))

    def action_replay(self) -> None:
        self.query_one(Replay).restart()

    def action_details(self) -> None:
        self._details = not self._details
        self._show_all()

    def action_copy(self) -> None:
        lines = summary.to_share(self.session.game.catalog, self.angler, self.record, self.rolls)
        if copy_or_show(self.app, clipboard_text(lines)):
            copied = Text(say("Sent to the clipboard."), theme.GOOD)
            self.query_one("#keys", TextLine).show(self.key_bar(usual=False), copied)

    def action_confirm(self) -> None:
        if self.record.ending == "drowned":
            self.app.push_screen(EpitaphScreen(self.session), lambda _: self.close())
        else:
            self.close()

    def action_back(self) -> None:
        self.action_confirm()
