"""Guess what the terminal can show, and let the player's settings overrule the guess."""

import locale
import os
import re
import sys

from rich.console import Console

from game.settings import Settings
from game.ui.scene import Colours, Look


def detect_look(console: Console) -> Look:
    return Look(_colours(console), ascii=not _has_utf8())


def chosen_look(detected: Look, settings: Settings, calm: bool = False) -> Look:
    colours = Colours(str(settings.colours)) if settings.colours else detected.colours
    return Look(colours, detected.ascii if settings.ascii is None else settings.ascii, calm)


def _colours(console: Console) -> Colours:
    if os.environ.get("NO_COLOR"):  # by no-color.org, an empty one counts for nothing
        return Colours.NONE
    if console.color_system == "truecolor":
        return Colours.INDEXED if in_gnu_screen() else Colours.TRUE
    return Colours.INDEXED if console.color_system == "256" else Colours.BASIC


def in_gnu_screen() -> bool:
    """Detect GNU screen, which passes on the outer terminal's COLORTERM but not its true colour."""
    term = os.environ.get("TERM", "")  # tmux may call itself "screen"
    if "STY" in os.environ:
        return not term.startswith("tmux")
    return term.startswith("screen") and "TMUX" not in os.environ


def _has_utf8() -> bool:
    """Check standard error, where Textual draws, and the locale: under LC_ALL=C Python still writes UTF-8."""
    names = [sys.__stderr__.encoding if sys.__stderr__ else "utf-8"]
    if os.name == "posix":
        # The locale's name counts too: over ssh it often names one that is not installed here.
        asked = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
        names.append(f"{locale.getencoding()} {asked}")
    return all(re.search("utf-?8", name, re.IGNORECASE) for name in names)
