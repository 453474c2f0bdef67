"""What builds are worth, from the saves of real careers, on paired seeds.

python -m benchmarks.builds pickers|takes|trios|families [--voyages N] [--first-seed N]
"""

import argparse
from collections.abc import Sequence
from statistics import fmean, median

from msgspec.structs import replace

from game.balance.builds import Gain, Haul, Outing, gain, gains, go_out, likely_best, take_rates
from game.balance.snapshots import Snapshot, take_snapshots
from game.balance.workers import run_all
from game.bots import BOTS, Profile
from game.content import load_catalog

STEADY = BOTS["steady"]
_CAREERS = 3
# The forecast works with averages, and misjudges boons that spend what others count.
_CHOSEN = {
    "otter": "give-and-take in-spate on-a-roll otters-grace white-horses",
    "heron": "field-guide heronry mirror-water statue the-one",
    "beaver": "ballast busy-teeth great-dam lodge winter-larder",
    "moth": "boxcars fickle-wind loaded-dice long-odds to-the-flame",
    "pike": "breaking-strain deep-hunger red-line tooth-and-nail water-wolf",
}


def pickers(starts: Sequence[Snapshot], seeds: range) -> None:
    """The steady bot's hands and forks, with each way of picking."""
    waters = [starts[seed % len(starts)].water for seed in seeds]
    none = _hauls(starts, seeds, STEADY, boons=())
    usual = {water: fmean(_on(water, waters, none)) for water in waters}

    def evened(hauls: list[Haul]) -> list[Haul]:
        """In thousandths of a voyage with no boons on that water, or the Ocean would outweigh the rest."""
        return [
            replace(one, coins=round(1000 * one.coins / usual[water]))
            for one, water in zip(hauls, waters, strict=True)
        ]

    ways = {
        name: evened(_hauls(starts, seeds, replace(STEADY, picks=picks)))
        for name, picks in (("random", "random"), ("steady", "sensible"), ("expert", "farsighted"))
    }
    print("picks    against none  against steady  boons  minutes  against none, by water")
    for name, hauls in ways.items():
        print(
            f"{name:9}{_times(gain(hauls, evened(none))):14}{_times(gain(hauls, ways['steady'])):16}"
            f"{median(len(one.taken) for one in hauls):5}{fmean(one.minutes for one in hauls):9.1f} ",
            *(f"{water} {fmean(_on(water, waters, hauls)) / 1000:.2f}" for water in usual),
        )


def takes(starts: Sequence[Snapshot], seeds: range) -> None:
    """How often the expert takes each boon that it is offered."""
    rates = take_rates(_hauls(starts, seeds, BOTS["expert"]))
    for boon, (taken, offered) in sorted(rates.items(), key=lambda item: item[1][0] / item[1][1]):
        print(f"{boon:22}{taken / offered:5.0%} of {offered}")
    print("never offered:", *(load_catalog().boons.keys() - rates.keys()))


def trios(starts: Sequence[Snapshot], seeds: range) -> None:
    """The likeliest trios of each family, against the sum of their parts."""
    best = [trio for family in load_catalog().families for trio in likely_best(starts[-1], 3, 4, family)]
    found = gains(starts, seeds, [*best, *((boon,) for trio in best for boon in trio)])
    for trio in best:
        parts = [found[boon,] for boon in trio]
        summed = Gain(sum(one.mean for one in parts), sum(one.error**2 for one in parts) ** 0.5)
        print(f"{_times(found[trio])}  parts {_times(summed)} ", *trio)


def families(starts: Sequence[Snapshot], seeds: range) -> None:
    """Sets of five boons within each family: the forecast's likeliest, and one chosen from the cards."""
    best = {
        family: [*likely_best(starts[-1], 5, 1, family), tuple(chosen.split())]
        for family, chosen in _CHOSEN.items()
    }
    found = gains(starts, seeds, [build for builds in best.values() for build in builds])
    for family, builds in best.items():
        for build in builds:
            print(f"{family:8}{_times(found[build])} ", *build)


def _hauls(
    starts: Sequence[Snapshot], seeds: range, profile: Profile, boons: tuple[str, ...] | None = None
) -> list[Haul]:
    return run_all(go_out, [Outing(starts[seed % len(starts)], seed, profile, boons) for seed in seeds])


def _on(water: str, waters: list[str], hauls: list[Haul]) -> list[int]:
    return [one.coins for one, there in zip(hauls, waters, strict=True) if there == water]


def _times(found: Gain) -> str:
    return f"×{1 + found.mean:.2f} ± {found.error:.2f}"


STUDIES = {"pickers": pickers, "takes": takes, "trios": trios, "families": families}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("study", choices=STUDIES)
    parser.add_argument("--voyages", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=1000)
    args = parser.parse_args()
    saves = take_snapshots(range(args.first_seed, args.first_seed + _CAREERS))
    starts = [one for one in saves if one.water != "river" and not one.last]
    STUDIES[args.study](starts, range(args.first_seed, args.first_seed + args.voyages))


if __name__ == "__main__":
    main()
