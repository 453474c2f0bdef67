"""A fight's gauges. Every bar has a word or a figure beside it."""

from itertools import groupby

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from game.engine.catalog.rules import FightRules
from game.engine.views import FightView, HeaveView
from game.phrase import Phrase
from game.text.language import say
from game.text.narration.fishing import BLEMISHES
from game.ui import palette
from game.ui.keys import KeyMap
from game.ui.scene import Colours, Look
from game.ui.widgets import button, styled

_FULL = 1000
# For each zone of a bar: its colour when filled, when empty, and its mark where colours are few.
_Zone = tuple[str, str, str]
_SLACK: _Zone = (palette.LABEL, "#262c3b", " ")
_SAFE: _Zone = (palette.GOOD, palette.TRACK, "·")
_TAUT: _Zone = (palette.GOLD, "#5c5030", ":")
_RED: _Zone = (palette.BAD, "#78302f", "!")


def fight_gauges(fight: FightView, rules: FightRules, width: int, look: Look) -> tuple[Text, Text]:
    plain = look.sketched or look.colours is not Colours.TRUE
    long, short = min(60, width - 54), min(16, 7 + (width - 80) // 8)
    zones = [_zone((2 * cell + 1) * _FULL // (2 * long), rules) for cell in range(long)]
    zone = _zone(fight.tension, rules)
    strain = {_SLACK: say("slack"), _TAUT: say("taut!"), _RED: say("RED!")}.get(zone, "")
    vigour = say("fresh") if fight.stamina > 660 else say("tiring") if fight.stamina > 250 else say("spent")
    first, second = _labels(say("Tension"), say("Fish"))
    top = Text.assemble(first, _bar(fight.tension, zones, plain, zone[0]))
    top.append(
        set_cell_size(f" {fight.tension // 10}% {strain}", 12), palette.INK if zone is _SAFE else zone[0]
    )
    bottom = Text.assemble(second, _bar(fight.stamina, [_SAFE] * long, plain, palette.KEY))
    bottom.append(set_cell_size(f" {vigour}", 12), palette.INK)

    first, second = _labels(say("Hook"), say("Snag"))
    top.append(first).append(
        _bar(fight.hold, [_SAFE] * short, plain, palette.GOOD if fight.hold > 400 else palette.BAD)
    )
    if fight.snag or any(answer.snag > 0 for answer in fight.move.answers.values()):
        colour = palette.BAD if fight.snag >= rules.close_snag else palette.GOLD
        bottom.append(second).append(_bar(fight.snag, [_SAFE] * short, plain, colour))
    bottom.pad_right(max(0, top.cell_len + 2 - bottom.cell_len))

    first, second = _labels(say("Distance"), say("Breath"))
    top.append("  ").append(first).append(
        say("{metres} m", metres=-(-fight.distance // 1000)), palette.BRIGHT
    )
    bottom.append(second).append("●" * fight.breath, palette.RARE if fight.can_heave else palette.LABEL)
    bottom.append("○" * (fight.most_breath - fight.breath), palette.LABEL)
    return top, bottom


def heave_line(heave: HeaveView | None, rules: FightRules, keymap: KeyMap) -> Text:
    """The greedy answer, with its price."""
    if not heave:
        return Text()
    whole, tenths = divmod(max(0, heave.gain) // 100, 10)
    gain = say("{whole}.{decimals}", whole=whole, decimals=str(tenths))
    offer = Phrase("{key} heave: {gain} m", key=keymap.name("act"), gain=gain)
    parts = [styled(offer, palette.LABEL)]
    if heave.tension >= _FULL:
        parts.append(Text(say("the line would snap"), palette.BAD))
    elif heave.tension >= rules.taut:
        parts.append(
            Text(say("tension {tension}%", tension=heave.tension // 10), _zone(heave.tension, rules)[0])
        )
    if heave.risk:
        parts.append(Text(say("{risk}% to lose it", risk=heave.risk), palette.GOLD))
    if heave.loosens:
        parts.append(Text(say("loosens the hook"), palette.BAD))
    return button(Text(" · ", palette.LABEL).join(parts), "act")


def manner_line(fight: FightView) -> Text:
    """Whether the bonus is still to be had, and how far a named fish has to go."""
    parts = [Text(say("trance"), palette.RARE)] if fight.trance else []
    if fight.phases > 1:
        parts.append(
            Text(say("round {phase} of {phases}", phase=fight.phase, phases=fight.phases), palette.GOLD)
        )
    if fight.blemish:
        parts.append(Text(say(BLEMISHES[fight.blemish]), palette.LABEL))
    elif not fight.hauling:
        parts.append(Text(say("clean"), palette.GOOD))
    return Text(" · ", palette.LABEL).join(parts)


def _labels(*words: str) -> list[Text]:
    width = max(map(cell_len, words)) + 1
    return [Text.assemble((set_cell_size(word, width), palette.LABEL)) for word in words]


def _zone(tension: int, rules: FightRules) -> _Zone:
    if tension >= rules.taut:
        return _RED if tension >= rules.red else _TAUT
    return _SLACK if tension < rules.slack else _SAFE


def _bar(value: int, zones: list[_Zone], plain: bool, colour: str) -> Text:
    filled = round(value * len(zones) / _FULL)
    bar = Text.assemble(("▇" * filled, colour))
    for (bright, faint, mark), cells in groupby(zones[filled:]):
        count = len(list(cells))
        bar.append((mark if plain else "▇") * count, bright if plain and mark != "·" else faint)
    return bar
