"""What `until` can wait for."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.engine.game import Game
from game.engine.harbour.sleep import ticks_until_sleepy
from game.engine.state.world import TICKS_A_SECOND
from game.phrase import N_
from game.script.errors import ScriptFailedError

LONGEST_MINUTES = 30  # of play, in which more than a whole day passes


class UntilTarget(NamedTuple):
    has_come: Callable[[Game], object]
    can_come: Callable[[Game], object] = lambda game: True
    why_not: str = ""


def _phase(game: Game) -> str | None:
    line = game.state.fishing.line
    return line.phase if line else None


def _telling(game: Game) -> bool | None:
    fight = game.state.fishing.fight
    return fight.telling if fight else None


def _fight(game: Game) -> object:
    return game.state.fishing.fight


UNTIL_TARGETS = {
    "shadow": UntilTarget(
        lambda game: game.state.fishing.shadows,
        lambda game: not game.state.voyage or game.state.voyage.visit.stock or game.state.clock.lapse,
        N_("There are no fish here."),
    ),
    "nibble": UntilTarget(
        lambda game: _phase(game) == "nibble",
        lambda game: _phase(game) not in (None, "bite"),
        N_("No nibble can come: the line is not out, or the fish has bitten."),
    ),
    "bite": UntilTarget(lambda game: _phase(game) == "bite", _phase, N_("No bite can come: no lure is out.")),
    "tell": UntilTarget(_telling, _fight, N_("There is no fish on the line.")),
    "move": UntilTarget(lambda game: _telling(game) is False, _fight, N_("There is no fish on the line.")),
    "over": UntilTarget(lambda game: not (_phase(game) or _fight(game) or game.state.clock.lapse)),
    "day": UntilTarget(lambda game: not game.world.night),
    "night": UntilTarget(lambda game: game.world.night),
    "sleepy": UntilTarget(lambda game: not ticks_until_sleepy(game.world)),
}


def ticks_until(game: Game, name: str) -> Iterator[int]:
    """Yield one tick at a time until the target has come, and none if it is so already."""
    target = UNTIL_TARGETS[name]
    for _ in range(LONGEST_MINUTES * 60 * TICKS_A_SECOND):
        if target.has_come(game):
            return
        if not target.can_come(game):
            raise ScriptFailedError(target.why_not)
        if game.state.fishing.waiting:
            raise ScriptFailedError("Patient mode is waiting for an answer. Give one, or say “go”.")
        if game.standing_still:
            raise ScriptFailedError("{name} has drowned. Name an heir.", name=game.state.angler.name)
        yield 1
    raise ScriptFailedError("It has not come in {minutes} minutes of play.", minutes=LONGEST_MINUTES)
