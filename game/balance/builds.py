"""What boons add to a voyage, alone and together, and how often a bot takes each."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean, stdev

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.balance.careers import MINUTE
from game.balance.pacing import load_pacing
from game.balance.sittings import prepared
from game.balance.snapshots import Snapshot, voyage_steps
from game.balance.workers import Progress, run_all
from game.bots import BOTS, Profile
from game.bots.forecast import Forecast
from game.engine import commands, events, views
from game.engine.game import Game

Boons = tuple[str, ...]
_PAIRS_TRIED = 12


class Outing(Struct, frozen=True):
    """One voyage to play."""

    start: Snapshot
    seed: int
    profile: Profile
    boons: Boons | None = None  # held from the start, with no others to be had


class Haul(Struct, frozen=True):
    coins: int  # aboard as it ends, wrecked or not, so that the way home does not drown what is compared
    minutes: float
    offered: Boons
    taken: Boons


class Gain(Struct, frozen=True):
    """A share of what is earned without, and its standard error."""

    mean: float
    error: float


class BoonReport(Struct, frozen=True):
    alone: dict[str, Gain]
    pairs: dict[Boons, Gain]
    taken: dict[str, tuple[int, int]]  # by the expert: times taken, and times offered


def go_out(outing: Outing) -> Haul:
    game, coins = outing.start.game(outing.seed), 0
    if outing.boons is not None:
        boons = {one: replace(game.catalog.boons[one], higher=()) for one in outing.boons}
        game = Game(replace(game.catalog, boons=boons), game.state)
    began, happened = game.state.clock.played, []
    for step in voyage_steps(game, outing.profile):
        if voyage := game.state.voyage:
            coins = voyage.salvage + sum(catch.price for catch in voyage.hold)
        happened += game.take(step)
        if outing.boons and isinstance(step, commands.Embark):
            game.world.voyage.boons, game.world.voyage.visit.offered = list(outing.boons), []
            game.world.refresh()
    offered = [boon.id for one in happened if isinstance(one, events.BoonsOffered) for boon in one.boons]
    taken = [one.boon.id for one in happened if isinstance(one, events.BoonTaken) and one.picked]
    return Haul(coins, (game.state.clock.played - began) / MINUTE, tuple(offered), tuple(taken))


def gain(hauls: Sequence[Haul], without: Sequence[Haul]) -> Gain:
    """Of paired voyages."""
    usual = fmean(one.coins for one in without)
    ratio = fmean(one.coins for one in hauls) / usual
    misses = [one.coins - ratio * other.coins for one, other in zip(hauls, without, strict=True)]
    return Gain(ratio - 1, stdev(misses) / len(misses) ** 0.5 / usual if len(misses) > 1 else 0)


def gains(
    starts: Sequence[Snapshot], seeds: range, builds: Iterable[Boons], progress: Progress | None = None
) -> dict[Boons, Gain]:
    """What each set of boons adds in the steady bot's hands, held from the start."""
    sets, count = list(dict.fromkeys([(), *builds])), len(seeds)
    jobs = [Outing(starts[seed % len(starts)], seed, BOTS["steady"], one) for one in sets for seed in seeds]
    hauls = run_all(go_out, jobs, progress)
    return {one: gain(hauls[at * count :][:count], hauls[:count]) for at, one in enumerate(sets) if one}


def take_rates(hauls: Iterable[Haul]) -> dict[str, tuple[int, int]]:
    offered: Counter[str] = Counter()
    taken: Counter[str] = Counter()
    for haul in hauls:
        offered.update(haul.offered)
        taken.update(haul.taken)
    return {boon: (taken[boon], times) for boon, times in offered.items()}


def likely_best(start: Snapshot, size: int, count: int, family: str | None = None) -> list[Boons]:
    """The sets that the expert's forecast ranks highest, grown a boon at a time, to be played for real."""
    game = start.game(0)
    game.do(commands.Embark())
    chart, boons = views.chart(game), game.catalog.boons
    assert chart
    # A duo needs two other boons aboard, so it is no part of a pair.
    pool = [one.id for one in boons.values() if not one.partner and family in (None, one.family)]

    def forecast(ids: Boons) -> float:
        return Forecast(game, chart, [boons[one] for one in ids], hopeful=False).total()

    best: list[Boons] = [(one,) for one in pool]
    for _ in range(size - 1):
        grown = {tuple(sorted((*ids, one))) for ids in best for one in pool if one not in ids}
        best = sorted(sorted(grown), key=forecast, reverse=True)[: max(count, 30)]
    return best[:count]


def report_boons(samples: int, progress: Progress | None = None) -> BoonReport:
    """On the Lakes, with the tackle that buys the Swamp and every feat. Half the voyages leave at dusk."""
    starts = [_on_the_lakes(night) for night in (False, True)]
    boons, pairs = list(starts[0].game(0).catalog.boons), likely_best(starts[0], 2, _PAIRS_TRIED)
    found = gains(starts, range(samples), [*((one,) for one in boons), *pairs], progress)
    outings = [Outing(starts[seed % 2], seed, BOTS["expert"]) for seed in range(12 * samples)]
    rates = take_rates(run_all(go_out, outings, progress))
    return BoonReport(
        alone={one: found[one,] for one in boons},
        pairs={pair: found[pair] for pair in sorted(pairs, key=lambda pair: -found[pair].mean)},
        taken={one: rates.get(one, (0, 0)) for one in boons},
    )


def _on_the_lakes(night: bool) -> Snapshot:
    game = prepared("lakes", load_pacing().stages["swamp"], 0, night)
    game.state.journal.feats = list(game.catalog.feats)
    return Snapshot("lakes", last=False, first=False, state=msgspec.json.encode(game.state))
