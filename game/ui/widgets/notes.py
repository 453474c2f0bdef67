"""The parts that the menus' explanations are made of."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from game.engine.catalog import Entry
from game.engine.catalog.base import Stat
from game.engine.views import ConditionView, Offer
from game.phrase import Phrase
from game.text import amounts, effects
from game.text.amounts import percent
from game.text.language import say
from game.ui import theme
from game.ui.widgets import gauge, styled

Notes = Iterable[RenderableType]

_THIN = str.maketrans("█░", "━─")


def named(entry: Entry) -> str:
    return amounts.title(say(entry.name))


def names(entries: Iterable[Entry]) -> str:
    return amounts.listed(map(named, entries))


def title(words: str, colour: str = theme.BRIGHT) -> Text:
    return Text(amounts.title(words), f"bold {colour}")


def heading(words: str, aside: str | Text = "", colour: str = theme.BRIGHT) -> Table:
    table = Table.grid(expand=True, padding=(0, 1))
    table.add_column()
    table.add_column(justify="right", style=theme.LABEL)
    table.add_row(title(words, colour), Text.assemble(aside))
    return table


def quiet(words: str) -> Text:
    return Text(words, theme.LABEL)


def labelled(label: str, text: Text) -> Text:
    return Text.assemble((f"{label} ", theme.LABEL), text)


def flavour(prose: str) -> Text:
    return Text(say(prose), f"italic {theme.LABEL}")


def good(words: str) -> Text:
    return Text(words, theme.GOOD)


def warning(phrase: Phrase) -> Text:
    return Text.assemble(("! ", f"bold {theme.BAD}"), styled(phrase, theme.BAD))


def figures(rows: Iterable[tuple[str | Text, ...]], right: Iterable[int] = ()) -> Table:
    """Columns, of which the first holds grey labels."""
    table = Table.grid(padding=(0, 2, 0, 0))
    for label, *values in rows:
        table.add_row(quiet(label) if isinstance(label, str) else label, *map(Text.assemble, values))
    for number, column in enumerate(table.columns):
        column.justify = "right" if number in right else "left"
    return table


def change(label: str, before: str, after: str) -> tuple[str | Text, ...]:
    """A row of `figures`."""
    if before == after:
        return label, before, "", ""
    return label, before, quiet("→"), Text(after, f"bold {theme.GOOD}")


def gains(gives: Mapping[Stat, int]) -> list[Text]:
    return [good(effects.stat(stat, amount)) for stat, amount in gives.items() if amount]


def meter(value: float, most: float, width: int, colour: str = theme.KEY) -> Text:
    """A gauge thin enough to be stacked: full blocks on neighbouring rows run together."""
    bar = gauge(value, most, width, colour)
    bar.plain = bar.plain.translate(_THIN)
    return bar


def progress(done: int, whole: int, width: int = 16, colour: str = theme.KEY) -> Text:
    count = say("{done}/{whole}", done=min(done, whole), whole=whole)
    return Text.assemble(meter(done, whole, width, colour), " ", count)


def price_tag(offer: Offer) -> Text:
    return Text(amounts.number(offer.price), theme.LABEL if offer.refusal else theme.GOLD)


def pips(count: int, most: int) -> str:
    return "●" * count + "○" * (most - count)


def skill_left(held: ConditionView) -> str:
    """What a condition leaves of every skill, or no words if it is not felt."""
    share = Fraction(*held.condition.leaves)
    return "" if held.ignored or share == 1 else percent(share)


def fatigue(thousandths: int) -> tuple[str, Text]:
    """A row of `figures`."""
    return say("Fatigue"), Text.assemble(meter(thousandths, 1000, 12, theme.BAD), f" {thousandths // 10}%")
