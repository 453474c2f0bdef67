"""The journal: sections along the top, a list on the left, and its page on the right."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.geometry import Size

from game.engine import views
from game.phrase import N_, Phrase
from game.text.language import say
from game.ui.frames.place import PlaceScreen
from game.ui.journal import career, history, lore, species
from game.ui.journal.leaf import Book, Leaf
from game.ui.keys import shared
from game.ui.widgets import Detail, Menu, Pager, Row
from game.ui.widgets.notes import quiet


class Section(NamedTuple):
    name: str
    rows: Callable[[Book], Iterable[Row]]
    empty: str = ""
    wide: bool = False  # its rows are sentences, so the page goes under them


SECTIONS = (
    Section(N_("Fish"), species.rows),
    Section(N_("Moves"), lore.moves, N_("Hook a fish, and its moves will be noted here.")),
    Section(N_("Logbook"), lore.pages),
    Section(N_("Feats"), lore.feats),
    Section(N_("Voyages"), history.voyages, N_("No voyages yet.")),
    Section(
        N_("Rivals"),
        history.rivals,
        N_("Import a friend's save as a rival, and their records will stand beside yours."),
    ),
    Section(N_("Career"), career.rows),
    Section(N_("Messages"), history.messages, N_("Nothing has happened yet."), wide=True),
)


class JournalScreen(PlaceScreen):
    CSS_PATH = "journal.tcss"
    BINDINGS = [
        shared("left", N_("previous section")),
        shared("right", N_("next section")),
        Binding("y", "copy", N_("copy as text")),
        Binding("delete", "drop", N_("drop rival")),
        *(Binding(str(index + 1), f"section({index})") for index in range(len(SECTIONS))),
    ]
    HELP_TEXT = (
        N_("Left and right, or a digit, turn to another section. Page Up and Page Down scroll a long page."),
        N_(
            "A fish that you have not landed shows its shape and a clue. A rumour adds its name and where "
            "it lives."
        ),
        N_("A temper is the order of a fish's moves, over and over. Learn it, and you know what comes next."),
    )

    def __init__(self) -> None:
        super().__init__()
        self._section = SECTIONS[0]
        self._cursors: dict[str, int] = {}

    def compose_body(self) -> ComposeResult:
        yield Pager(classes="bar")
        with Horizontal(id="spread"):
            yield Menu(right=(1, 2))
            yield Detail()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "copy":
            return bool(self._leaf and self._leaf.copies)
        return action != "drop" or bool(self._leaf and self._leaf.drops)

    def redraw(self) -> None:
        section, menu = self._section, self.query_one(Menu)
        rows = list(section.rows(Book(self.session, views.journal(self.game), self.shell.look)))
        self.set_class(section.wide, "wide")
        menu.show(rows, self._cursors.get(section.name, 0))
        titles = [say(one.name) for one in SECTIONS]
        self.query_one(Pager).show_pages(titles, SECTIONS.index(section), self.app.size.width)
        self.call_after_refresh(self._show_page)

    @on(Menu.Highlighted)
    def _show_highlighted(self) -> None:
        self._cursors[self._section.name] = self.query_one(Menu).index
        self._show_page()

    @on(Pager.Turned)
    def _turn_page(self, turned: Pager.Turned) -> None:
        self._turn_to(SECTIONS[turned.number])

    def action_section(self, index: int) -> None:
        self._turn_to(SECTIONS[index])

    def action_left(self) -> None:
        self._turn_to(SECTIONS[SECTIONS.index(self._section) - 1])

    def action_right(self) -> None:
        self._turn_to(SECTIONS[(SECTIONS.index(self._section) + 1) % len(SECTIONS)])

    def action_copy(self) -> None:
        if self._leaf and self._leaf.copies:
            self.app.copy_to_clipboard(self._leaf.copies)
            self.session.tell(Phrase("Sent to the clipboard."), "good")
            self.redraw_frame()

    def action_drop(self) -> None:
        if self._leaf and self._leaf.drops:
            self.do(self._leaf.drops)

    @property
    def _leaf(self) -> Leaf | None:
        leaf: Leaf | None = self.query_one(Menu).value
        return leaf

    def _turn_to(self, section: Section) -> None:
        self._section, self.session.latest = section, []
        self.update()

    def _show_page(self) -> None:
        detail, leaf = self.query_one(Detail), self._leaf
        # One column is kept for the scrollbar.
        room = Size(max(10, detail.size.width - 1), detail.size.height)
        detail.show(*leaf.page(room) if leaf else [quiet(say(self._section.empty))])
