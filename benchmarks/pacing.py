"""How much slower or quicker the other ways of playing are, over N careers of each."""

from msgspec.structs import replace

from benchmarks.support.report import heading, row
from game.balance.careers import Career, CareerLog, play_career
from game.balance.curve import spread
from game.balance.pacing import load_pacing
from game.balance.workers import run_all
from game.bots import BOTS, Profile

COUNT = 6
PACING = load_pacing()


def run(seeds: range) -> None:
    heading("Median minutes of play")
    for bound in PACING.bounds:
        logs = _careers(BOTS[bound.bot], seeds, bound.goal, bound.per_day)
        sittings = f", {bound.per_day} minutes a day" if bound.per_day else ""
        minutes = spread(logs, [bound.goal]).median
        row(f"{bound.bot}: {bound.goal}{sittings}", [minutes], least=bound.least, most=bound.most)
    heading("Landings alone, against the steady bot")
    steady, last = BOTS["steady"], PACING.targets[-1].goals[-1]
    usual, ashore = (_careers(one, seeds, last) for one in (steady, replace(steady, voyages="never")))
    for target in PACING.targets:
        slow, quick = (spread(logs, target.goals).median for logs in (ashore, usual))
        share = slow / quick if slow and quick else None
        row(" and ".join(target.goals), [share], ".0%", most=PACING.slowest / 100)


def _careers(profile: Profile, seeds: range, goal: str, per_day: int | None = None) -> list[CareerLog]:
    careers = [Career(profile=profile, seed=seed, until=goal, per_day=per_day) for seed in seeds]
    return run_all(play_career, careers)
