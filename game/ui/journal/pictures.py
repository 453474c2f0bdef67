"""Draw the journal's pictures: a fish's plate, and the charts of a career."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import partial

from rich.text import Text
from textual.geometry import Size

from game.content import art
from game.engine.state.world import TICKS_A_SECOND
from game.pages.journal.career import AreaChart, Point
from game.pages.journal.species import Plate
from game.text import amounts
from game.ui import theme
from game.ui.scene import Colours, Look, portrait
from game.ui.scene.colour import mix, parse
from game.ui.scene.sprites import fish
from game.ui.widgets.drawing import colour_of, draw_picture

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_WORDS = 12  # lines kept for the words under a plate


@draw_picture.register
def _plate(plate: Plate, look: Look, room: Size) -> Iterator[Text]:
    """Draw the fish in its own water, as large as there is room for."""
    draw = partial(portrait, plate.species.id, look, silhouette=plate.silhouette)
    height = max(5, room.height - _WORDS)
    sizes = ((scale, fish(plate.species.id, None, scale)) for scale in (6, 4, 3, 2))
    lines = draw(
        scale=next((n for n, one in sizes if one.height <= 2 * height and one.width <= room.width), 1)
    )
    colours, above = art.scenery(plate.species.water), (height - len(lines)) // 2
    for y in range(height):
        line = lines[y - above] if 0 <= y - above < len(lines) else Text()
        line.align("center", room.width)
        if look.colours is Colours.TRUE and not look.ascii:
            water = mix(
                parse(colours.deeps),
                parse(theme.PAPER),
                (0.5 if plate.silhouette else 0.15) + 0.35 * y / height,
            )
            line.stylize_before(f"on #{water:06x}")
        yield line


@draw_picture.register
def _area_chart(chart: AreaChart, look: Look, room: Size) -> Iterator[Text]:
    points, floor, colour = chart.points, chart.floor, colour_of(chart.ink)
    top, height = max(value for _, value in points), max(3, room.height - 5)
    ticks = {0: amounts.number(top), height - 1: amounts.number(floor)}
    margin = max(map(len, ticks.values()))
    width = max(2, room.width - margin - 1)
    for y, line in enumerate(columns(points, floor, width, height)):
        yield Text.assemble((f"{ticks.get(y, ''):>{margin}}│", theme.LABEL), (line, colour), no_wrap=True)
    start, end = (amounts.play_time(points[at][0] * TICKS_A_SECOND) for at in (0, -1))
    yield Text(" " * margin + "└" + "─" * width, theme.LABEL)
    yield Text(" " * (margin + 1) + start + end.rjust(width - len(start)), theme.LABEL)


def columns(points: Sequence[Point], floor: int, width: int, height: int) -> list[str]:
    """Draw an area chart from the top line down. Time runs evenly, however the samples are spaced."""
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
