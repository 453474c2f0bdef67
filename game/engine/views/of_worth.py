"""What a bot makes of the stops and effects on the chart."""

from fractions import Fraction

from game.engine import effects
from game.engine.events import Change
from game.engine.game import Game
from game.engine.state.voyage import StopKind
from game.engine.voyage.stops import STOPS


def worth_of(game: Game, changes: tuple[Change, ...]) -> Fraction:
    """What a bot would give for these changes just now, in % of a typical fish."""
    return sum((effects.EFFECTS[change.effect].worth(game.world, change) for change in changes), Fraction(0))


def appeal_of(game: Game, kind: StopKind) -> int:
    """How much a bot wants to row to a stop of this kind just now."""
    return STOPS[kind].appeal(game.world)
