"""One voyage, or a spell at the landing, played by a bot from a career's save."""

from collections.abc import Sequence
from statistics import fmean, stdev

from msgspec import Struct
from msgspec.structs import replace

from game.balance.careers import MINUTE, Start, voyage_steps
from game.bots import BOTS, Profile, perform, play
from game.engine import commands, events, views
from game.engine.game import Game
from game.engine.state.world import TICKS_A_SECOND

STEADY, EXPERT = BOTS["steady"], BOTS["expert"]
BADGE = replace(EXPERT, fighting="table", glance=1, reaction=(0, 0), lapses=0, jumpy=0)
ALWAYS_PUSHING = replace(EXPERT, fighting="greedy")
RANDOM_PICKS = replace(EXPERT, picks="random")
_AT_THE_LANDING = 12  # minutes


class Trip(Struct, frozen=True):
    start: Start
    profile: Profile
    seed: int


class Takings(Struct):
    coins: int = 0  # less what was spent on the way, and without quests
    minutes: float = 0
    fights: list[float] = []  # in seconds, named fish aside
    fish: int = 0  # the coins in the hold as the boat turned...
    other: int = 0  # ...and those aboard from all else
    lowest_chance: float = 1  # of bringing everything home, at any stop
    wrecked: bool = False


def take_voyage(trip: Trip) -> Takings:
    game, takings = trip.start.game(trip.seed), Takings()
    clock, coins = game.state.clock, _purse(game)
    began = hooked = clock.played
    for step in voyage_steps(game, trip.profile):
        if isinstance(step, commands.Row | commands.TurnHome) and (voyage := game.state.voyage):
            takings.fish, takings.other = sum(catch.price for catch in voyage.hold), voyage.salvage
            if (chart := views.chart(game)) and chart.turning:
                takings.lowest_chance = min(takings.lowest_chance, float(chart.turning.whole))
        for event in game.take(step):
            if isinstance(event, events.Hooked):
                hooked = clock.played
            elif isinstance(event, events.Landed | events.Lost) and not event.species.lair and hooked > began:
                takings.fights.append((clock.played - hooked) / TICKS_A_SECOND)
            elif isinstance(event, events.VoyageEnded):
                takings.wrecked = event.record.ending in ("wrecked", "drowned")
            if isinstance(event, events.Landed | events.Lost):
                hooked = began  # a fish can be given, or missed, with no fight
    takings.coins, takings.minutes = _purse(game) - coins, (clock.played - began) / MINUTE
    return takings


def fish_the_landing(trip: Trip) -> Takings:
    game = trip.start.game(trip.seed)
    coins = _purse(game)
    list(perform(game, play(game, trip.profile, _AT_THE_LANDING * MINUTE, "fish")))
    return Takings(_purse(game) - coins, _AT_THE_LANDING)


def coins_a_minute(takings: Sequence[Takings]) -> float:
    return sum(one.coins for one in takings) / sum(one.minutes for one in takings)


def pay_ratio(these: Sequence[Takings], those: Sequence[Takings]) -> float | None:
    """Divide one rate of pay by another. None if the second has no sample, or earned nothing."""
    return coins_a_minute(these) / coins_a_minute(those) if sum(one.coins for one in those) > 0 else None


def ratio_error(these: Sequence[Takings], those: Sequence[Takings]) -> float | None:
    """Estimate the standard error of `pay_ratio`, from pairs that share a save and a seed."""
    if len(these) < 2 or not (ratio := pay_ratio(these, those)):
        return None

    def residuals(takings: Sequence[Takings]) -> list[float]:
        rate, mean = coins_a_minute(takings), fmean(one.coins for one in takings)
        return [(one.coins - rate * one.minutes) / mean for one in takings]

    spread = stdev(one - other for one, other in zip(residuals(these), residuals(those), strict=True))
    return float(abs(ratio) * spread / len(these) ** 0.5)


def _purse(game: Game) -> int:
    return game.state.angler.coins - game.state.ledger.get("quests", 0)
