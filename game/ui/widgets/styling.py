"""Phrases, gauges and buttons as styled text."""

from collections.abc import Iterable

from rich.console import Console
from rich.style import Style
from rich.text import Text

from game.phrase import Phrase, printable
from game.text.language import pieces
from game.text.narration import Remark
from game.ui import theme

_COINS = frozenset({"coins", "price", "bonus", "reward", "tips", "short", "worth"})
_GAP = "  "


def styled(phrase: Phrase, colour: str = theme.INK, **colours: str) -> Text:
    """Translate a phrase and light up its values: coins gold, keys cyan, any blank as `colours` names it."""
    text = Text()
    for blank, words in pieces(phrase):
        usual = theme.GOLD if blank in _COINS else theme.KEY if blank.endswith("key") else theme.BRIGHT
        text.append(printable(words), colours.get(blank, usual) if blank else colour)
    return text


def remarks(said: Iterable[Remark]) -> Text:
    return Text(_GAP).join(styled(remark.phrase, theme.TONES[remark.tone]) for remark in said)


def packed(entries: Iterable[Text], width: int, wrap_with: Console | None = None) -> list[Text]:
    """Pack entries into as few rows as will hold them. With a console, one that is too wide is wrapped."""
    rows: list[Text] = []
    for entry in entries:
        if rows and rows[-1].cell_len + len(_GAP) + entry.cell_len <= width:
            rows[-1] = Text.assemble(rows[-1], _GAP, entry)
        else:
            rows += entry.wrap(wrap_with, width) if wrap_with else [entry]
    return rows


def gauge(value: float, most: float, width: int, colour: str = theme.KEY) -> Text:
    """Draw a bar that reads without colour too. It is empty only at nothing, and full only at the most."""
    filled = 0 if value <= 0 else width if value >= most else max(1, int(width * value / most))
    return Text.assemble(("█" * filled, colour), ("░" * (width - filled), theme.TRACK))


def button(text: Text, action: str) -> Text:
    """Make a click on this text run the screen's action, in a TextLine or a Detail."""
    text.stylize(Style(meta={"action": action}))
    return text
