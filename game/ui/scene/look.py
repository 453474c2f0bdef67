"""What the terminal can show, and how much motion the player wants."""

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
    def detect(cls, console: Console, *, no_color: bool = False, calm: bool = False) -> "Look":
        """Pass `app.console` and `app.no_color`: Textual takes NO_COLOR out of the environment."""
        systems = {"truecolor": Colours.TRUE, "256": Colours.INDEXED}
        colours = Colours.NONE if no_color else systems.get(console.color_system or "", Colours.BASIC)
        return cls(colours, ascii=not console.encoding.startswith("utf"), calm=calm)
