"""The route: before setting out and on the way."""

from collections.abc import Mapping

from rich.console import Group
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Size
from textual.widgets import Static

from game.engine import commands, views
from game.pages.expedition import route
from game.pages.facts import Alert
from game.pages.page import Page
from game.phrase import N_
from game.ui.expedition.panorama import panorama
from game.ui.expedition.summary import ExpeditionSummaryScreen
from game.ui.frames.list_detail import LIST_BINDINGS
from game.ui.frames.place import PlaceScreen
from game.ui.widgets import Detail, Menu
from game.ui.widgets.drawing import drawn

_BELOW = 15  # rows for the bars, the story, the list and a message
_TALLEST = 20


class ExpeditionScreen(PlaceScreen):
    CSS_PATH = "expedition.tcss"
    BINDINGS = [*LIST_BINDINGS]
    HELP_TEXT = (N_("Boons and damage carry on from leg to leg."),)

    def __init__(self) -> None:
        super().__init__()
        self._tide = views.outset(self.game).highest_tide
        self._charter: str | None = None
        self._giving_up = False
        self._page = Page("")

    def compose_body(self) -> ComposeResult:
        yield Static(id="panorama", markup=False)
        yield Detail(id="story")
        with Horizontal(id="choices"):
            yield Menu(right=(1,))
            yield Detail(id="detail")

    def key_labels(self) -> Mapping[str, str]:
        return {"left": "", "right": ""}

    def redraw(self) -> None:
        if views.lapse(self.game):
            self.app.call_later(self.close)
            return
        page, menu, size = self._present_page(), self.query_one(Menu), self.app.size
        room = Size(size.width, min(_TALLEST, size.height - _BELOW))
        picture = panorama(self.game.catalog, route.route_map(self.game), self.shell.look, room)
        self.query_one("#panorama", Static).update(Group(*picture))
        self.query_one("#story", Detail).show(*drawn(page.facts, self.shell.look))
        keys = [entry.key for entry in page.entries]
        moved = (page.key, page.start) != (self._page.key, self._page.start)
        menu.show(page.entries, (keys.index(page.start) if page.start else 0) if moved else None)
        self._page = page

    @on(Menu.Highlighted)
    def _show_highlighted(self) -> None:
        if entry := self.query_one(Menu).entry:
            facts = [*([Alert(entry.refusal)] if entry.refusal else []), *entry.facts]
            self.query_one("#detail", Detail).show(*drawn(facts, self.shell.look))

    @on(Menu.Chosen)
    async def _take_choice(self, chosen: Menu.Chosen) -> None:
        entry = chosen.entry
        if entry.refusal:
            return
        if entry.opens:
            self._giving_up = not self._giving_up
            self.update()
        elif entry.action:
            await self.run_action(entry.action)
        elif entry.offer and self.has_been_seen and self.do(entry.offer.command) is not None:
            if isinstance(entry.offer.command, commands.Ashore):
                self.shell.to_water()
            else:
                self.action_chart()

    def action_back(self) -> None:
        if self._giving_up:
            self._giving_up = False
            self.update()
        else:
            self.close()

    def action_chart(self) -> None:
        self.shell.open_place("chart")

    def action_last(self) -> None:
        self.app.push_screen(ExpeditionSummaryScreen(self.session, views.outset(self.game).past[0]))

    def action_left(self) -> None:
        self._turn_dial(-1)

    def action_right(self) -> None:
        self._turn_dial(1)

    def _turn_dial(self, step: int) -> None:
        outset, entry = views.outset(self.game), self.query_one(Menu).entry
        if self._page.key != "outset" or not entry:
            return
        if entry.key == "charter":
            charters = [None, *(one.charter.id for one in outset.charters if not one.locked_by)]
            self._charter = charters[(charters.index(self._charter) + step) % len(charters)]
        else:
            self._tide = (self._tide + step) % (outset.highest_tide + 1)
        self.update()

    def _present_page(self) -> Page:
        if not (run := views.expedition(self.game)):
            return route.outset_page(self.game, self._tide, self._charter)
        if self._giving_up:
            return route.giving_up_page(run)
        return route.route_page(run)
