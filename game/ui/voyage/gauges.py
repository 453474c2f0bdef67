"""Fits the boat, who is aboard and the way home into the three lines under the map."""

from collections.abc import Iterable

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical

from game.engine.catalog import Catalog, Condition
from game.engine.views import ChartView, TollView
from game.pages.expedition import toll
from game.pages.voyage import boat, body, checks
from game.pages.words import Button, Words, gold, good, joined, labelled, named, quiet, toned
from game.text.language import say
from game.ui.widgets import TextLine
from game.ui.widgets.drawing import text_of
from game.ui.widgets.text_rows import room_beside


class Gauges(Vertical):
    def compose(self) -> ComposeResult:
        yield from (TextLine(id=name, classes="bar") for name in ("boat", "aboard", "home"))

    def show(self, catalog: Catalog, chart: ChartView, conditions: Iterable[Condition]) -> None:
        width, (first, second, third) = self.app.size.width, self.query(TextLine)
        first.show(boat_line(chart, width))
        second.show(*aboard_line(catalog, chart, conditions, width))
        third.show(*home_line(chart, width))


def boat_line(chart: ChartView, width: int) -> Text:
    """The bars take whatever room the words leave."""
    spare = room_beside(text_of(joined(boat.gauges(chart), boat.GAP)), width)
    hull, hold, *rest = boat.gauges(chart, bar=max(0, min(spare // 2, 20 if width > 110 else 10)))
    return text_of(joined([hull, Button(hold, "aside('hold')"), *rest], boat.GAP))


def aboard_line(
    catalog: Catalog, chart: ChartView, conditions: Iterable[Condition], width: int
) -> tuple[Text, Text]:
    """The angler's state, then as many conditions and boons as fit. The light gives way to a condition."""
    assert chart.body
    assert chart.kit
    light = text_of(Button(boat.light(chart), "aside('wait')"))
    ailing = [Button(gold(f"! {named(one)}"), "aside('kit')") for one in conditions]
    state = body.gauges(chart.body, bar=10 if width > 110 else 0)
    state += [labelled(say("Kit"), toned(str(len(chart.kit.wares)), "bright"))] if chart.kit.wares else []
    held: list[Words] = [good(f"● {named(chart.kit.eaten[0])}")] if chart.kit.eaten else []
    held += [boat.boon_name(catalog, boon) for boon in chart.boons]
    names = [*ailing, *(Button(one, "aside('boons')") for one in held)]

    def line(shown: int) -> Text:
        rest = Button(quiet(f"+{len(names) - shown}" if shown else f"◆ {len(names)}"), "aside('boons')")
        parts = [
            Button(joined(state, boat.GAP), "aside('kit')"),
            *names[:shown],
            rest if names[shown:] else "",
        ]
        return text_of(joined(parts, boat.GAP))

    for right, least in ((light, min(1, len(ailing))), (Text(), 0)):
        for shown in range(len(names), least - 1, -1):
            if line(shown).cell_len <= room_beside(right, width):
                return line(shown), right
    return line(0), Text()


def home_line(chart: ChartView, width: int) -> tuple[Text, Text]:
    """What there is no room for is a click away, on the page that asks before turning."""
    if chart.toll:
        return toll_line(chart, chart.toll, width)
    onward = text_of(boat.way_home_next(chart))
    for detail in (2, 1, 0):
        line = text_of(Button(boat.way_home(chart, detail), "aside('home')"))
        if line.cell_len <= room_beside(onward if chart.row else Text(), width):
            break
    return line, onward


def toll_line(chart: ChartView, due: TollView, width: int) -> tuple[Text, Text]:
    """On an expedition: the next toll, and the odds of getting through the reaches before its lock."""
    odds = labelled(say("reaches"), checks.odds(chart.way_home.chance)) if chart.row else ""
    right = text_of(joined([odds, toll.leg_number(due)], boat.GAP))
    spare = room_beside(right, width) - text_of(toll.gauge(due)).cell_len - 1
    return text_of(Button(toll.gauge(due, max(0, min(spare, 30))), "route")), right
