"""One voyage, played by a bot, for comparing ways of voyaging and what each boon adds."""

from collections.abc import Sequence

from msgspec import Struct

from game.balance.careers import MINUTE
from game.balance.pacing import Stage
from game.balance.sittings import prepared
from game.bots import Profile, perform, play
from game.engine import commands, events
from game.engine.voyage.effects import take_boon

_LONGEST = 60 * MINUTE


class Trip(Struct, frozen=True, kw_only=True):
    """Odd seeds leave at dusk, even ones at dawn."""

    profile: Profile
    water: str
    stage: Stage
    seed: int
    boon: str | None = None  # held from the start


class TripResult(Struct, frozen=True):
    coins: int  # less what was spent on the way
    minutes: float
    wrecked: bool
    rows: int


def take_trip(trip: Trip) -> TripResult:
    game = prepared(trip.water, trip.stage, trip.seed, night=trip.seed % 2 == 1)
    # With the water's page in hand the bot judges the voyage by its pay alone.
    game.state.journal.pages = [game.catalog.named_fish(trip.water)[0].id]
    game.do(commands.Embark())
    if trip.boon:
        take_boon(game.world, game.catalog.boons[trip.boon])
    ended = next(
        event
        for event in perform(game, play(game, trip.profile, _LONGEST, "voyage"))
        if isinstance(event, events.VoyageEnded)
    )
    minutes = game.state.clock.played / MINUTE
    return TripResult(
        sum(game.state.ledger.values()), minutes, ended.record.ending != "home", ended.record.rows
    )


def coins_a_minute(results: Sequence[TripResult]) -> float:
    return sum(result.coins for result in results) / sum(result.minutes for result in results)
