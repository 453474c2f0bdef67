"""A pick of boons, as cards side by side."""

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.message import Message

from game.engine.catalog import Catalog
from game.engine.views import BuildView
from game.pages.facts import Extra, Facts
from game.pages.page import Entry, Page
from game.pages.voyage import build
from game.pages.words import Toned, Words, bad, joined, quiet
from game.text.language import say
from game.ui import theme
from game.ui.fishing.rail import rail, rail_in_full
from game.ui.keys import shared
from game.ui.scene import Look
from game.ui.widgets.drawing import drawn, text_of
from game.ui.widgets.pictures import goods_picture
from game.ui.widgets.text_rows import TextRows

_NARROWEST, _WIDEST, _TALLEST = 26, 40, 19
_FOOT = 3  # rows for the buttons, and for the family's rule under them
_FRAMES = {False: tuple("╭─╮│╰╯"), True: tuple("╔═╗║╚╝")}  # by whether the cursor is on the card


def _card_width(shown: range, width: int) -> int:
    return min(_WIDEST, width // len(shown))


class Cards(TextRows, can_focus=True):
    """Entries with a `subject` are cards, and the rest are buttons. A click selects, and another chooses."""

    BINDINGS = [
        shared("left", action="step(-1)"),
        shared("right", action="step(1)"),
        shared("up", action="jump"),
        shared("down", action="jump"),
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
        self.index = self.index if page.key == self._page.key else 0
        self._page, self._build, self.entries = page, held, list(page.entries)
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    def action_step(self, by: int) -> None:
        self.index = (self.index + by) % len(self.entries)
        self._draw()

    def action_jump(self) -> None:
        """Between the cards and the buttons."""
        self.index = len(self._cards) if self.index < len(self._cards) else 0
        self._draw()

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
    def _cards(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.subject]

    def _draw(self) -> None:
        width, height = self.outer_size.width - 2, self.outer_size.height
        if not self._build or width < _NARROWEST:
            return
        top = self._wrapped(self._page.facts, width)
        count = min(len(self._cards), width // _NARROWEST)
        first = (
            max(0, min(self.index, len(self._cards) - 1) - count + 1) if self.index < len(self._cards) else 0
        )
        shown = range(first, first + count)
        if self._build.boons:
            # A pick is weighed against the boons held, so they are named if the cards' words leave room.
            named = rail_in_full(self._catalog, self._build, width)
            spare = height - len(top) - _FOOT - self._least_height(shown, width)
            top += named if len(named) <= spare else [rail(self._catalog, self._build, width)]
        rows = [*top, *self._side_by_side(shown, width, min(_TALLEST, height - len(top) - _FOOT))]
        rows += [self._buttons(shown, width), *self._wrapped(self._note(), width)]
        self.show_lines([(row, Text()) for row in [*rows, *[Text()] * height][:height]])

    def _least_height(self, shown: range, width: int) -> int:
        inside = _card_width(shown, width) - 4
        return 2 + max(sum(map(len, self._parts(self.entries[index], inside))) for index in shown)

    def _side_by_side(self, shown: range, width: int, height: int) -> list[Text]:
        each = _card_width(shown, width)
        cards = [
            self._framed(index, body, each)
            for index, body in zip(shown, self._bodies(shown, each - 4, max(0, height - 2)), strict=True)
        ]
        margin = " " * ((width - each * len(shown)) // 2)
        return [Text.assemble(margin, *parts) for parts in zip(*cards, strict=True)]

    def _bodies(self, shown: range, width: int, height: int) -> list[list[Text]]:
        """The rules from the top, and how they fit the build at the foot. Emblems are the first to go."""
        parts = [self._parts(self.entries[index], width) for index in shown]
        emblems = [self._emblem(self.entries[index], width) for index in shown]
        spare = height - max(sum(map(len, one)) for one in parts)
        with_emblems = spare > len(emblems[0])
        gap = [Text()] * (spare - with_emblems * len(emblems[0]) > 1)
        bodies = []
        for emblem, (name, rules, fit) in zip(emblems, parts, strict=True):
            top = [*emblem * with_emblems, *name, *gap, *rules]
            bodies.append([*top, *[Text()] * (height - len(top) - len(fit)), *fit][:height])
        return bodies

    def _parts(self, entry: Entry, width: int) -> tuple[list[Text], list[Text], list[Text]]:
        name = self._wrapped([Toned(say(entry.subject.boon.name), "bright", bold=True)], width)
        for line in name:
            line.align("center", width)
        rules = build.rules(entry.subject.boon)
        fit = [fact for fact in list(entry.facts)[len(rules) :] if not isinstance(fact, Extra)]
        return name, self._wrapped(rules, width), self._wrapped(fit, width)

    def _emblem(self, entry: Entry, width: int) -> list[Text]:
        pictures = [goods_picture(f"emblem_{one}", self._look) for one in entry.subject.boon.families]
        lines = [Text.assemble(*parts) for parts in zip(*pictures, strict=True)]
        for line in lines:
            line.align("center", width)
        return lines

    def _framed(self, index: int, body: list[Text], width: int) -> list[Text]:
        entry, chosen = self.entries[index], index == self.index
        left, bar, right, side, low_left, low_right = _FRAMES[chosen]
        ink = self._catalog.families[entry.subject.boon.family].colour if chosen else theme.TRACK
        family, level = (text_of(cell) for cell in entry.cells)

        def edge(start: str, label: Text, end: str) -> Text:
            label = Text.assemble(" ", label, " ") if label else label
            label.truncate(width - 3)
            return Text.assemble((start + bar, ink), label, (bar * (width - 3 - label.cell_len) + end, ink))

        lines = [edge(left, Text.assemble((f"{index + 1} ", theme.KEY), family), right)]
        for line in body:
            inside = Text.assemble(line)
            inside.truncate(width - 4, pad=True)
            lines.append(Text.assemble((f"{side} ", ink), inside, (f" {side}", ink)))
        lines.append(edge(low_left, level, low_right))
        for line in lines:
            line.stylize(Style.from_meta({"entry": index}))
        return lines

    def _buttons(self, shown: range, width: int) -> Text:
        """Cards that there is no room for are listed here too. The cells go first if room is short."""
        for with_cells in (True, False):
            line = Text()
            for index, entry in enumerate(self.entries):
                if index not in shown:
                    cells = entry.cells if with_cells and not entry.subject else ()
                    label = text_of(
                        joined([quiet(entry.label) if entry.refusal else entry.label, *cells], " ")
                    )
                    mark = "►" if index == self.index else " "
                    button = Text.assemble((f"{mark}{index + 1} ", theme.KEY), label, " ")
                    button.stylize(Style(bgcolor=theme.SELECTED if index == self.index else None))
                    button.stylize(Style.from_meta({"entry": index}))
                    line += button
            if line.cell_len <= width:
                break
        return line

    def _note(self) -> list[Words]:
        entry = self.entries[self.index]
        if not entry.subject:
            return [bad(entry.refusal) if entry.refusal else joined(entry.cells, " ")]
        return build.family_rules(self._catalog, entry.subject.boon)

    def _wrapped(self, facts: Facts, width: int) -> list[Text]:
        texts = (part for part in drawn(facts, self._look) if isinstance(part, Text))
        return [line for text in texts for line in text.wrap(self.app.console, width)]
