"""The journal: sections along the top, a list on the left, and its page on the right."""

from collections.abc import Callable

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.geometry import Size

from game.engine import views
from game.engine.catalog import Species
from game.engine.state.voyage import VoyageRecord
from game.pages.journal import boons, career, history, lore, species
from game.pages.page import Entry, Page
from game.pages.voyage.summary import to_share
from game.phrase import N_, Phrase
from game.session import Session
from game.text.language import say
from game.ui.fishing.postcard import postcard
from game.ui.frames.clipboard import copy_or_show
from game.ui.frames.place import PlaceScreen
from game.ui.frames.scenery import FEWEST_ROWS
from game.ui.keys import shared
from game.ui.scene import Shot
from game.ui.scene.tableau import Sitter, Tableau
from game.ui.voyage.summary import clipboard_text, voyage_postcard
from game.ui.widgets import Detail, Menu, Pager
from game.ui.widgets.drawing import drawn, fits

_MARGINS = 3  # columns, with the scrollbar's

# Only the section that is open has its page made.
SECTIONS: tuple[tuple[str, Callable[[Session], Page]], ...] = (
    (N_("Fish"), lambda session: species.species_page(session.game)),
    (N_("Moves"), lambda session: lore.moves_page(session.game)),
    (N_("Logbook"), lambda session: lore.logbook_page(session.game)),
    (N_("Feats"), lambda session: lore.feats_page(session.game)),
    (N_("Runs"), lambda session: history.runs_page(session.game)),
    (N_("Boons"), lambda session: boons.career_boons_page(session.game)),
    (N_("Rivals"), lambda session: history.rivals_page(session.game)),
    (N_("Career"), lambda session: career.career_page(session.game)),
    (N_("Messages"), lambda session: history.messages_page(session.messages)),
)


class JournalScreen(PlaceScreen):
    CSS_PATH = "journal.tcss"
    BINDINGS = [
        shared("left", N_("previous section"), action="turn(-1)"),
        shared("right", N_("next section"), action="turn(1)"),
        Binding("y", "copy", N_("copy as text")),
        Binding("delete", "drop", N_("drop rival")),
        *(Binding(str(index + 1), f"section({index})") for index in range(len(SECTIONS))),
    ]
    HELP_TEXT = (
        N_("Left and right, or a digit, turn to another section. Page Up and Page Down scroll a long page."),
        N_(
            "A fish that you have not landed shows its shape and a clue. One that you have shows the "
            "order of its moves, which repeats."
        ),
    )

    def __init__(self) -> None:
        super().__init__()
        self._section, self._page = 0, Page("")
        self._cursors: dict[int, int] = {}
        self._detailed: object = None  # the row and the room for which the detail was drawn

    @property
    def _sections(self) -> list[tuple[str, Callable[[Session], Page]]]:
        return [one for one in SECTIONS if one[0] != "Feats" or "feats" in views.unfolded(self.game)]

    def compose_body(self) -> ComposeResult:
        yield Pager(classes="bar")
        with Horizontal(id="spread"):
            yield Menu(right=(1, 2))
            yield Vertical(Detail(), Tableau(self.shell.look), id="leaf")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        entry = next((menu.entry for menu in self.query(Menu)), None)
        if action == "copy":
            return entry is not None and isinstance(entry.subject, VoyageRecord)
        return action != "drop" or bool(entry and entry.offer)

    def redraw(self) -> None:
        self._page, self._detailed = self._sections[self._section][1](self.session), None
        self.set_class(self._page.key == "messages", "wide")  # its rows are sentences
        self.query_one(Menu).show(self._page.entries, self._cursors.get(self._section, 0))
        titles = [say(name) for name, _ in self._sections]
        self.query_one(Pager).show_pages(titles, self._section, self.app.size.width)
        self.call_after_refresh(self._show_detail)

    @on(Menu.Highlighted)
    def _show_highlighted(self) -> None:
        self._cursors[self._section] = self.query_one(Menu).index
        self._show_detail()

    @on(Pager.Turned)
    def _turn_page(self, turned: Pager.Turned) -> None:
        self.action_section(turned.number)

    def action_section(self, index: int) -> None:
        if index < len(self._sections):
            self._section, self.session.latest = index, []
            self.update()

    def action_turn(self, step: int) -> None:
        self.action_section((self._section + step) % len(self._sections))

    def action_copy(self) -> None:
        entry = self.query_one(Menu).entry
        assert entry
        assert isinstance(entry.subject, VoyageRecord)
        lines = to_share(self.game.catalog, views.status(self.game).name, entry.subject)
        if copy_or_show(self.app, clipboard_text(lines)):
            self.session.tell(Phrase("Sent to the clipboard."), "good")
            self.redraw_frame()

    def action_drop(self) -> None:
        if (entry := self.query_one(Menu).entry) and entry.offer:
            self.do(entry.offer.command)

    def _show_detail(self) -> None:
        """Show the entry's facts, with a picture under them if they leave room."""
        leaf, entry = self.query_one("#leaf").size, self.query_one(Menu).entry
        if self._detailed == (entry, leaf):
            return
        self._detailed = entry, leaf
        room = Size(max(10, leaf.width - _MARGINS), leaf.height)
        parts = drawn((entry or self._page).facts, self.shell.look, room)
        spare = fits(parts, Size(room.width, room.height - FEWEST_ROWS - 1))
        illustrated = spare and self._page.key not in ("messages", "all boons")
        self.set_class(illustrated, "illustrated")
        if illustrated:
            self.query_one(Tableau).show(*self._illustration(entry))
        self.query_one(Detail).show(*parts)

    def _illustration(self, entry: Entry | None) -> tuple[Shot, Sitter | None]:
        match entry and entry.subject:
            case VoyageRecord() as record:
                return voyage_postcard(self.game, record)
            case Species() as fish:
                return Shot(scenery=fish.water, afloat=True), Sitter(
                    fish.id, silhouette=bool(entry and entry.dim)
                )
            case _:
                return postcard(self.game)
