"""Saves taken from real bot careers, so that a study measures the anglers that play makes."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct

from game.balance.careers import FIRST_DAY, LONGEST, MINUTE
from game.balance.workers import run_all
from game.bots import Profile, play
from game.content import load_catalog
from game.engine import commands
from game.engine.core.streams import scramble
from game.engine.creation import Design, new_career
from game.engine.game import Game
from game.engine.state import State

_VOYAGES_APART = 4


class Snapshot(Struct, frozen=True):
    """A career at a landing, from which it is about to set out or move on."""

    water: str
    last: bool  # the voyage that it would take is the last one
    first: bool  # of this career on this water, or for the last voyage
    state: bytes

    def game(self, seed: int) -> Game:
        """The same angler, with other luck."""
        state = msgspec.json.decode(self.state, type=State)
        state.chance.seed = scramble(state.chance.seed, seed) >> 1
        return Game(load_catalog(), state)


def take_snapshots(seeds: Sequence[int]) -> list[Snapshot]:
    """Of one steady career for each seed, up to its first last voyage."""
    return [one for career in run_all(_of_career, seeds) for one in career]


def voyage_steps(game: Game, profile: Profile, last: bool = False) -> Iterator[commands.Command | int]:
    """The steps of one voyage from this landing."""
    yield commands.Embark(last=last)
    for step in play(game, profile, LONGEST * MINUTE, "voyage"):
        if not game.state.voyage:
            return
        yield step


def _of_career(seed: int) -> list[Snapshot]:
    game = Game(load_catalog(), new_career(load_catalog(), seed, Design("Bot")))
    game.do(commands.SetDate(FIRST_DAY))
    taken: list[Snapshot] = []
    departures: dict[tuple[str, bool], int] = {}
    for step in play(game, "steady", LONGEST * MINUTE):
        if isinstance(step, commands.Embark | commands.Travel):
            water, last = game.state.angler.water, isinstance(step, commands.Embark) and step.last
            before = departures.get((water, last), 0)
            departures[water, last] = before + 1
            # A return to an old water, with late tackle, is no sample of that water.
            if not before % _VOYAGES_APART and (water == game.state.angler.licences[-1] or not before):
                taken.append(Snapshot(water, last, not before, msgspec.json.encode(game.state)))
            if last:
                break
        game.take(step)
    return taken
