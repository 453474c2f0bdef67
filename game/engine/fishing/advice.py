"""The answers as the badge gives them. Whoever obeys a badge with no doubt on it lands the fish."""

from typing import Literal

from game.engine.catalog import Move
from game.engine.catalog.base import Reply
from game.engine.core.world import World
from game.engine.fishing import gauges
from game.engine.state.fishing import Fight, Stance

Advice = Stance | Literal["heave"]


def key_for(reply: Reply, side: int) -> Advice:
    """Say what to press for an answer, when the fish takes this side."""
    match reply:
        case "against":
            return "left" if side > 0 else "right"
        case "along":
            return "right" if side > 0 else "left"
        case stance:
            return stance


def safe_stance(move: Move, side: int) -> Stance:
    """Give the safe stance, or for a move that wants a heave, the one to heave from."""
    key = key_for(move.safe, side)
    return "reel" if key == "heave" else key


def advised(world: World, fight: Fight, can_heave: bool) -> Advice:
    """Give the badge's answer.

    A taut line calls for giving only if the move's own answer would take it into the red.
    """
    move = world.catalog.moves[fight.move]
    if fight.terms.dark:
        return fight.stance
    if move.safe == "heave" and can_heave:
        return "heave"
    if move.safe == "heave" and fight.terms.dare and not fight.judged:
        return "give"  # with no breath, wait it out: to reel would be a push
    if fight.alarm == "taut" and would_redden(world, fight):
        return "give"
    return safe_stance(move, fight.side)


def would_redden(world: World, fight: Fight) -> bool:
    move = world.catalog.moves[fight.move]
    return gauges.strain(world, fight, move.answers[move.safe_answer]) >= world.rules.fight.red
