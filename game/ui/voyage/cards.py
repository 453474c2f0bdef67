"""A pick of boons, as cards side by side; and giving up a boon for a new one."""

from collections.abc import Sequence

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.geometry import Size
from textual.message import Message

from game.content.boon_art import PICTURE_WIDTH
from game.engine.catalog import Boon, Catalog
from game.engine.views import BuildView, CardView
from game.pages.page import Entry, Page
from game.pages.voyage import build
from game.pages.words import Words, bad, joined, quiet
from game.text.language import say
from game.ui import theme
from game.ui.keys import shared
from game.ui.scene import Look
from game.ui.voyage.card import EDGES, PICTURE_ROWS, card_lines, icon, words_of, wrapped
from game.ui.widgets import packed
from game.ui.widgets.drawing import drawn, text_of
from game.ui.widgets.text_rows import TextRows

_NARROWEST, _WIDEST = 26, 40  # of a card
_AIR = 3  # rows that a card may have beyond what it needs
_NOTE = 3  # rows for the note, if the cards can spare them
_NAME = 9  # cells beside an icon, unless one word of the name needs more
_WIDEST_GAP = 3  # between held boons
_FREE_PLACE = ("┌╌╌┐", "└╌╌┘")


class Cards(TextRows, can_focus=True):
    """Show a page of `build.pick_page`. A click selects an entry, and another chooses it."""

    BINDINGS = [
        shared("left", action="step(-1)"),
        shared("right", action="step(1)"),
        shared("up", action="jump(-1)"),
        shared("down", action="jump(1)"),
        shared("confirm", action="choose"),
        *(Binding(str(number), f"choose({number})") for number in range(1, 10)),
    ]

    class Chosen(Message):
        def __init__(self, entry: Entry) -> None:
            super().__init__()
            self.entry = entry

    def __init__(self, catalog: Catalog, look: Look) -> None:
        super().__init__()
        self._catalog, self._look = catalog, look
        self.entries: list[Entry] = []
        self.index = 0
        self._page = Page("")
        self._build: BuildView | None = None

    def show(self, page: Page, held: BuildView) -> None:
        self.entries = list(page.entries)
        if page.key != self._page.key:
            self.index = [entry.key for entry in self.entries].index(page.start) if page.start else 0
        self._page, self._build = page, held
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    def action_step(self, by: int) -> None:
        self.index = (self.index + by) % len(self.entries)
        self._draw()

    def action_jump(self, by: int) -> None:
        """Go between the cards and the buttons, or along the list of boons to give up."""
        if self._page.key == build.GIVING_UP:
            self.action_step(by)
        else:
            self.action_step((len(self._cards) if self.index < len(self._cards) else 0) - self.index)

    def action_choose(self, number: int = 0) -> None:
        if number <= len(self.entries):
            self.index = number - 1 if number else self.index
            self._draw()
            self.post_message(self.Chosen(self.entries[self.index]))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if (index := event.style.meta.get("entry")) == self.index:
            self.action_choose()
        elif index is not None:
            self.action_step(index - self.index)

    @property
    def _cards(self) -> list[CardView]:
        return [entry.subject for entry in self.entries if entry.subject]

    def _draw(self) -> None:
        width, height = self.outer_size.width - 2, self.outer_size.height
        if not self._build or width < _NARROWEST:
            return
        (question, *_) = drawn(self._page.facts, self._look)
        assert isinstance(question, Text)
        rows = list(question.wrap(self.app.console, width))
        room = Size(width, height - len(rows))
        rows += self._giving_up(room) if self._page.key == build.GIVING_UP else self._pick(self._build, room)
        self.show_lines([(row, Text()) for row in [*rows, *[Text()] * height][:height]])

    def _pick(self, held: BuildView, room: Size) -> list[Text]:
        """Lay out the cards, the buttons and the held boons. The note is the first to go if room is short."""
        cards, width = self._cards, room.width
        count = min(len(cards), width // _NARROWEST)
        first = max(0, self.index - count + 1) if self.index < len(cards) else 0
        shown, each = range(first, first + count), min(_WIDEST, width // count)
        foot = [self._buttons(shown, width), *self._held(held, width)]
        scale, height = self._fitted(cards, Size(each, room.height - len(foot)), keep=_NOTE)
        columns = [
            _clickable(
                card_lines(
                    self._catalog,
                    cards[at],
                    self._look,
                    Size(each, height),
                    scale,
                    str(at + 1),
                    at == self.index,
                ),
                at,
            )
            for at in shown
        ]
        margin = " " * ((width - each * count) // 2)
        rows = [Text.assemble(margin, *parts) for parts in zip(*columns, strict=True)]
        spare = room.height - height - len(foot)
        note = [*(row for words in self._note() for row in wrapped(words, width)), *[Text()] * _NOTE]
        return [*rows, *note[: max(0, min(spare, _NOTE + 1))], *foot]

    def _fitted(self, cards: list[CardView], room: Size, keep: int = 0) -> tuple[int, int]:
        """Find the pictures' scale and the cards' height, leaving `keep` rows if they can be spared."""
        inside = room.width - EDGES.width
        least = EDGES.height + max(sum(map(len, words_of(card, inside))) for card in cards)
        scale = max(0, min((room.height - least) // PICTURE_ROWS, inside // PICTURE_WIDTH))
        needed = least + scale * PICTURE_ROWS * (not self._look.sketched)
        return scale, max(EDGES.height, min(room.height, max(needed, min(needed + _AIR, room.height - keep))))

    def _held(self, held: BuildView, width: int) -> list[Text]:
        """Show each place with its boon's icon and name, or the names alone if that is too wide."""
        places = [self._place(boon) for boon in held.boons]
        places += [[Text(line, theme.TRACK) for line in _FREE_PLACE]] * (held.places - len(places))
        spare = width - sum(place[0].cell_len for place in places)
        if (gap := min(_WIDEST_GAP, spare // (len(places) - 1))) > 0 and not self._look.sketched:
            return [Text(" " * gap).join(parts) for parts in zip(*places, strict=True)]
        return packed((text_of(build.held_name(self._catalog, boon)) for boon in held.boons), width)

    def _place(self, boon: Boon) -> list[Text]:
        name = f"{say(boon.name)} {build.numeral(boon)}".strip()
        tries = (
            wrapped(name, width) for width in range(max(_NAME, *map(len, name.split())), len(name) + _NAME)
        )
        lines = [line.plain.strip() for line in next(one for one in tries if len(one) <= 2)]
        ink, width = self._catalog.families[boon.family].colour, max(map(len, lines))
        pairs = zip(icon(boon, self._look), [*lines, ""], strict=False)
        return [Text.assemble(picture, " ", (line.ljust(width), ink)) for picture, line in pairs]

    def _buttons(self, shown: range, width: int) -> Text:
        """List what is not a card on show. The cells go if room is short."""
        for with_cells in (True, False):
            line = Text(" ").join(
                self._button(index, entry.cells if with_cells and not entry.subject else ())
                for index, entry in enumerate(self.entries)
                if index not in shown
            )
            if line.cell_len <= width:
                break
        return line

    def _button(self, index: int, cells: Sequence[Words] = ()) -> Text:
        entry, chosen = self.entries[index], index == self.index
        label = text_of(joined([quiet(entry.label) if entry.refusal else entry.label, *cells], " "))
        button = Text.assemble((f"{'►' if chosen else ' '}{index + 1} ", theme.KEY), label)
        button.stylize(Style(bgcolor=theme.SELECTED if chosen else None))
        return _clickable([button], index)[0]

    def _note(self) -> list[Words]:
        entry = self.entries[self.index]
        if entry.subject:
            return build.card_note(self._catalog, entry.subject.boon)
        return [bad(entry.refusal) if entry.refusal else joined(entry.cells, " ")]

    def _giving_up(self, room: Size) -> list[Text]:
        """Put the new card beside the held boons, which scroll if there are too many."""
        *held, new = self._cards
        each = max(_NARROWEST, min(_WIDEST, room.width // 3))
        scale, height = self._fitted([new], Size(each, room.height))
        card = card_lines(self._catalog, new, self._look, Size(each, height), scale)
        blocks = [self._to_give_up(index, one, room.width - each - 1) for index, one in enumerate(held)]
        blocks.append([Text.assemble(" " * icon(new.boon, self._look)[0].cell_len, self._button(len(held)))])
        if sum(map(len, blocks)) + len(blocks) <= room.height:
            blocks = [[*block, Text()] for block in blocks]
        hidden = max(0, sum(map(len, blocks[: self.index + 1])) - room.height)
        listed = [line for block in blocks for line in block][hidden:]
        rows = zip([*card, *[Text(" " * each)] * len(listed)], [*listed, *[Text()] * len(card)], strict=True)
        return [Text.assemble(left, " ", right) for left, right in rows]

    def _to_give_up(self, index: int, card: CardView, width: int) -> list[Text]:
        pictures = icon(card.boon, self._look)
        indent = pictures[0].cell_len + 1
        words = wrapped(joined(build.card_words(card), " "), max(_NAME, width - indent - 1))
        lines = [self._button(index, self.entries[index].cells), *(Text(" ") + line for line in words)]
        beside = [*pictures, *[Text(" " * (indent - 1))] * len(lines)]
        return _clickable([Text.assemble(*pair) for pair in zip(beside, lines, strict=False)], index)


def _clickable(lines: list[Text], index: int) -> list[Text]:
    for line in lines:
        line.stylize(Style.from_meta({"entry": index}))
    return lines
