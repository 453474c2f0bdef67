"""What voyages pay, from the saves of real careers: python benchmarks/voyages.py STUDY [VOYAGES] [FIRST]

Each way of playing takes the same voyages, from the same saves and seeds. ± is one standard error.
"""

import sys
from statistics import fmean, median

from msgspec.structs import replace

from game.balance.snapshots import Snapshot, take_snapshots
from game.balance.voyages import Takings, Trip, coins_a_minute, paired_ratio, stay_at_the_landing, take_trip
from game.balance.workers import run_all
from game.bots import BOTS

STEADY = BOTS["steady"]
CAREERS = 4


def against(these: list[Takings], those: list[Takings]) -> str:
    return "{:8.2f} ±{:.2f}".format(*paired_ratio(these, those))


def pay(trips: list[Trip], steady: list[Takings]) -> str:
    """landing  voyage/landing minutes fights grounds encounters boons wrecked   coins  mean/median"""
    landing = run_all(stay_at_the_landing, trips)

    def mean(name: str) -> float:
        return fmean(one.counts[name] for one in steady)

    return (
        f"{coins_a_minute(landing):7.0f}  {against(steady, landing)}"
        f"{median(one.minutes for one in steady):8.1f}"
        f"{mean('fights'):7.1f}{mean('grounds'):8.1f}{mean('encounters'):11.1f}"
        f"{median(one.counts['boons'] for one in steady):6.0f}{mean('wrecks'):8.0%}"
        f"{fmean(one.coins for one in steady):8.0f}"
        f"{fmean(one.coins for one in steady) / median(one.coins for one in steady):13.2f}"
    )


def skipping(trips: list[Trip], steady: list[Takings]) -> str:
    """the near half   all grounds one fish each  frighten rest  always stake   home at once"""
    changes = [{"skips": way} for way in ("near", "all", "after-one", "frighten", "stake")]
    changes.append({"profile": replace(STEADY, voyages="timid")})
    return "".join(
        against(run_all(take_trip, [replace(one, **change) for one in trips]), steady) for change in changes
    )


def judgement(trips: list[Trip], steady: list[Takings]) -> str:
    """random forks, shadows, boons and answers"""
    fool = replace(STEADY, chooses_at_random=True)
    return against(run_all(take_trip, [replace(one, profile=fool) for one in trips]), steady)


STUDIES = {"pay": pay, "skipping": skipping, "judgement": judgement}


def report(studies: list[str], snapshots: list[Snapshot], seeds: range) -> None:
    trips = {}
    for water in dict.fromkeys(one.water for one in snapshots):
        saves = [one for one in snapshots if one.water == water and not one.last]
        trips[water] = [Trip(saves[seed % len(saves)], STEADY, seed) for seed in seeds]
    steady = {water: run_all(take_trip, jobs) for water, jobs in trips.items()}
    for study in (STUDIES[name] for name in studies):
        print(f"water   {study.__doc__}")
        for water, jobs in trips.items():
            print(f"{water:8}{study(jobs, steady[water])}", flush=True)


if __name__ == "__main__":
    names = sys.argv[1].split(",") if len(sys.argv) > 1 else []
    if not names or not set(names) <= STUDIES.keys():
        sys.exit(f"{__doc__}\nStudies, alone or with commas between: {', '.join(STUDIES)}")
    count, first = (int(sys.argv[at]) if len(sys.argv) > at else usual for at, usual in ((2, 60), (3, 0)))
    report(names, take_snapshots(range(first, first + CAREERS)), range(first, first + count))
