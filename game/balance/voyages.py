"""One voyage, played by a bot, for comparing ways of voyaging and what each boon adds."""

from collections.abc import Sequence
from itertools import takewhile
from statistics import fmean

import msgspec
from msgspec import Struct

from game.balance.careers import MINUTE
from game.balance.pacing import Stage
from game.balance.sittings import prepared
from game.bots import Profile, perform, play
from game.engine import commands
from game.engine.game import Game
from game.engine.state import State
from game.engine.streams import scramble
from game.engine.voyage.boons import take_boon

_LONGEST = 60 * MINUTE
_ROLLS = 20


class Trip(Struct, frozen=True, kw_only=True):
    """Odd seeds leave at dusk, even ones at dawn."""

    profile: Profile
    water: str
    stage: Stage
    seed: int
    boon: str | None = None  # held from the start


class TripResult(Struct, frozen=True):
    """The way home is rolled many times over, so that one roll does not drown what is being compared."""

    coins: float  # less what was spent on the way
    minutes: float
    wrecked: float  # the share of those rolls
    rows: int


def take_trip(trip: Trip) -> TripResult:
    game = prepared(trip.water, trip.stage, trip.seed, night=trip.seed % 2 == 1)
    # With the water's page in hand the bot judges the voyage by its pay alone.
    game.state.journal.pages = [game.catalog.named_fish(trip.water)[0].id]
    game.do(commands.Embark())
    if trip.boon:
        take_boon(game.world, game.catalog.boons[trip.boon])
    steps = play(game, trip.profile, _LONGEST, "voyage")
    for _ in perform(game, takewhile(lambda step: game.state.voyage and step != commands.TurnHome(), steps)):
        pass
    ends = [_turn_home(game, roll) for roll in range(_ROLLS)] if game.state.voyage else [game.state]
    return TripResult(
        coins=fmean(sum(end.ledger.values()) for end in ends),
        minutes=ends[0].clock.played / MINUTE,
        wrecked=fmean(end.journal.voyages[-1].ending != "home" for end in ends),
        rows=ends[0].journal.voyages[-1].rows,
    )


def _turn_home(game: Game, roll: int) -> State:
    state = msgspec.json.decode(msgspec.json.encode(game.state), type=State)
    state.chance.seed = scramble(state.chance.seed, roll) >> 1
    Game(game.catalog, state).do(commands.TurnHome())
    return state


def coins_a_minute(results: Sequence[TripResult]) -> float:
    return sum(result.coins for result in results) / sum(result.minutes for result in results)
