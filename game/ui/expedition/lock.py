"""A lock: three columns of wares, each with a boon's card on top."""

from collections.abc import Mapping
from itertools import zip_longest

from rich.align import Align
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Grid
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static

from game.engine import commands, views
from game.pages.expedition import lock, route
from game.pages.facts import Alert, Fact
from game.pages.page import Entry
from game.pages.voyage import build
from game.pages.words import Sign, joined, quiet
from game.phrase import N_
from game.text.language import say
from game.ui.expedition.boons import boon_lines
from game.ui.expedition.panorama import panorama
from game.ui.frames.place import PlaceScreen
from game.ui.keys import shared
from game.ui.widgets import Detail
from game.ui.widgets.drawing import drawn, fits, text_of

_COLUMNS, _ROWS = 3, 4
_AROUND_CARDS = 12  # rows for the bars, the header, the other wares, the note and the boons held
_TALLEST_CARD = 15
_BUILD_ROWS = 6  # more, to word the boons held in full


class _Tile(Static):
    def __init__(self, place: int) -> None:
        super().__init__(markup=False, classes="card" if place < _COLUMNS else "")
        self._place = place

    async def on_click(self) -> None:
        await self.run_action(f"screen.point({self._place})")


class LockScreen(PlaceScreen):
    CSS_PATH = "expedition.tcss"
    BINDINGS = [
        shared("left", action="step(-1)"),
        shared("right", action="step(1)"),
        shared("up", action=f"step({-_COLUMNS})"),
        shared("down", action=f"step({_COLUMNS})"),
        shared("confirm", N_("buy")),
        shared("details", N_("the route")),
    ]
    HELP_TEXT = (
        N_("What a leg brings in over its toll goes to the purse. The purse only buys things, and pays no toll."),
        N_("Buy as much as you can afford. A sixth boon takes the place of one that you hold."),
    )

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[Entry | None] = []  # row by row
        self._cursor = 0

    def compose_body(self) -> ComposeResult:
        yield Static(id="panorama", markup=False)
        yield Detail(id="story")
        yield Grid(*map(_Tile, range(_COLUMNS * _ROWS)))
        yield Detail(id="detail")
        yield Detail(id="build")

    def key_labels(self) -> Mapping[str, str]:
        entry = self._entries[self._cursor] if self._entries else None
        return {} if entry and entry.subject else {"confirm": N_("choose")}

    def on_screen_resume(self) -> None:
        self.shell.place = "chart"  # or the key of a place that was left would close this
        self.mark_shown()

    def redraw(self) -> None:
        run, look, size = views.expedition(self.game), self.shell.look, self.app.size
        if not run or not run.lock or views.lapse(self.game):
            return
        if views.pick(self.game):  # a boon must make way
            self.app.call_later(self._ask_which_boon)
        page = lock.lock_page(self.game, run, run.lock)
        self._entries = _laid_out([*page.entries, Entry(say("The route"), facts=route.ahead(run), key="route")])
        if not self._entries[self._cursor]:
            self.action_step(1)
        card_rows = min(_TALLEST_CARD, size.height - _AROUND_CARDS)
        spare = size.height - _AROUND_CARDS - card_rows - _BUILD_ROWS
        picture = panorama(self.game.catalog, route.route_map(self.game), look, Size(size.width, min(spare, 16)))
        self.query_one("#panorama", Static).update(Group(*picture))
        self.query_one("#panorama").display = spare >= 2
        self.query_one("#story", Detail).show(*drawn(page.facts, look))
        self.query_one("#build", Detail).show(*drawn(self._held(in_full=spare >= 0), look))
        self.query_one(Grid).styles.grid_rows = f"{card_rows} 1 1 1"
        self._draw_wares(Size(size.width // _COLUMNS - 4, card_rows - 2))

    def action_step(self, by: int) -> None:
        """Move along the grid, over any gaps in it."""
        self._cursor = (self._cursor + by) % len(self._entries)
        if self._entries[self._cursor]:
            self.update()
        else:
            self.action_step(by)

    def action_point(self, place: int) -> None:
        """Move to a ware that is clicked, or buy it if the cursor is there already."""
        if place == self._cursor:
            self.action_confirm()
        elif self._entries[place]:
            self.action_step(place - self._cursor)

    def action_confirm(self) -> None:
        entry = self._entries[self._cursor]
        if entry and entry.key == "route":
            self.action_details()
        elif entry and entry.offer and self.has_been_seen:
            if self.do(entry.offer.command) is not None and isinstance(entry.offer.command, commands.Row):
                self.shell.open_place("chart")

    def action_details(self) -> None:
        self.shell.open_route()

    def _ask_which_boon(self) -> None:
        if self.app.screen is self:
            self.shell.open_route()

    def _held(self, in_full: bool) -> list[Fact]:
        held = views.build(self.game)
        assert held
        boons = [(build.held_name(self.game.catalog, card.boon), card) for card in held.cards]
        if in_full:
            return [(name, "  ", joined(build.rules(card), " ")) for name, card in boons]
        count = quiet(say("{done}/{whole}", done=len(boons), whole=held.places))
        return [joined([count, *(name for name, _ in boons)], Sign(" "))]

    def _draw_wares(self, inside: Size) -> None:
        look, cards = self.shell.look, self._entries[:_COLUMNS]
        faces = next(
            faces
            for picture in ("picture", "icon", "")
            if all(fits(face, inside) for face in (faces := [self._face(one, picture) for one in cards]))
            or not picture
        )
        for place, (tile, entry) in enumerate(zip(self.query(_Tile), self._entries, strict=True)):
            here = place == self._cursor
            tile.set_class(here, "cursor")
            if entry and place < _COLUMNS:
                tile.border_title = Content.from_rich_text(text_of(entry.label))
                tile.border_subtitle = Content.from_rich_text(text_of(entry.cells[0]))
                tile.update(Group(*faces[place]))
            else:
                tile.update(_row(entry, here) if entry else "")
        chosen = self._entries[self._cursor]
        assert chosen
        on_its_card = self._cursor < _COLUMNS and fits(faces[self._cursor], inside)
        facts = [build.kind(self.game.catalog, chosen.subject.subject)] if on_its_card else chosen.facts
        refusal = [Alert(chosen.refusal)] if chosen.refusal else []
        self.query_one("#detail", Detail).show(*drawn([*facts, *refusal], look))

    def _face(self, entry: Entry | None, picture: str) -> list[RenderableType]:
        if not entry:
            return []
        lines = boon_lines(entry.subject.subject.id, self.shell.look, picture == "icon") if picture else []
        return [*map(Align.center, lines), *drawn(entry.facts, self.shell.look)]


def _laid_out(entries: list[Entry]) -> list[Entry | None]:
    """Give each kind of ware the same place at every lock, with the way on last."""

    def of(*kinds: str) -> list[Entry | None]:
        return [next((entry for entry in entries if entry.key == kind), None) for kind in kinds]

    boons, lessons = ([entry for entry in entries if entry.key == kind] for kind in ("boon", "lesson"))
    rows = zip_longest(of("level", "tackle", "route"), lessons, of("repairs", "sleep", "onward"))
    return [*boons, *[None] * (_COLUMNS - len(boons)), *(entry for row in rows for entry in row)]


def _row(entry: Entry, here: bool) -> Table:
    row = Table.grid(expand=True, padding=(0, 1))
    row.add_column(no_wrap=True, ratio=1)
    row.add_column(no_wrap=True, justify="right")
    label = text_of(quiet(entry.label) if entry.dim else entry.label)
    row.add_row(Text.assemble("►" if here else " ", label), text_of(tuple(entry.cells)))
    return row
