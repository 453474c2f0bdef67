"""The safe answer, as every prompt gives it. Whoever obeys it in patient mode lands the fish."""

from typing import Literal

from game.engine.catalog import Move
from game.engine.fishing import fight as fighting
from game.engine.state.fishing import Fight, Stance
from game.engine.world import World

Advice = Stance | Literal["heave"]


def safe_stance(move: Move, side: int) -> Stance:
    """For a move that wants a heave, the stance to heave from."""
    match move.safe_answer:
        case "against":
            return "left" if side > 0 else "right"
        case "along":
            return "right" if side > 0 else "left"
        case stance:
            return stance


def advised(world: World, fight: Fight, can_heave: bool) -> Advice:
    """A taut line calls for giving only if the move's own answer would take it into the red."""
    move = world.catalog.moves[fight.move]
    if move.safe == "heave" and can_heave:
        return "heave"
    if fight.alarm == "taut":
        reaction = move.answers[move.safe_answer]
        if fighting.strain(world, fight, reaction) >= world.rules.fight.red:
            return "give"
    return safe_stance(move, fight.side)
