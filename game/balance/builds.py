"""What boons add to a voyage, alone and in pairs, and how often the expert takes each."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from statistics import fmean, stdev

from msgspec import Struct
from msgspec.structs import replace

from game.balance.careers import Start, voyage_steps
from game.balance.pacing import load_pacing
from game.balance.sittings import prepared_game
from game.balance.workers import Progress, run_all
from game.bots import BOTS, perform
from game.engine import commands, events
from game.engine.game import Game

Boons = tuple[str, ...]
_PAIRED = 5  # the best boons are tried in pairs


class Gain(Struct, frozen=True):
    """A share of what is earned with no boons, and its standard error."""

    mean: float
    error: float


class BoonReport(Struct, frozen=True):
    alone: dict[str, Gain]
    pairs: dict[Boons, Gain]
    taken: Counter[str]  # by the expert
    offered: Counter[str]


def report_boons(samples: int, progress: Progress | None = None) -> BoonReport:
    """Measure every boon on the Lakes, with the tackle that buys the Swamp. Half leave at dusk."""
    starts = [_on_the_lakes(night) for night in (False, True)]
    boons = starts[0].game(0).catalog.boons

    def gains(builds: list[Boons]) -> dict[Boons, Gain]:
        jobs = [(starts[seed % 2], seed, build) for build in [(), *builds] for seed in range(samples)]
        coins = run_all(_coins_with, jobs, progress)
        return {
            one: gain(coins[at * samples :][:samples], coins[:samples]) for at, one in enumerate(builds, 1)
        }

    alone = {build[0]: found for build, found in gains([(one,) for one in boons]).items()}
    # A duo needs two other boons aboard, so it is no part of a pair.
    best = sorted((one for one in boons if not boons[one].partner), key=lambda one: -alone[one].mean)
    pairs = sorted(gains([*combinations(best[:_PAIRED], 2)]).items(), key=lambda pair: -pair[1].mean)
    picks = run_all(_expert_picks, [(starts[seed % 2], seed) for seed in range(12 * samples)], progress)
    taken, offered = (sum(counts, Counter[str]()) for counts in zip(*picks, strict=True))
    return BoonReport(alone, dict(pairs), taken, offered)


def gain(coins: Sequence[int], without: Sequence[int]) -> Gain:
    """Compare the coins of two or more pairs of voyages."""
    ratio = fmean(coins) / fmean(without)
    residuals = [one - ratio * other for one, other in zip(coins, without, strict=True)]
    return Gain(ratio - 1, stdev(residuals) / len(residuals) ** 0.5 / fmean(without))


def _coins_with(job: tuple[Start, int, Boons]) -> int:
    """Play a voyage with these boons and no others. What is lost on the way home counts too."""
    start, seed, build = job
    game = start.game(seed)
    boons = {one: replace(game.catalog.boons[one], higher=()) for one in build}
    game, happened = Game(replace(game.catalog, boons=boons), game.state), []
    for step in voyage_steps(game, BOTS["steady"]):
        happened += game.take(step)
        if isinstance(step, commands.Embark):
            game.world.voyage.boons, game.world.voyage.visit.offered = list(build), []
            game.world.refresh()
    record = next(event.record for event in happened if isinstance(event, events.VoyageEnded))
    return record.coins + record.lost


def _expert_picks(job: tuple[Start, int]) -> tuple[Counter[str], Counter[str]]:
    """Play a voyage, and count the boons taken and those offered."""
    game = job[0].game(job[1])
    happened = list(perform(game, voyage_steps(game, BOTS["expert"])))
    return (
        Counter(one.boon.id for one in happened if isinstance(one, events.BoonTaken) and one.picked),
        Counter(boon.id for one in happened if isinstance(one, events.BoonsOffered) for boon in one.boons),
    )


def _on_the_lakes(night: bool) -> Start:
    game = prepared_game("lakes", load_pacing().stages["swamp"], 0, night)
    game.state.journal.feats = list(game.catalog.feats)
    return Start.of(game)
