"""The screen that tells how a voyage went."""

from collections.abc import Iterable, Sequence

from rich.align import Align
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from game.engine import views
from game.engine.events import Tried
from game.engine.game import Game
from game.engine.state.voyage import VoyageRecord
from game.pages.facts import Facts, Portrait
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
from game.ui.widgets import Detail, TextLine
from game.ui.widgets.drawing import drawn, fits, text_of

_MARGINS, _BARS = 2, 2


def clipboard_text(lines: Iterable[Words]) -> str:
    return "\n".join(text_of(line).plain for line in lines)


def voyage_postcard(game: Game, record: VoyageRecord) -> tuple[Shot, Sitter | None]:
    """For a Tableau: the voyage's water at dusk, over its best fish."""
    shot = Shot(scenery=record.water, minute=DUSK, rod=views.status(game).rod)
    return shot, Sitter(record.best.species, summary.lost_all(record)) if record.best else None


class SummaryScreen(ModalGameScreen[None]):
    CSS_PATH = "voyage.tcss"
    BINDINGS = [shared("confirm", N_("go on")), Binding("y", "copy", N_("copy as text"))]
    HELP_TEXT = (N_("The journal keeps your latest voyages, and can copy any of them."),)

    def __init__(self, session: Session, record: VoyageRecord, rolls: Sequence[Tried] = ()) -> None:
        super().__init__()
        self.session, self.record, self.rolls = session, record, rolls
        self.angler = views.status(session.game).name

    def compose(self) -> ComposeResult:
        yield TextLine(id="title", classes="bar")
        yield Tableau(self.shell.look)
        yield Detail()
        yield TextLine(id="keys", classes="bar")

    def on_mount(self) -> None:
        self.query_one(Tableau).show(*voyage_postcard(self.session.game, self.record))
        self._show_all()

    def on_resize(self) -> None:
        self._show_all()

    def _show_all(self) -> None:
        record, catalog = self.record, self.session.game.catalog
        self.set_class(summary.sank(record), "sank")
        self.query_one("#title", TextLine).show(text_of(summary.headline(catalog, self.angler, record)))
        best: Facts = ()
        if record.best:
            best = (
                Portrait(
                    record.best.species, silhouette=summary.lost_all(record), variant=record.best.variant
                ),
                summary.best_fish(catalog, record),
            )
        account = Table.grid(padding=(0, 2), expand=True)
        account.add_column(ratio=1)
        account.add_column(no_wrap=True)
        told = self._drawn(summary.account(catalog, record))
        account.add_row(Group(*told), Group(*map(Align.center, self._drawn(best))))
        above = self._drawn([summary.picture(record), "", *summary.way_back(catalog, record, self.rolls)])
        self.query_one(Detail).show(*above, account)
        beside_a_picture = self.app.size - (_MARGINS, _BARS + FEWEST_ROWS + 1)
        self.set_class(not summary.sank(record) and fits([*above, account], beside_a_picture), "illustrated")
        self.query_one("#keys", TextLine).show(self.key_bar(usual=False))

    def _drawn(self, facts: Facts) -> list[RenderableType]:
        return drawn(facts, self.shell.look, self.app.size - (_MARGINS, 0))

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
