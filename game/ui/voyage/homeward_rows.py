"""The rows under the picture of the way home: the reaches' labels, the dice, and the other answers."""

from collections.abc import Mapping, Sequence

from rich.text import Text

from game.engine.views import DieView, ReachView
from game.pages.page import Entry
from game.pages.voyage import homeward
from game.pages.words import Toned, Words, bad, good, joined, quiet
from game.text.dice import PIPS
from game.text.language import say
from game.ui import theme
from game.ui.voyage.passage import BERTH, slot_width
from game.ui.widgets.drawing import text_of
from game.ui.widgets.styling import button

_DIE = 7  # columns
_IVORY, _PICKED = (f"reverse {ink} on {theme.PAPER}" for ink in ("#f0ead8", theme.GOLD))


def reach_rows(reaches: Sequence[ReachView], at: int, width: int) -> list[Text]:
    """Each reach's need under its picture, and then its cost, or how it went."""
    slot = slot_width(width, len(reaches))
    rows = [_margin(words, BERTH - 1) for words in ("", "", say("Each pip short:"))]
    for place, reach in enumerate(reaches):
        name, run = homeward.name(reach), reach.run
        lines: tuple[Words, ...] = (
            Toned(("► ", name), "great", bold=True) if place == at else quiet(name),
            homeward.wants(reach),
            joined([homeward.total(run), homeward.result(run)], ": ")
            if run
            else quiet(homeward.planks(reach.kind.knock)),
        )
        for row, words in zip(rows, lines, strict=True):
            row.append(_centred(text_of(words), slot))
    return rows


def dice_rows(faces: Sequence[int], dice: Sequence[DieView], picked: int, width: int) -> list[Text]:
    """`dice` is empty while they tumble. Under each is its key, and the planks that it would cost."""
    margin = max(
        0, min((width + BERTH - (_DIE + 1) * len(faces)) // 2 - 1, width - 2 - (_DIE + 1) * len(faces))
    )
    rows = [_margin(words, margin) for words in ("", "", "", say("Planks lost:") if dice else "")]
    for place, face in enumerate(faces):
        pips = PIPS.get(face, ("     ", f"{face:^5}", "     "))
        parts = [Text(f" {line.replace('o', '●')} ", _PICKED if place == picked else _IVORY) for line in pips]
        caption = Text()
        if dice:
            planks = dice[place].run.planks
            key = Toned(f"{'►' if place == picked else ''}{place + 1}: ", "key")
            caption = text_of((key, bad(f"-{planks}") if planks else good("0")))
        for row, part in zip(rows, (*parts, _centred(caption, _DIE)), strict=True):
            row.append(button(part, f"point('die {place + 1}')")).append(" ")
    return rows


def answer_rows(entries: Sequence[Entry], keys: Mapping[str, str], cursor: str, width: int) -> list[Text]:
    rows = []
    for entry in entries:
        label = text_of(quiet(entry.label) if entry.refusal else entry.label)
        row = Text.assemble("► " if entry.key == cursor else "  ", (keys[entry.key], theme.KEY), " ", label)
        odds = text_of(tuple(entry.cells))
        row.truncate(width - 3 - odds.cell_len, overflow="ellipsis", pad=True)
        row.append(" ").append(odds)
        if entry.key == cursor:
            row.stylize(f"on {theme.SELECTED}")
        rows.append(button(row, f"point('{entry.key}')"))
    return rows


def _margin(words: str, width: int) -> Text:
    line = Text.assemble((words, theme.LABEL))
    line.truncate(width, overflow="ellipsis", pad=True)
    return line


def _centred(text: Text, width: int) -> Text:
    line = Text.assemble(text)
    line.truncate(width, overflow="ellipsis")
    line.align("center", width)
    return line
