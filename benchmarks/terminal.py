"""Frames, CPU, output and keys over N seconds of fights on a pseudo-terminal. It needs a quiet Unix."""

import copy
from contextlib import closing

from benchmarks.support.careers import ROOT
from benchmarks.support.keyboard import Player
from benchmarks.support.report import heading, row
from benchmarks.support.terminals import SMALL, at_the_water, scratch_home
from game.balance.careers import LONGEST, MINUTE
from game.bots import play
from game.content import load_catalog
from game.engine import events
from game.engine.game import Game
from game.engine.state import State
from game.saves import read_save

COUNT = 12
# The size and flags; then the aims: frames a second, % of a core, KB a second, and ms from key to screen.
CASES = (
    (SMALL, (), 19.5, 15, 160, 50),
    ((160, 48), (), 18.5, 30, 400, 60),
    (SMALL, ("--calm",), None, 15, 20, 50),
)
_GROUNDS_TRIED, _MORE_CASTS, _KEYS_A_SECOND = 12, 40, 4


def run(seeds: range) -> None:
    state = at_a_ground_with_most_boons()
    for size, flags, frames, cpu, output, delay in CASES:
        with scratch_home(state) as home, closing(at_the_water(home, size, *flags)) as terminal:
            player = Player(terminal)
            heading(" ".join([f"In a fight at {size[0]}×{size[1]}", *flags]))
            tally = player.fight_for(len(seeds))
            row("frames a second", [tally.frames / tally.seconds], least=frames)
            row("% of a core", [100 * tally.cpu / tally.seconds], most=cpu)
            row("output, KB a second", [tally.received / tally.seconds / 1000], most=output)
            delays = sorted(player.time_keys(_KEYS_A_SECOND * len(seeds)))
            row("key to screen, 95th percentile, ms", [1000 * delays[len(delays) * 95 // 100]], most=delay)


def at_a_ground_with_most_boons() -> State:
    """Stop a bot's voyage at a ground. The player here cannot row on, so it is given casts to spare."""
    game = Game(load_catalog(), read_save(ROOT / "saves" / "examples" / "middle.toml", load_catalog()))
    arrivals = []
    for step in play(game, "expert", LONGEST * MINUTE, "voyage"):
        if any(isinstance(event, events.Arrived) and event.kind == "ground" for event in game.take(step)):
            arrivals.append(copy.deepcopy(game.state))
        if len(arrivals) == _GROUNDS_TRIED:
            break
    state = max(arrivals, key=lambda state: len(state.voyage.boons) if state.voyage else 0)
    assert state.voyage
    state.voyage.visit.stock += _MORE_CASTS
    del state.voyage.hold[:-2]
    return state
