"""Draw the words and facts of `game.pages` as Rich text and tables."""

from collections.abc import Iterable, Sequence
from functools import singledispatch
from itertools import islice
from typing import assert_never

from rich import get_console
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.segment import Segment
from rich.table import Table
from rich.text import Text
from textual.geometry import Size

from game.pages.facts import Alert, Extra, Facts, Figures, Goods, Heading, Picture, Portrait, Shift, unfolded
from game.pages.words import Button, Gauge, Ink, Sign, Toned, Words, bad, quiet
from game.phrase import Phrase, printable
from game.text.amounts import title
from game.ui import theme
from game.ui.scene import Look, portrait
from game.ui.widgets.pictures import goods_picture
from game.ui.widgets.styling import button, gauge, styled

_COLOURS = theme.TONES | {
    "bright": theme.BRIGHT,
    "key": theme.KEY,
    "rare": theme.RARE,
    "track": theme.TRACK,
    "rust": "#d98a4a",
}
_THIN = str.maketrans("█░", "━─")
_ANY_ROOM, _ANY_WIDTH = Size(80, 24), 10_000


class FinishedTable(Table):
    """Drawn once for all the widths that it fits. A layout asks for several, and Rich is slow at tables."""

    _width = 0
    _drawn: tuple[int, list[RenderableType | Segment]] = (-1, [])

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        if not self._width:  # Rich measures an empty column a cell narrower than it draws it
            self._width = console.measure(self, options=options.update_width(_ANY_WIDTH))[1] + len(
                self.columns
            )
        if (width := min(self._width, options.max_width)) != self._drawn[0]:
            self._drawn = width, [*super().__rich_console__(console, options.update_width(width))]
        return self._drawn[1]


def colour_of(ink: Ink) -> str:
    return _COLOURS.get(ink, ink)


def text_of(words: Words, within: Toned | None = None) -> Text:
    """Turn words into styled text. `within` is the nearest Toned around them."""
    match words:
        case str():
            return Text(printable(words), colour_of(within.ink) if within else "")
        case Phrase() if within:
            blanks = {blank: colour_of(ink) for blank, ink in within.blanks.items()}
            return styled(words, colour_of(within.ink), **blanks)
        case Phrase():
            return styled(words)
        case Toned():
            text = text_of(words.words, words)
            if emphasis := "bold " * words.bold + "italic" * words.italic:
                text.stylize(emphasis)
            return text
        case Gauge():
            bar = gauge(words.value, words.most, words.width, colour_of(words.ink))
            bar.plain = bar.plain if words.thick else bar.plain.translate(_THIN)
            return bar
        case Sign():
            return text_of(words.shown, within)
        case Button():
            return button(text_of(words.words, within), words.action)
        case tuple():
            return Text.assemble(*(text_of(part, within) for part in words))
        case _:
            assert_never(words)


def drawn(facts: Facts, look: Look, room: Size = _ANY_ROOM, doubled: bool = False) -> list[RenderableType]:
    """Draw facts. Some pictures grow to fill `room`, and fish and goods can be `doubled` in size."""
    parts: list[RenderableType] = []
    for fact in unfolded(facts):
        match fact:
            case Heading():
                parts.append(_heading(fact))
            case Figures():
                parts.append(_figures(fact))
            case Alert():
                parts.append(text_of((Toned("! ", "bad", bold=True), bad(fact.phrase))))
            case Portrait():
                parts += portrait(
                    fact.species, look, variant=fact.variant, silhouette=fact.silhouette, scale=1 + doubled
                )
            case Goods():
                parts += goods_picture(fact.name, look, 1 + doubled)
            case Picture():
                parts += draw_picture(fact, look, room)
            case Sign(shown="") | Extra():
                pass
            case _:
                parts.append(text_of(fact))
    return parts


def fits(parts: Sequence[RenderableType], room: Size) -> bool:
    """Tell whether these paragraphs can be shown whole. The lines of a picture do not wrap."""
    console = get_console()
    lines = Segment.split_lines(console.render(Group(*parts), console.options.update_width(room.width)))
    unbroken = (part.cell_len for part in parts if isinstance(part, Text) and part.no_wrap)
    return (
        len([*islice(lines, max(0, room.height + 1))]) <= room.height
        and max(unbroken, default=0) <= room.width
    )


@singledispatch
def draw_picture(picture: Picture, look: Look, room: Size) -> Iterable[RenderableType]:
    """Draw a picture. A screen with a kind of its own registers a function for it."""
    raise NotImplementedError(type(picture))


def _heading(heading: Heading) -> Table:
    table = Table.grid(expand=True, padding=(0, 1))
    table.add_column()
    table.add_column(justify="right", style=theme.LABEL)
    aside = Text.assemble(text_of(heading.aside))
    table.add_row(text_of(Toned(title(heading.title), heading.ink, bold=True)), aside)
    return table


def _figures(figures: Figures) -> Table:
    table, right = FinishedTable.grid(padding=(0, 2, 0, 0)), set(figures.right)
    names: list[Sequence[Words]] = [[quiet(name) for name in figures.columns]] if figures.columns else []
    for row in (*names, *figures.rows):
        if isinstance(row, Shift):
            right |= {1, 3}
        label, *values = _shifted(row) if isinstance(row, Shift) else row
        table.add_row(*(Text.assemble(text_of(cell)) for cell in (quiet(label), *values)))
    for number, column in enumerate(table.columns):
        column.justify = "right" if number in right else "left"
    return table


def _shifted(row: Shift) -> Sequence[Words]:
    if row.before == row.after:
        return row.label, row.before, "", ""
    return row.label, row.before, quiet("→"), Toned(row.after, "good", bold=True)
