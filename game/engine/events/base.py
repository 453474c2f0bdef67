from typing import ClassVar

from msgspec import Struct


class Event(Struct, frozen=True):
    """Something that happened. Events are never saved, so they carry content itself and not its ids."""

    # False for the commonest kinds, which change no stat, so that the stats are not added up again.
    moves_stats: ClassVar[bool] = True
