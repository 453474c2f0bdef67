"""One voyage, or as long at the landing, played by a bot from a real career's save."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Literal

from msgspec import Struct

from game.balance.careers import MINUTE
from game.balance.snapshots import Snapshot, voyage_steps
from game.bots import Profile, forks, perform, play
from game.engine import commands, events, views
from game.engine.game import Game

# Ways of passing fish by: the near half of the grounds, all of them, or all but the best fish of each,
# which are either left or frightened off. Or every catch is staked as live bait, in place of a cast.
Skipping = Literal["none", "near", "all", "after-one", "frighten", "stake"]
_AT_THE_LANDING = 12 * MINUTE


class Trip(Struct, frozen=True):
    snapshot: Snapshot
    profile: Profile
    seed: int
    skips: Skipping = "none"


class Takings(Struct, frozen=True):
    coins: int  # less what was spent on the way, and without quests
    minutes: float
    counts: Counter[str]  # fights, grounds, boons, encounters, rows and wrecks


def take_trip(trip: Trip) -> Takings:
    game, counts = trip.snapshot.game(trip.seed), Counter[str]()
    coins, began, casts_here = _purse(game), game.state.clock.played, 0
    for step in voyage_steps(game, trip.profile):
        if trip.skips == "frighten":
            step = _frightening(game, step)
        elif trip.skips == "stake":
            step = commands.Bait() if isinstance(step, commands.Cast) and views.bait(game) else step
        elif isinstance(step, commands.Cast | commands.Bait) and trip.skips != "none":
            chart = views.chart(game)
            if chart and chart.ground and _skips(trip.skips, chart, casts_here):
                step = forks.row_on(game, trip.profile, chart)
        for event in game.take(step):
            match event:
                case events.Hooked():
                    counts["fights"] += 1
                    casts_here += 1
                case events.GroundFished():
                    counts["grounds"] += 1
                case events.BoonTaken():
                    counts["boons"] += 1
                case events.Arrived(kind):
                    counts.update(rows=1, encounters=kind == "encounter")
                    casts_here = 0
                case events.VoyageEnded(record):
                    counts["wrecks"] += record.ending == "wrecked"
    return Takings(_purse(game) - coins, (game.state.clock.played - began) / MINUTE, counts)


def stay_at_the_landing(trip: Trip) -> Takings:
    game = trip.snapshot.game(trip.seed)
    coins = _purse(game)
    for _ in perform(game, play(game, trip.profile, _AT_THE_LANDING, "fish")):
        pass
    return Takings(_purse(game) - coins, _AT_THE_LANDING / MINUTE, Counter())


def coins_a_minute(takings: Sequence[Takings]) -> float:
    return sum(one.coins for one in takings) / sum(one.minutes for one in takings)


def paired_ratio(these: Sequence[Takings], those: Sequence[Takings]) -> tuple[float, float]:
    """One rate of pay over another, and its standard error over pairs from one save and seed."""

    def misses(takings: Sequence[Takings]) -> list[float]:
        rate, mean = coins_a_minute(takings), fmean(one.coins for one in takings)
        return [(one.coins - rate * one.minutes) / mean for one in takings]

    ratio = coins_a_minute(these) / coins_a_minute(those)
    spread = stdev(one - other for one, other in zip(misses(these), misses(those), strict=True))
    return ratio, abs(ratio) * spread / len(these) ** 0.5


def _purse(game: Game) -> int:
    return game.state.angler.coins - game.state.ledger.get("quests", 0)


def _frightening(game: Game, step: commands.Command | int) -> commands.Command | int:
    """After a ground's first fish, it strikes at each nibble and lets each bite go."""
    line, voyage = views.line(game), game.state.voyage
    if not (line and voyage and voyage.visit.landed):
        return step
    if line.phase == "nibble":
        return commands.Strike()
    return 1 if isinstance(step, commands.Strike) else step


def _skips(skips: Skipping, chart: views.ChartView, casts_here: int) -> bool:
    return skips == "all" or (2 * chart.row < chart.rows if skips == "near" else casts_here > 0)
