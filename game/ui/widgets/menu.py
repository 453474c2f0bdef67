"""A list of rows in columns, worked by arrows, Enter, digits or the mouse."""

from collections.abc import Collection, Iterable
from typing import Any

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.geometry import Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from game.pages.page import Entry
from game.phrase import printable
from game.ui import theme
from game.ui.keys import shared
from game.ui.widgets.drawing import text_of
from game.ui.widgets.text_rows import segments_of

_GAP = 2


class Row:
    """Only for the lists that are not yet made of entries."""

    def __init__(
        self, *cells: Text | str, value: Any = None, dim: bool = False, heading: bool = False
    ) -> None:
        self.cells = [Text(printable(cell)) if isinstance(cell, str) else cell for cell in cells]
        self.value, self.dim, self.heading = value, dim, heading


class Menu(Widget, can_focus=True):
    """The first column takes the spare room. A click selects a row, and a click on that row chooses it."""

    ALLOW_SELECT = False
    BINDINGS = [
        shared("up", action="step(-1)"),
        shared("down", action="step(1)"),
        shared("confirm", action="choose"),
        Binding("home", "jump(-1)"),
        Binding("end", "jump(1)"),
        *(Binding(str(number), f"pick({number})") for number in range(1, 10)),
    ]

    class Filled(Message):
        """The rows have been replaced."""

    class _About(Message):
        def __init__(self, menu: "Menu", entry: Entry) -> None:
            super().__init__()
            self.menu, self.entry, self.value = menu, entry, entry.subject

        @property
        def control(self) -> "Menu":
            return self.menu

    class Highlighted(_About):
        """The cursor has moved, or the rows have been replaced."""

    class Chosen(_About):
        pass

    def __init__(
        self,
        *,
        numbered: bool = False,
        right: Collection[int] = (),
        one_click: bool = False,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        """With `numbered`, a digit chooses one of the first nine rows. The `right` columns align right."""
        super().__init__(id=id, classes=classes)
        self.entries: list[Entry] = []
        self._cells: list[list[Text]] = []
        self.index = 0
        self._numbered, self._right, self._one_click = numbered, right, one_click
        self._choices: list[int] = []
        self._widths: list[int] = []
        self._top = 0

    @property
    def entry(self) -> Entry | None:
        return self.entries[self.index] if self._choices else None

    @property
    def value(self) -> Any:
        return self.entry.subject if self.entry else None

    def show(self, entries: Iterable[Entry | Row], index: int | None = None) -> None:
        """Replace the rows. The cursor stays where it is, unless an index is given."""
        before, given = len(self.entries), list(entries)
        self.entries = [
            Entry("", subject=one.value, dim=one.dim, heading=one.heading) if isinstance(one, Row) else one
            for one in given
        ]
        self._cells = [
            one.cells if isinstance(one, Row) else [text_of(cell) for cell in (one.label, *one.cells)]
            for one in given
        ]
        self._choices = [at for at, row in enumerate(self.entries) if not row.heading]
        in_columns = [cells for at, cells in enumerate(self._cells) if at in self._choices or len(cells) > 1]
        self._widths = [
            max(cells[column].cell_len for cells in in_columns if column < len(cells))
            for column in range(max(map(len, in_columns), default=0))
        ]
        self.refresh(layout=before != len(self.entries))
        self.post_message(self.Filled())
        self.select(self.index if index is None else index)

    def select(self, index: int) -> None:
        """Move to the first row that can be chosen, from this one on."""
        if self._choices:
            self.index = next((at for at in self._choices if at >= index), self._choices[-1])
            self.refresh()
            self.post_message(self.Highlighted(self, self.entries[self.index]))

    def step(self, rows: int, wrap: bool = False) -> None:
        if count := len(self._choices):
            place = self._choices.index(self.index) + rows
            self.select(self._choices[place % count if wrap else max(0, min(count - 1, place))])

    def choose(self) -> None:
        if self.entry:
            self.post_message(self.Chosen(self, self.entry))

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool:
        return action != "pick" or (self._numbered and parameters[0] <= len(self._choices))

    def action_step(self, rows: int) -> None:
        self.step(rows, wrap=True)

    def action_jump(self, direction: int) -> None:
        self.step(direction * len(self.entries))

    def action_choose(self) -> None:
        self.choose()

    def action_pick(self, number: int) -> None:
        self.select(self._choices[number - 1])
        self.choose()

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        if at and (index := self._top + at.y) in self._choices:
            again = index == self.index
            self.select(index)
            if again or self._one_click:
                self.choose()

    def on_mouse_scroll_down(self) -> None:
        self.step(1)

    def on_mouse_scroll_up(self) -> None:
        self.step(-1)

    def on_focus(self) -> None:
        self.refresh()

    def on_blur(self) -> None:
        self.refresh()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.entries)

    def render_line(self, y: int) -> Strip:
        width, height = self.size
        # A row of margin shows what comes next, and the heading above the first choice.
        margin = int(height > 2)
        if self.index > self._top + height:
            # After a jump, what follows the cursor matters more than what was skipped.
            self._top = self.index - margin
        self._top = min(max(self._top, self.index + margin - height + 1), self.index - margin)
        self._top = max(0, min(self._top, len(self.entries) - height))
        index, style = self._top + y, self.rich_style
        if index >= len(self.entries):
            return Strip.blank(width, style)
        more = (
            "▲" if y == 0 and self._top else "▼" if y == height - 1 and index < len(self.entries) - 1 else " "
        )
        line = self._line(index, width - 1)
        line.truncate(width - 1, overflow="ellipsis", pad=True)
        line.append(more, theme.LABEL)
        if index == self.index and self._choices:
            style += Style(bgcolor=theme.SELECTED if self.has_focus else theme.PANEL)
        return Strip(segments_of(line, width, self.app.console), width).apply_style(style)

    def _line(self, index: int, width: int) -> Text:
        row, cells = self.entries[index], self._cells[index]
        if row.heading and len(cells) == 1:
            return Text.assemble(" ", *cells, style=f"bold {theme.LABEL}")
        line = Text(style=theme.LABEL if row.dim or row.heading else "")
        line.append("► " if index == self.index and not row.heading else "  ", theme.GOLD)
        if self._numbered:
            place = 10 if row.heading else self._choices.index(index) + 1
            line.append(f"{place} " if place < 10 else "  ", theme.KEY)
        first = max(6, width - line.cell_len - sum(each + _GAP for each in self._widths[1:]))
        for column, (cell, room) in enumerate(zip(cells, [first, *self._widths[1:]], strict=False)):
            fitted = cell.copy()
            fitted.truncate(room, overflow="ellipsis")
            fitted.align("right" if column in self._right else "left", room)
            line.append(" " * _GAP if column else "").append(fitted)
        return line
