"""Share the chart's screen between the map and the page under it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rich.console import Console, RenderableType
from rich.text import Text
from textual.geometry import Size

from game.pages.facts import Details, Fact, Facts
from game.pages.page import Entry, Page
from game.pages.words import bad
from game.ui.scene import Look
from game.ui.widgets.drawing import drawn, text_of

_BARS = 2  # the status and the keys
_SMALLEST_MAP = 9
_USUAL_PAGE = 7
_LIST_TRIM = 7  # the cursor, the number, and the gaps
_NARROWEST_LIST, _NARROWEST_DETAIL = 28, 26
_PADDING = 2
_SCROLLING_LIST = 6  # rows


@dataclass(frozen=True)
class Layout:
    list_width: int
    map_height: int
    gap: bool  # under the page's own facts
    fits: bool  # with nothing to scroll
    squeezed: bool  # the map has given up lines to the page


def detail_of(entry: Entry) -> Facts:
    """List what stands beside an entry: why it cannot be chosen, and then its facts."""
    return [bad(entry.refusal), *entry.facts] if entry.refusal else entry.facts


def without_details(page: Page) -> Page:
    def kept(facts: Facts) -> list[Fact]:
        return [fact for fact in facts if not isinstance(fact, Details)]

    entries = [replace(entry, facts=kept(entry.facts)) for entry in page.entries]
    return replace(page, entries=entries, facts=kept(page.facts))


def layout_of(page: Page, console: Console, size: Size, look: Look) -> Layout:
    """Share out the screen. A short page gets a gap under its facts; a long one takes lines from the map."""
    entries = list(page.entries)
    labels = max((text_of(entry.label).cell_len for entry in entries), default=0)
    notes = max((text_of(cell).cell_len for entry in entries for cell in entry.cells), default=0)
    list_width = max(_NARROWEST_LIST, min(labels + notes + _LIST_TRIM, size.width - _NARROWEST_DETAIL))
    listed = min(len(entries), _SCROLLING_LIST) if page.scrolls else len(entries)
    details = [_height(drawn(detail_of(one), look), console, size.width - list_width) for one in entries]
    room = (
        size.height - _BARS - _height(drawn(page.facts, look), console, size.width) - max([listed, *details])
    )
    usual = min(size.height - _BARS - _USUAL_PAGE, size.height * 3 // 4)
    height = max(_SMALLEST_MAP, min(usual, room))
    return Layout(list_width, height, gap=room > usual, fits=room >= _SMALLEST_MAP, squeezed=room < usual)


def _height(parts: Sequence[RenderableType], console: Console, width: int) -> int:
    options = console.options.update(width=width - _PADDING)
    return sum(
        1
        if isinstance(part, Text) and part.cell_len <= options.max_width
        else len(console.render_lines(part, options, pad=False))
        for part in parts
    )
