"""The reaches between a boat and its landing, and the way home once its dice are rolled."""

from typing import Annotated

from msgspec import Meta

from game.engine.state import ids
from game.engine.state.base import Count, Part

MOST_REACHES = 3
MOST_DICE = 8
HIGHEST_FACE = 12

Face = Annotated[int, Meta(ge=0, le=HIGHEST_FACE)]
Bonus = Annotated[int, Meta(ge=-99, le=99)]
Small = Annotated[int, Meta(ge=0, le=999)]


class ChartedReach(Part, kw_only=True):
    kind: ids.Reach
    row: Annotated[int, Meta(ge=1, le=30)]  # it lies behind a boat at this row or beyond
    need: Annotated[int, Meta(ge=1, le=HIGHEST_FACE)]


class Run(Part, kw_only=True):
    """How a reach went."""

    kind: ids.Reach
    need: Small
    face: Face
    pips: Bonus = 0  # added to the face
    planks: Small = 0  # lost
    fish: Small = 0  # washed out of the hold...
    jettisoned: Count = 0  # ...and their price


class Homeward(Part, kw_only=True):
    """The way home, fixed on turning so that the odds shown then stay true."""

    reaches: Annotated[
        list[ChartedReach], Meta(max_length=MOST_REACHES)
    ]  # in the order in which they are run
    hand: Annotated[list[Face], Meta(max_length=MOST_DICE)]  # the highest first
    pips: Bonus = 0  # on every die
    armour: Bonus = 0
    free_rerolls: Small = 0
    rerolled: bool = False  # for a store
    runs: Annotated[list[Run], Meta(max_length=MOST_REACHES)] = []  # once the dice have been accepted
