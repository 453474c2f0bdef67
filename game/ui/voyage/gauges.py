"""The three lines under the map: the boat, who is aboard, and the way home."""

from collections.abc import Iterable

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical

from game.engine.catalog import Boon, Catalog, Condition
from game.engine.views import ChartView
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say
from game.ui import theme
from game.ui.voyage.checks import odds, trial_line
from game.ui.widgets import TextLine, button, gauge, styled
from game.ui.widgets.notes import labelled, named, quiet

_WORSENERS = {"depth": N_("far {amount}"), "dark": N_("dark {amount}"), "hull": N_("leaks {amount}")}
_MARGINS = 4  # a line's own, and the gap before what stands on its right


class Gauges(Vertical):
    def compose(self) -> ComposeResult:
        yield from (TextLine(id=name, classes="bar") for name in ("boat", "aboard", "home"))

    def show(self, catalog: Catalog, chart: ChartView, conditions: Iterable[Condition]) -> None:
        width, (boat, aboard, home) = self.app.size.width, self.query(TextLine)
        boat.show(boat_line(chart, width))
        aboard.show(*aboard_line(catalog, chart, conditions, width))
        home.show(*home_line(chart, width))


def boat_line(chart: ChartView, width: int) -> Text:
    """The bars take whatever room the words leave."""
    spare = width - _MARGINS - _boat(chart, 0).cell_len
    return _boat(chart, max(0, min(spare // 2, 20 if width > 110 else 10)))


def aboard_line(
    catalog: Catalog, chart: ChartView, conditions: Iterable[Condition], width: int
) -> tuple[Text, Text]:
    template = N_("Dawn in {time}") if chart.night else N_("Dusk in {time}")
    light = styled(Phrase(template, time=amounts.duration(chart.light_changes_in)), theme.LABEL)
    names = [Text(f"! {named(one)}", theme.GOLD) for one in conditions]
    names += [boon_name(catalog, boon) for boon in chart.boons]
    line = quiet(say("No boons yet"))
    for shown in range(len(names), 0, -1):
        more = [Text(f"+{len(names) - shown}", theme.LABEL)] if shown < len(names) else []
        line = Text("  ").join([*names[:shown], *more])
        if line.cell_len <= width - _MARGINS - light.cell_len:
            break
    return button(line, "boons"), button(light, "wait")


def home_line(chart: ChartView, width: int) -> tuple[Text, Text]:
    onward = labelled(say("next stop"), odds(chart.way_home_next.chance)) if chart.way_home_next else Text()
    now = trial_line(chart.way_home) if chart.row else odds(chart.way_home.chance)
    line = Text.assemble(labelled(say("Way home"), now), "  ", _worseners(chart))
    if line.cell_len + onward.cell_len + _MARGINS > width:  # the dice are told again before the roll
        line = Text.assemble(labelled(say("Way home"), odds(chart.way_home.chance)), "  ", _worseners(chart))
    return button(line, "turn_home"), onward


def _worseners(chart: ChartView) -> Text:
    needs = chart.way_home_needs
    causes = amounts.listed(
        say(words, amount=needs[part]) for part, words in _WORSENERS.items() if needs[part]
    )
    return quiet(say("harder: {causes}", causes=causes) if causes else "")


def boon_name(catalog: Catalog, boon: Boon) -> Text:
    return Text(f"◆ {say(boon.name)}", catalog.families[boon.family].colour)


def _boat(chart: ChartView, bar: int) -> Text:
    planks, whole = chart.hull
    hull_colour = theme.GOOD if 3 * planks > 2 * whole else theme.GOLD if 3 * planks > whole else theme.BAD
    hull = Text.assemble(gauge(planks, whole, bar, hull_colour), (f" {planks}/{whole}", theme.BRIGHT))
    hold = Text.assemble(
        gauge(len(chart.hold), chart.hold_size, bar),
        (f" {len(chart.hold)}/{chart.hold_size} ", theme.BAD if chart.overfull else theme.BRIGHT),
        (amounts.coins(chart.worth), theme.GOLD),
    )
    return Text("  ").join(
        [
            labelled(say("Hull"), hull),
            button(labelled(say("Hold"), hold), "hold"),
            labelled(say("Stores"), Text(str(chart.stores), theme.BRIGHT if chart.stores > 1 else theme.BAD)),
            labelled(say("Wear"), Text(f"{chart.wear}%", theme.BRIGHT if chart.wear < 50 else theme.BAD)),
        ]
    )
