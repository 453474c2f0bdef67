"""Fit the boat, who is aboard, and the way home or the toll into the lines under the map."""

from collections.abc import Iterable

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical

from game.engine.catalog import Catalog, Condition
from game.engine.views import ChartView
from game.pages.expedition import toll
from game.pages.voyage import boat
from game.pages.words import Button, Words, gold, good, joined, named, quiet
from game.ui.widgets import TextLine
from game.ui.widgets.drawing import text_of
from game.ui.widgets.text_rows import room_beside

Line = tuple[Text, Text]  # its left and its right
_MOST_LINES = 4


class Gauges(Vertical):
    def compose(self) -> ComposeResult:
        yield from (TextLine(classes="bar") for _ in range(_MOST_LINES))

    def show(self, lines: list[Line]) -> None:
        for at, widget in enumerate(self.query(TextLine)):
            widget.display = at < len(lines)
            if widget.display:
                widget.show(*lines[at])


def gauge_lines(
    catalog: Catalog,
    chart: ChartView,
    conditions: Iterable[Condition],
    width: int,
    details: bool,
    crowded: bool = False,
) -> list[Line]:
    """List the lines. A `crowded` page gets the room of the one that names boons and conditions."""
    lines = [
        _boat(chart, width, details),
        (Text() if crowded else _aboard(catalog, chart, conditions, width), Text()),
    ]
    if due := chart.toll:
        leg = text_of(toll.leg_number(due) if details else "")
        spare = room_beside(leg, width) - text_of(toll.gauge(due)).cell_len - 1
        lines.append((text_of(Button(toll.gauge(due, max(0, min(spare, 30))), "route")), leg))
        lines.append((text_of(toll.hardship(due.hardship)), Text()))
    else:
        lines.append((text_of(Button(boat.way_home(chart), "aside('home')")), Text()))
    return [line for line in lines if line[0]]


def _boat(chart: ChartView, width: int, details: bool) -> Line:
    """Build the boat's line. The bars take whatever room the words leave."""
    warning = text_of(boat.wreck_warning(chart))
    spare = room_beside(warning, width) - text_of(joined(boat.gauges(chart, 0, details), boat.GAP)).cell_len
    hull, hold, stores = boat.gauges(chart, max(0, min(spare // 2, width // 6)), details)
    parts = hull, Button(hold, "aside('hold')"), Button(stores, "aside('kit')")
    return text_of(joined(parts, boat.GAP)), warning


def _aboard(catalog: Catalog, chart: ChartView, conditions: Iterable[Condition], width: int) -> Text:
    """Name as many of the conditions and boons as fit."""
    held: list[Words] = [good(f"● {named(chart.kit.eaten[0])}")] if chart.kit.eaten else []
    held += [boat.boon_name(catalog, boon) for boon in chart.boons]
    names = [Button(gold(f"! {named(one)}"), "aside('kit')") for one in conditions]
    names += [Button(one, "aside('boons')") for one in held]
    more = Button(quiet("…"), "aside('boons')")
    lines = (
        text_of(joined([*names[:shown], more if names[shown:] else ""], boat.GAP))
        for shown in range(len(names), -1, -1)
    )
    return next((line for line in lines if line.cell_len <= room_beside(Text(), width)), Text())
