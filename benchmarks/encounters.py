"""What scenes give a career, and what judgement in them earns.

python -m benchmarks.encounters careers|answers [--count N] [--first-seed N]
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from statistics import fmean, stdev

from msgspec import Struct, field
from msgspec.structs import replace

from game.balance.careers import FIRST_DAY, LONGEST, MINUTE
from game.balance.snapshots import take_snapshots
from game.balance.voyages import Trip, paired_ratio, take_trip
from game.balance.workers import run_all
from game.bots import BOTS, play
from game.content import load_catalog
from game.engine import commands, events
from game.engine.creation import Design, new_career
from game.engine.game import Game

STEADY = BOTS["steady"]
_CAREERS = 2  # whose saves start the voyages


class Career(Struct):
    """Of the steady bot, up to the ending."""

    minutes: float = 0
    voyages: int = 0
    met: list[str] = []  # encounters, with any repeats
    checks: Counter[str] = field(default_factory=Counter)


def careers(seeds: range) -> None:
    played = run_all(_career, seeds)
    print("minutes to the ending", _mean([one.minutes for one in played]))
    print("voyages              ", _mean([one.voyages for one in played]))
    print("encounters a voyage  ", _mean([len(one.met) / one.voyages for one in played]))
    print("different encounters ", _mean([len(set(one.met)) for one in played]))
    print("repeats              ", _mean([len(one.met) - len(set(one.met)) for one in played]))
    checks = sum((one.checks for one in played), Counter[str]())
    print(
        "checks in scenes:",
        *(f"{skill} {count / checks.total():.0%}" for skill, count in checks.most_common()),
    )


def answers(seeds: range) -> None:
    """The same hands, forks and boons, with scenes answered at random."""
    starts = [one for one in take_snapshots(seeds[:_CAREERS]) if not one.last]
    steady, random = (
        run_all(take_trip, [Trip(starts[seed % len(starts)], profile, seed) for seed in seeds])
        for profile in (STEADY, replace(STEADY, answers_at_random=True))
    )
    print("random answers earn {:.2f} ±{:.2f} of steady's pay a minute".format(*paired_ratio(random, steady)))
    shares = [one.coins / other.coins for one, other in zip(random, steady, strict=True) if other.coins > 0]
    print(f"and less than it on {fmean(share < 1 for share in shares):.0%} of voyages, more on", end=" ")
    print(f"{fmean(share > 1 for share in shares):.0%}")


def _career(seed: int) -> Career:
    catalog = load_catalog()
    game, career = Game(catalog, new_career(catalog, seed, Design("Bot"))), Career()
    game.do(commands.SetDate(FIRST_DAY))
    for step in play(game, STEADY, LONGEST * MINUTE):
        for event in game.take(step):
            if isinstance(event, events.Tried) and isinstance(step, commands.Choose):
                career.checks[event.trial.ability.id] += 1
            elif isinstance(event, events.VoyageEnded):
                career.voyages += 1
                career.met += [one for one in event.record.met if catalog.scenes[one].kind == "encounter"]
        if catalog.last_fish.id in game.state.journal.pages and not game.state.voyage:
            break
    career.minutes = game.state.clock.played / MINUTE
    return career


def _mean(values: Sequence[float]) -> str:
    return f"{fmean(values):6.1f} ±{stdev(values) / len(values) ** 0.5:.1f}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("study", choices=["careers", "answers"])
    parser.add_argument("--count", type=int, help="of careers (8) or of voyages (200)")
    parser.add_argument("--first-seed", type=int, default=0)
    given = parser.parse_args()
    study, usual = (careers, 8) if given.study == "careers" else (answers, 200)
    study(range(given.first_seed, given.first_seed + (given.count or usual)))
