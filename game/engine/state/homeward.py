"""The reaches between a boat and its landing, and the way home while it is being played."""

from typing import Annotated

from msgspec import Meta

from game.engine.state.base import Count, Part, ReachId

MOST_REACHES = 3
MOST_DICE = 8
HIGHEST_FACE = 12
MOST_PIPS = 99
Face = Annotated[int, Meta(ge=0, le=HIGHEST_FACE)]
Pips = Annotated[int, Meta(ge=-MOST_PIPS, le=MOST_PIPS)]
Small = Annotated[int, Meta(ge=0, le=999)]


class ChartedReach(Part, kw_only=True):
    kind: ReachId
    row: Annotated[int, Meta(ge=1, le=30)]  # it lies behind a boat at this row or beyond
    need: Annotated[int, Meta(ge=1, le=HIGHEST_FACE)]


class Run(Part, kw_only=True):
    """How a reach went."""

    kind: ReachId
    need: Small
    face: Face
    pips: Pips = 0  # added to the face, a thrown fish's included
    planks: Small = 0  # lost
    jettisoned: Count = 0  # the price of the fish that went overboard


class Homeward(Part, kw_only=True):
    """What bends the way home is fixed on turning, so that the odds shown then stay true."""

    hand: Annotated[list[Face], Meta(max_length=MOST_DICE)]  # the highest first
    pips: Pips = 0  # on every die
    armour: Pips = 0
    jettison: Small = 0  # pips more from a thrown fish
    free_rerolls: Small = 0
    runs: Annotated[list[Run], Meta(max_length=MOST_REACHES)] = []
    # At the reach ahead:
    rerolled: bool = False
    lightened: Small = 0  # pips
    jettisoned: Count = 0  # coins
