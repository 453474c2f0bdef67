"""What the terminal can show, and how much motion the player wants."""

from enum import StrEnum

from msgspec import Struct


class Colours(StrEnum):
    TRUE = "true"
    INDEXED = "256"
    BASIC = "16"
    NONE = "none"


class Look(Struct, frozen=True):
    colours: Colours = Colours.TRUE
    ascii: bool = False
    calm: bool = False

    @property
    def sketched(self) -> bool:
        """Tell whether the scene is drawn in characters, since half-block pixels need colour and Unicode."""
        return self.ascii or self.colours is Colours.NONE
