"""A lock: three columns of wares, each with a boon's card on top."""

from collections.abc import Mapping
from itertools import zip_longest

from rich.console import Group
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.geometry import Size
from textual.widgets import Static

from game.content.boon_art import PICTURE_WIDTH
from game.engine import commands, views
from game.pages.expedition import lock, route
from game.pages.facts import Alert
from game.pages.page import Entry
from game.pages.voyage import build
from game.pages.words import joined, quiet
from game.phrase import N_
from game.text.language import say
from game.ui import theme
from game.ui.expedition.panorama import panorama
from game.ui.frames.place import PlaceScreen
from game.ui.keys import shared
from game.ui.voyage.card import EDGES, PICTURE_ROWS, card_lines, words_of, wrapped
from game.ui.voyage.cards import Cards
from game.ui.widgets import Detail, TextLines, packed
from game.ui.widgets.drawing import drawn, text_of
from game.ui.widgets.styling import button

_COLUMNS = 3
_AROUND_CARDS = 10  # rows for the bars, the header, the other wares and the note
_HELD_ROWS = 5
_ROUTE_ROWS = range(8, 17)  # that the route's picture may take


class LockScreen(PlaceScreen):
    CSS_PATH = "expedition.tcss"
    AUTO_FOCUS = ""
    BINDINGS = [
        shared("left", action="step(-1)"),
        shared("right", action="step(1)"),
        shared("up", action=f"step({-_COLUMNS})"),
        shared("down", action=f"step({_COLUMNS})"),
        shared("confirm", N_("choose")),
        shared("details", N_("the route")),
    ]
    HELP_TEXT = (
        N_(
            "Buy as much as you can afford: these coins pay no later toll. A sixth boon replaces one of "
            "yours."
        ),
    )

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[Entry | None] = []  # row by row
        self._cursor = 0

    def compose_body(self) -> ComposeResult:
        yield Cards(self.game.catalog, self.shell.look)
        yield Static(id="panorama", markup=False)
        yield Detail(id="story")
        yield TextLines(id="wares")
        yield Detail(id="detail")
        yield TextLines(id="held")

    def key_labels(self) -> Mapping[str, str]:
        entry = self._entries[self._cursor] if self._entries else None
        return {"confirm": N_("buy")} if entry and entry.subject and not views.pick(self.game) else {}

    def on_mount(self) -> None:
        if run := views.expedition(self.game):
            self.session.tell(lock.receipt(run), "good")

    def on_screen_resume(self) -> None:
        self.shell.place = "chart"  # or the key of a place that was left would close this
        self.mark_shown()

    def redraw(self) -> None:
        run, pick, held = views.expedition(self.game), views.pick(self.game), views.build(self.game)
        if not run or not run.lock or not held:
            return
        self.set_class(bool(pick), "making-room")
        self.set_focus(self.query_one(Cards) if pick else None)
        if pick:
            self.query_one(Cards).show(build.pick_page(self.game.catalog, pick, held), held)
            return
        page, look = lock.lock_page(self.game, run, run.lock), self.shell.look
        self._entries = _laid_out([*page.entries, Entry(say("The route"), (), route.ahead(run), key="route")])
        while not (chosen := self._entries[self._cursor]):
            self._cursor += 1
        self.query_one("#story", Detail).show(*drawn(page.facts, look))
        refusal = [Alert(chosen.refusal)] if chosen.refusal else []
        card = chosen.subject.card if self._cursor < _COLUMNS else None
        note = build.card_note(self.game.catalog, card.boon) if card else chosen.facts
        self.query_one("#detail", Detail).show(*drawn([*note, *refusal], look))
        spare = self._draw_wares(self.app.size.height - _AROUND_CARDS)
        self._draw_route(spare - self._draw_held(held, spare))

    @on(Cards.Chosen)
    def _make_room(self, chosen: Cards.Chosen) -> None:
        if chosen.entry.offer and self.has_been_seen:
            self.do(chosen.entry.offer.command)
            self.mark_shown()

    def action_step(self, by: int) -> None:
        """Move along the grid, over any gaps in it."""
        self._cursor = (self._cursor + by) % len(self._entries)
        if self._entries[self._cursor]:
            self.update()
        else:
            self.action_step(by)

    def action_point(self, place: int) -> None:
        """Move to a ware that is clicked, or choose it if the cursor is there already."""
        if place == self._cursor:
            self.action_confirm()
        else:
            self.action_step(place - self._cursor)

    def action_confirm(self) -> None:
        if views.pick(self.game):
            self.query_one(Cards).action_choose()
        elif (entry := self._entries[self._cursor]) and entry.key == "route":
            self.action_details()
        elif entry and entry.offer and self.has_been_seen:
            self.do(entry.offer.command)
            self.mark_shown()
            if not views.moment(self.game).moored:
                self.shell.open_place("chart")

    def action_back(self) -> None:
        if views.pick(self.game):
            self.do(commands.Skip())
        else:
            self.close()

    def action_details(self) -> None:
        self.shell.open_route()

    def _draw_wares(self, room: int) -> int:
        """Draw the grid, with pictures on the cards if `room` rows hold them. Return the rows left over."""
        each, look = (self.app.size.width - 2) // _COLUMNS, self.shell.look
        cards = [entry.subject.card for entry in self._entries[:_COLUMNS] if entry]
        least = EDGES.height + max(
            (sum(map(len, words_of(one, each - EDGES.width))) for one in cards), default=0
        )
        doubled = least + 2 * PICTURE_ROWS + _HELD_ROWS <= room and each - EDGES.width >= 2 * PICTURE_WIDTH
        scale = 0 if look.sketched else (least + PICTURE_ROWS <= room) + doubled
        size = Size(each, min(room, least + scale * PICTURE_ROWS))
        cells = [self._cell(place, size, scale) for place in range(len(self._entries))]
        rows = (
            zip(*cells[first : first + _COLUMNS], strict=True) for first in range(0, len(cells), _COLUMNS)
        )
        self.query_one("#wares", TextLines).show([Text.assemble(*parts) for row in rows for parts in row])
        return room - size.height

    def _cell(self, place: int, card: Size, scale: int) -> list[Text]:
        entry, here, is_card = self._entries[place], place == self._cursor, place < _COLUMNS
        if not entry:
            return [Text(" " * card.width)] * (card.height if is_card else 1)
        price = Text.assemble(" ", text_of(tuple(entry.cells)), " ")
        if is_card:
            *lines, edge = card_lines(
                self.game.catalog, entry.subject.card, self.shell.look, card, scale, "", here
            )
            lines.append(Text.assemble(edge[: -2 - price.cell_len], price, edge[-2:]))
        else:
            label = Text.assemble(
                "►" if here else " ", text_of(quiet(entry.label) if entry.dim else entry.label)
            )
            label.truncate(card.width - price.cell_len, overflow="ellipsis", pad=True)
            lines = [Text.assemble(label, price, style=f"on {theme.SELECTED}" if here else "")]
        return [button(line, f"point({place})") for line in lines]

    def _draw_held(self, held: views.BuildView, room: int) -> int:
        """Word the boons that are held, or name them if room is short. Return the rows taken."""
        width, catalog = self.app.size.width - 2, self.game.catalog
        names = [build.held_name(catalog, boon) for boon in held.boons]
        rules = (joined(build.card_words(card), " ") for card in held.cards)
        rows = [
            row for name, rule in zip(names, rules, strict=True) for row in wrapped((name, "  ", rule), width)
        ]
        rows = rows if len(rows) <= room else packed(map(text_of, names), width)[:room]
        self.query_one("#held", TextLines).show(rows)
        self.query_one("#held").set_class(not rows, "empty")
        return len(rows)

    def _draw_route(self, rows: int) -> None:
        picture, room = (
            self.query_one("#panorama", Static),
            Size(self.app.size.width, min(rows, _ROUTE_ROWS[-1])),
        )
        picture.set_class(rows < _ROUTE_ROWS[0], "empty")
        if rows >= _ROUTE_ROWS[0]:
            picture.update(
                Group(*panorama(self.game.catalog, route.route_map(self.game), self.shell.look, room))
            )


def _laid_out(entries: list[Entry]) -> list[Entry | None]:
    """Give each kind of ware the same place at every lock, with the way on last."""

    def of(*kinds: str) -> list[Entry | None]:
        return [next((entry for entry in entries if entry.key == kind), None) for kind in kinds]

    boons, lessons = ([entry for entry in entries if entry.key == kind] for kind in ("boon", "lesson"))
    rows = zip_longest(of("level", "tackle", "route"), lessons, of("repairs", "sleep", "onward"))
    return [*boons, *[None] * (_COLUMNS - len(boons)), *(entry for row in rows for entry in row)]
