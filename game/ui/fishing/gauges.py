"""A fight's gauges. Every bar has a word or a figure beside it."""

from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from game.engine.catalog.rules import FightRules
from game.engine.views import FightView, HeaveView
from game.phrase import N_, Phrase
from game.text.language import current_language, say
from game.text.narration.fishing import BLEMISHES
from game.ui import theme
from game.ui.keys import KeyMap
from game.ui.scene import Colours, Look
from game.ui.widgets import button, styled

_FULL = 1000
_READING = 12  # cells for the words beside a long bar
# For each zone of a bar: its colour when filled, when empty, and its mark where colours are few.
_Zone = tuple[str, str, str]
_SLACK: _Zone = (theme.LABEL, "#262c3b", " ")
_SAFE: _Zone = (theme.GOOD, theme.TRACK, "·")
_TAUT: _Zone = (theme.GOLD, "#5c5030", ":")
_RED: _Zone = (theme.BAD, "#78302f", "!")
_STRAINS = {_SLACK: N_("slack"), _TAUT: N_("taut!"), _RED: N_("RED!")}


def fight_gauges(
    fight: FightView, rules: FightRules, width: int, look: Look
) -> tuple[list[Segment], list[Segment]]:
    plain = look.sketched or look.colours is not Colours.TRUE
    long, short = min(60, width - 54), min(16, 7 + (width - 80) // 8)
    tension, fish, hook, snag, distance, breath = _labels(current_language())

    def bar(value: int, cells: int, colour: str) -> tuple[Segment, ...]:
        return _bar(round(value * cells / _FULL), (_SAFE,) * cells, plain, colour)

    zone = _zone(fight.tension, rules.slack, rules.taut, rules.red)
    zones = _zones(long, rules.slack, rules.taut, rules.red)
    strain = f" {fight.tension // 10}% {say(_STRAINS[zone]) if zone in _STRAINS else ''}"
    top = [
        tension,
        *_bar(round(fight.tension * long / _FULL), zones, plain, zone[0]),
        _inked(set_cell_size(strain, _READING), theme.INK if zone is _SAFE else zone[0]),
        hook,
        *bar(fight.hold, short, theme.GOOD if fight.hold > 400 else theme.BAD),
        Segment("  "),
        distance,
        _inked(say("{metres} m", metres=-(-fight.distance // 1000)), theme.BRIGHT),
    ]

    vigour = say("fresh") if fight.stamina > 660 else say("tiring") if fight.stamina > 250 else say("spent")
    if fight.snag or any(answer.snag > 0 for answer in fight.move.answers.values()):
        colour = theme.BAD if fight.snag >= rules.close_snag else theme.GOLD
        danger = [snag, *bar(fight.snag, short, colour)]
    else:
        danger = [Segment(" " * (snag.cell_length + short))]
    bottom = [
        fish,
        *bar(fight.stamina, long, theme.KEY),
        _inked(set_cell_size(f" {vigour}", _READING), theme.INK),
        *danger,
        Segment("  "),
        breath,
        _inked("●" * fight.breath, theme.RARE if fight.can_heave else theme.LABEL),
        _inked("○" * (fight.most_breath - fight.breath), theme.LABEL),
    ]
    return top, bottom


def heave_line(heave: HeaveView | None, rules: FightRules, keymap: KeyMap) -> Text:
    """The greedy answer, with its price."""
    if not heave:
        return Text()
    if tenths := max(0, heave.gain) // 100:
        gain = say("{whole}.{decimals}", whole=tenths // 10, decimals=str(tenths % 10))
        offer = Phrase("{key} heave: {gain} m", key=keymap.name("act"), gain=gain)
    else:
        offer = Phrase("{key} heave: no gain", key=keymap.name("act"))
    parts = [styled(offer, theme.LABEL)]
    if heave.tension >= _FULL:
        parts.append(Text(say("the line would snap"), theme.BAD))
    elif heave.tension >= rules.taut:
        colour = theme.BAD if heave.tension >= rules.red else theme.GOLD
        parts.append(Text(say("tension {tension}%", tension=heave.tension // 10), colour))
    if heave.risk:
        parts.append(Text(say("{risk}% to lose it", risk=heave.risk), theme.GOLD))
    if heave.loosens:
        parts.append(Text(say("loosens the hook"), theme.BAD))
    return button(Text(" · ", theme.LABEL).join(parts), "act")


def manner_line(fight: FightView) -> Text:
    """Whether the bonus is still to be had, and how far a named fish has to go."""
    parts = [Text(say("trance"), theme.RARE)] if fight.trance else []
    if fight.phases > 1:
        parts.append(
            Text(say("round {phase} of {phases}", phase=fight.phase, phases=fight.phases), theme.GOLD)
        )
    if fight.blemish:
        parts.append(Text(say(BLEMISHES[fight.blemish]), theme.LABEL))
    elif not fight.hauling:
        parts.append(Text(say("clean"), theme.GOOD))
    return Text(" · ", theme.LABEL).join(parts)


def _inked(words: str, colour: str) -> Segment:
    return Segment(words, Style.parse(colour))


@lru_cache(1)
def _labels(language: str) -> list[Segment]:
    """Column by column, each as wide as the longer of its two words."""
    columns = (say("Tension"), say("Fish")), (say("Hook"), say("Snag")), (say("Distance"), say("Breath"))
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
    return tuple(_zone((2 * cell + 1) * _FULL // (2 * cells), slack, taut, red) for cell in range(cells))


@lru_cache(256)
def _bar(filled: int, zones: tuple[_Zone, ...], plain: bool, colour: str) -> tuple[Segment, ...]:
    bar = [_inked("▇" * filled, colour)]
    for (bright, faint, mark), cells in groupby(zones[filled:]):
        count = len(list(cells))
        bar.append(_inked((mark if plain else "▇") * count, bright if plain and mark != "·" else faint))
    return tuple(bar)
