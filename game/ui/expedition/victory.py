"""The screen of a win: the last fish, the build, the best catch counted again, and what has opened."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.geometry import Size
from textual.widgets import Static

from game.engine import views
from game.engine.events import Event
from game.engine.state.expedition import ExpeditionRecord
from game.pages.expedition import route, summary
from game.pages.page import Entry
from game.pages.voyage import build
from game.pages.words import gold, quiet
from game.phrase import N_
from game.session import Session
from game.text.language import say
from game.ui.expedition.summary import ExpeditionSummaryScreen
from game.ui.frames.base import ModalGameScreen
from game.ui.frames.scenery import DUSK
from game.ui.keys import shared
from game.ui.scene import Shot
from game.ui.scene.tableau import Sitter, Tableau
from game.ui.voyage.card import icon
from game.ui.voyage.replay import Replay
from game.ui.widgets import Detail, Menu, TextLine
from game.ui.widgets.drawing import drawn, text_of

_WITH_PICTURES = 34  # rows; in fewer the boons have icons


class VictoryScreen(ModalGameScreen[None]):
    CSS_PATH = "expedition.tcss"
    BINDINGS = [shared("confirm", N_("choose")), shared("details", N_("leg by leg"))]

    def __init__(self, session: Session, record: ExpeditionRecord, happened: Sequence[Event]) -> None:
        super().__init__()
        self._session, self._game, self._record = session, session.game, record
        self._opened = [*summary.opened(session.game, happened), *session.opened]

    def compose(self) -> ComposeResult:
        yield TextLine(id="title", classes="bar")
        yield Tableau(self.shell.look)
        yield Static(id="boons", markup=False)
        if self._record.best:
            yield Replay(self._game.catalog, self._record.best, self.shell.look, self.shell.clock)
        yield Detail(id="opened")
        yield Menu(one_click=True)
        yield TextLine(id="keys", classes="bar")

    def on_mount(self) -> None:
        game, catalog, record = self._game, self._game.catalog, self._record
        status, water = views.status(game), record.legs[-1].water
        self.query_one("#title", TextLine).show(text_of(summary.headline(catalog, status.name, record)))
        scene = Shot(scenery=water, minute=DUSK, afloat=True)
        self.query_one(Tableau).show(scene, Sitter(catalog.named_fish(water)[0].id))
        news = [summary.reward(catalog, record, bool(status.challenge)), *map(gold, self._opened)]
        self.query_one("#opened", Detail).show(*drawn(news, self.shell.look))
        onward = route.rowing_on(views.outset(game).onward)
        onward.cells = [quiet(say("The tolls double. The win is yours whatever happens."))]
        self.query_one(Menu).show([Entry(say("Go home")), onward])

    def on_resize(self) -> None:
        self.query_one("#boons", Static).update(self._boons(self.app.size))
        self.query_one("#keys", TextLine).show(self.key_bar(usual=False))

    @on(Menu.Chosen)
    def _take_choice(self, chosen: Menu.Chosen) -> None:
        if not self.has_been_seen:
            return
        if not (offer := chosen.entry.offer):
            self.close()
        elif self._session.do(offer.command) is not None:
            self.close()
            self.app.call_later(self.shell.open_place, "chart")

    def action_details(self) -> None:
        self.app.push_screen(ExpeditionSummaryScreen(self._session, self._record))

    def _boons(self, size: Size) -> Table:
        """Stand the five that earned most side by side, each with its picture."""
        catalog, look, places = self._game.catalog, self.shell.look, self._game.catalog.rules.boons.places
        table, cells = Table.grid(expand=True), []
        for credit in sorted(self._record.credits, key=lambda one: -one.coins)[:places]:
            boon, room = catalog.boons[credit.boon].at(credit.level), Size(size.width // places - 1, 0)
            tall = size.height >= _WITH_PICTURES
            picture = drawn([build.picture(catalog, boon)], look, room) if tall else icon(boon, look)
            words = map(text_of, (build.held_name(catalog, boon), build.earned(boon, credit)))
            cells.append(Text("\n").join([*(line for line in picture if isinstance(line, Text)), *words]))
            table.add_column(justify="center", ratio=1)
        table.add_row(*cells)
        return table
