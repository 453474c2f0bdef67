"""What the terminal can show, and how much motion the player wants."""

import locale
import os
import sys
from dataclasses import dataclass
from enum import StrEnum

from rich.console import Console


class Colours(StrEnum):
    TRUE = "true"
    INDEXED = "256"
    BASIC = "16"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Look:
    colours: Colours = Colours.TRUE
    ascii: bool = False
    calm: bool = False

    @property
    def sketched(self) -> bool:
        """Half-block pixels need both colour and Unicode; otherwise the scene is drawn in characters."""
        return self.ascii or self.colours is Colours.NONE

    @classmethod
    def detect(cls, console: Console, *, no_color: bool = False) -> "Look":
        """Pass `app.console` and `app.no_color`: Textual takes NO_COLOR out of the environment."""
        systems = {"truecolor": Colours.TRUE, "256": Colours.INDEXED}
        colours = Colours.NONE if no_color else systems.get(console.color_system or "", Colours.BASIC)
        return cls(colours, ascii=not _has_utf8())


def _has_utf8() -> bool:
    """Textual draws on standard error. Under LC_ALL=C Python writes UTF-8 there whatever the locale says."""
    stream = sys.__stderr__.encoding if sys.__stderr__ else "utf-8"
    return all(
        name.lower().startswith("utf")
        for name in (stream, locale.getencoding() if os.name == "posix" else stream)
    )
