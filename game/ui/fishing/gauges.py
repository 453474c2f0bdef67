"""Draws a fight's gauges. Every bar has a word or a figure beside it."""

from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style

from game.engine.catalog.rules import FightRules
from game.engine.views import FightView
from game.pages.fishing import fight as words
from game.pages.fishing.fight import FULL
from game.text.language import current_language
from game.ui import theme
from game.ui.scene import Colours, Look

_READING = 12  # cells for the words beside a long bar
# For each zone of a bar: its colour when filled, when empty, and its mark where colours are few.
_Zone = tuple[str, str, str]
_SLACK: _Zone = (theme.LABEL, "#262c3b", " ")
_SAFE: _Zone = (theme.GOOD, theme.TRACK, "·")
_TAUT: _Zone = (theme.GOLD, "#5c5030", ":")
_RED: _Zone = (theme.BAD, "#78302f", "!")


def fight_gauges(
    fight: FightView, rules: FightRules, width: int, look: Look
) -> tuple[list[Segment], list[Segment]]:
    plain = look.sketched or look.colours is not Colours.TRUE
    long, short = min(60, width - 54), min(16, 7 + (width - 80) // 8)
    tension, fish, hook, snag, distance, breath = _labels(current_language())

    def bar(value: int, cells: int, colour: str) -> tuple[Segment, ...]:
        return _bar(round(value * cells / FULL), (_SAFE,) * cells, plain, colour)

    zone = _zone(fight.tension, rules.slack, rules.taut, rules.red)
    zones = _zones(long, rules.slack, rules.taut, rules.red)
    strain = f" {words.strain(fight, rules)}"
    top = [
        tension,
        *_bar(round(fight.tension * long / FULL), zones, plain, zone[0]),
        _inked(set_cell_size(strain, _READING), theme.INK if zone is _SAFE else zone[0]),
        hook,
        *bar(FULL * fight.grip // fight.most_grip, short, theme.GOOD),
        Segment("  "),
        distance,
        _inked(words.distance(fight), theme.BRIGHT),
    ]

    if fight.snag or (not fight.dark and any(answer.snag > 0 for answer in fight.move.answers.values())):
        colour = theme.BAD if fight.snag >= rules.close_snag else theme.GOLD
        danger = [snag, *bar(fight.snag, short, colour)]
    else:
        danger = [Segment(" " * (snag.cell_length + short))]
    bottom = [
        fish,
        *bar(fight.stamina, long, theme.KEY),
        _inked(set_cell_size(f" {words.vigour(fight)}", _READING), theme.INK),
        *danger,
        Segment("  "),
        breath,
        _inked("●" * fight.breath, theme.RARE if fight.can_heave else theme.LABEL),
        _inked("○" * (fight.most_breath - fight.breath), theme.LABEL),
    ]
    return top, bottom


def _inked(text: str, colour: str) -> Segment:
    return Segment(text, Style.parse(colour))


@lru_cache(1)
def _labels(language: str) -> list[Segment]:
    """The gauges' names, column by column, each as wide as the longer of its two words."""
    names = words.gauge_names()
    columns = zip(names[::2], names[1::2], strict=True)
    return [
        _inked(set_cell_size(word, max(map(cell_len, column)) + 1), theme.LABEL)
        for column in columns
        for word in column
    ]


def _zone(tension: int, slack: int, taut: int, red: int) -> _Zone:
    if tension >= taut:
        return _RED if tension >= red else _TAUT
    return _SLACK if tension < slack else _SAFE


@lru_cache(1)
def _zones(cells: int, slack: int, taut: int, red: int) -> tuple[_Zone, ...]:
    return tuple(_zone((2 * cell + 1) * FULL // (2 * cells), slack, taut, red) for cell in range(cells))


@lru_cache(256)
def _bar(filled: int, zones: tuple[_Zone, ...], plain: bool, colour: str) -> tuple[Segment, ...]:
    bar = [_inked("▇" * filled, colour)]
    for (bright, faint, mark), cells in groupby(zones[filled:]):
        count = len(list(cells))
        bar.append(_inked((mark if plain else "▇") * count, bright if plain and mark != "·" else faint))
    return tuple(bar)
