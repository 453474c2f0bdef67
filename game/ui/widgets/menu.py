"""A list of rows in columns, worked by arrows, Enter, digits or the mouse."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events, on
from textual.binding import Binding
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from game.pages.page import Entry
from game.ui import theme
from game.ui.keys import shared
from game.ui.widgets.columns import Columns, LazyLine


class Menu(OptionList, inherit_bindings=False):
    """An OptionList of entries. A click selects a row, and a click on that row chooses it."""

    DEFAULT_CSS = """
    Menu, Menu:focus {
        border: none;
        padding: 0;
        background: transparent;
        background-tint: transparent;
        scrollbar-size-vertical: 0;
        & > .option-list--option-disabled { color: $foreground; }
        & > .option-list--option-hover { background: transparent; }
        & > .option-list--option-highlighted { color: $foreground; text-style: none; }
    }
    Menu > .option-list--option-highlighted { background: $panel; }
    Menu:focus > .option-list--option-highlighted { background: $block-cursor-background; }
    """
    BINDINGS = [
        shared("up", action="cursor_up"),
        shared("down", action="cursor_down"),
        shared("confirm", action="select"),
        Binding("home", "first"),
        Binding("end", "last"),
        *(Binding(str(number), f"pick({number})") for number in range(1, 10)),
    ]

    class Filled(Message):
        """The rows have been replaced."""

    @dataclass
    class _About(Message):
        entry: Entry

    class Highlighted(_About):
        """The cursor has moved, or the rows have been replaced."""

    class Chosen(_About):
        pass

    def __init__(
        self, *, numbered: bool = False, right: Collection[int] = (), one_click: bool = False
    ) -> None:
        """Make a menu. With `numbered`, digits choose the first nine rows. `right` columns align right."""
        super().__init__()
        self.auto_links = False
        self.entries: list[Entry] = []
        self.index = 0  # unlike `highlighted`, it outlasts a change of rows
        self._numbered, self._right, self._one_click = numbered, right, one_click
        self._choices: list[int] = []

    @property
    def entry(self) -> Entry | None:
        return self.entries[self.index] if self._choices else None

    def show(self, entries: Iterable[Entry], index: int | None = None) -> None:
        """Replace the rows. The cursor stays where it is, unless an index is given."""
        self.entries = list(entries)
        self._choices = [at for at, entry in enumerate(self.entries) if not entry.heading]
        columns = Columns(self.entries, self._numbered, self._right)

        def line(at: int, width: int) -> Text:
            return columns.line(at, width, cursor=at == self.highlighted)

        top, wanted = self.scroll_y, self.index if index is None else index
        self.set_options(
            Option(LazyLine(partial(line, at)), disabled=entry.heading)
            for at, entry in enumerate(self.entries)
        )
        self.scroll_y = top
        self.post_message(self.Filled())
        self.select(wanted)

    def select(self, index: int) -> None:
        """Move to the first row that can be chosen, from this one on."""
        if self._choices:
            self.highlighted = next((at for at in self._choices if at >= index), self._choices[-1])

    def step(self, rows: int, wrap: bool = False) -> None:
        if count := len(self._choices):
            place = self._choices.index(self.index) + rows
            self.select(self._choices[place % count if wrap else max(0, min(count - 1, place))])

    def choose(self) -> None:
        if self.entry:
            self.post_message(self.Chosen(self.entry))

    def watch_highlighted(self, highlighted: int | None) -> None:
        if highlighted is not None:
            self.index = highlighted
            self.scroll_to_highlight()
            self.post_message(self.Highlighted(self.entries[highlighted]))

    def scroll_to_highlight(self, top: bool = False) -> None:
        """Keep a row of margin, which shows what comes next and the heading above the first choice."""
        height, first = self.size.height, round(self.scroll_y)
        margin = int(height > 2)
        if self.index > first + height:
            # After a jump, what follows the cursor matters more than what was skipped.
            first = self.index - margin
        if height:
            self.scroll_y = min(max(first, self.index + margin - height + 1), self.index - margin)

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool:
        return action != "pick" or (self._numbered and parameters[0] <= len(self._choices))

    def action_select(self) -> None:
        self.choose()

    def action_pick(self, number: int) -> None:
        self.select(self._choices[number - 1])
        self.choose()

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()  # OptionList would choose on the first click, which could spend coins
        if (index := event.style.meta.get("option")) in self._choices:
            again = index == self.index
            self.select(index)
            if again or self._one_click:
                self.choose()

    @on(events.MouseScrollDown)
    @on(events.MouseScrollUp)
    def _step_by_wheel(self, event: events.MouseEvent) -> None:
        event.prevent_default()
        self.step(1 if isinstance(event, events.MouseScrollDown) else -1)

    def render_lines(self, crop: Region) -> list[Strip]:
        self.scroll_to_highlight()  # the height may have changed since the cursor moved
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        """Draw a row, with a mark in the last column if there are more rows above or below."""
        line = super().render_line(y)
        above, below = (
            y == 0 and self.scroll_y,
            y == self.size.height - 1 and self.scroll_y < self.max_scroll_y,
        )
        if not (above or below):
            return line
        sign = Segment("▲" if above else "▼", self.rich_style + Style(color=theme.LABEL))
        return Strip([*line.crop(0, line.cell_length - 1), sign])
