"""Charts of the career, and the ledger."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import partial

from rich.text import Text
from textual.geometry import Size

from game.engine.state.world import TICKS_A_SECOND
from game.phrase import N_
from game.text import amounts, things
from game.text.language import say
from game.ui import theme
from game.ui.journal.leaf import Book, Leaf
from game.ui.widgets import Row
from game.ui.widgets.notes import quiet, title

Point = tuple[int, int]  # seconds of play, and a value
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_TALLEST = 20
_PACE_SAMPLES = 5  # a voyage pays all at once, so the pace is taken over several


def rows(book: Book) -> Iterator[Row]:
    earned, landed, skills = ([(one[0], one[at]) for one in book.journal.history] for at in (1, 2, 3))
    charts = (
        (N_("Coins earned"), earned, theme.GOLD, 0),
        (N_("Coins a minute"), pace(earned), theme.GOLD, 0),
        (N_("Fish landed"), landed, theme.KEY, 0),
        (N_("All skills together"), skills, theme.GOOD, min((value for _, value in skills), default=0)),
    )
    for name, points, colour, floor in charts:
        latest = Text(amounts.number(points[-1][1]) if points else "", colour)
        yield Row(say(name), latest, value=Leaf(partial(_chart, say(name), points, colour, floor)))
    yield Row(say("The ledger"), value=Leaf(partial(_ledger, book)))


def pace(totals: Sequence[Point]) -> list[Point]:
    padded = [(0, 0)] * _PACE_SAMPLES + list(totals)
    return [
        (now, max(0, total - before) * 60 // max(1, now - then))
        for (then, before), (now, total) in zip(padded, totals, strict=False)
    ]


def columns(points: Sequence[Point], floor: int, width: int, height: int) -> list[str]:
    """An area chart, from the top line down. Time runs evenly, however the samples are spaced."""
    times, span = [time for time, _ in points], max(1, max(value for _, value in points) - floor)
    eighths = []
    for x in range(1, width + 1):
        time = times[0] + (times[-1] - times[0]) * x / width
        after = min(bisect_right(times, time), len(points) - 1)
        (start, low), (end, high) = points[after - 1], points[after]
        value = low + (high - low) * (time - start) / max(1, end - start)
        eighths.append(max(1, round((value - floor) / span * height * 8)))
    return [
        "".join(_EIGHTHS[max(0, min(8, tall - 8 * y))] for tall in eighths) for y in reversed(range(height))
    ]


def _chart(name: str, points: Sequence[Point], colour: str, floor: int, room: Size) -> Iterator[Text | str]:
    yield from (title(name), "")
    if len(points) < 2:
        yield quiet(say("A few minutes' fishing will give this chart something to show."))
        return
    top, height = max(value for _, value in points), max(3, min(_TALLEST, room.height - 5))
    ticks = {0: amounts.number(top), height - 1: amounts.number(floor)}
    margin = max(map(len, ticks.values()))
    width = max(2, room.width - margin - 1)
    for y, line in enumerate(columns(points, floor, width, height)):
        yield Text.assemble(quiet(f"{ticks.get(y, ''):>{margin}}│"), (line, colour), no_wrap=True)
    start, end = (amounts.play_time(points[at][0] * TICKS_A_SECOND) for at in (0, -1))
    yield quiet(" " * margin + "└" + "─" * width)
    yield quiet(" " * (margin + 1) + start + end.rjust(width - len(start)))


def _ledger(book: Book, room: Size) -> Iterator[Text | str]:
    accounts = sorted(book.journal.ledger.items(), key=lambda account: -account[1])
    lines = [(things.account_name(name), amount) for name, amount in accounts if amount]
    lines.append((say("In the purse"), sum(amount for _, amount in lines)))
    names, figures = (
        max(len(name) for name, _ in lines),
        max(len(amounts.number(amount)) for _, amount in lines),
    )
    most, bar = max(1, *(abs(amount) for _, amount in lines)), max(1, room.width - names - figures - 3)
    yield from (title(say("The ledger")), "")
    for line in lines:
        name, amount = line
        colour = theme.GOLD if line is lines[-1] else theme.GOOD if amount > 0 else theme.BAD
        blocks = "■" * -(-abs(amount) * bar // most)
        yield Text.assemble(f"{name:<{names}} ", (f"{amounts.number(amount):>{figures}} {blocks}", colour))
