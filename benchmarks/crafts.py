"""What the bench adds: python benchmarks/crafts.py STUDY [COUNT] [FIRST]

careers  steady's minutes to the Ocean, with the bench and without it
kit      the pay of a voyage with a full kit, against the same voyage with none
pieces   the same for each thing in it

± is one standard error.
"""

import sys
from collections.abc import Sequence
from functools import partial
from statistics import fmean, stdev

import msgspec
from msgspec.structs import replace

from game.balance.careers import Career, play_career
from game.balance.snapshots import Snapshot, take_snapshots
from game.balance.voyages import Trip, paired_ratio, take_trip
from game.balance.workers import run_all
from game.bots import BOTS
from game.engine.harbour.wares import known_fish
from game.engine.state.harbour import WARE_KINDS, Ware, WareKind

STEADY = BOTS["steady"]
FINE = 2


def careers(seeds: range) -> None:
    jobs = [
        Career(profile=replace(STEADY, crafts=crafts), seed=seed, until="ocean")
        for seed in seeds
        for crafts in (True, False)
    ]
    minutes = [log.goals["ocean"].minutes for log in run_all(play_career, jobs)]
    crafting, idle = minutes[::2], minutes[1::2]
    error = stdev(other - one for one, other in zip(crafting, idle, strict=True)) / len(idle) ** 0.5
    print(f"with the bench {fmean(crafting):.0f} min, without {fmean(idle):.0f} min")
    print(f"{fmean(idle) / fmean(crafting) - 1:+.1%} ±{error / fmean(crafting):.1%} longer without")


def carrying(snapshot: Snapshot, kinds: tuple[WareKind, ...], seed: int) -> Snapshot:
    """With only these in the kit, of fine grade: a fly for the dearest fish, and the rest of any."""
    game = snapshot.game(0)
    fish = known_fish(game.world) or [None]
    subjects = {"fly": fish[0], "dish": fish[seed % len(fish)], "trophy": fish[-1], "shanty": None}
    game.state.bench.kit = {
        kind: Ware(grade=FINE, species=subjects[kind] and subjects[kind].id)
        for kind in kinds
        if subjects[kind] or kind == "shanty"
    }
    return replace(snapshot, state=msgspec.json.encode(game.state))


def compare(seeds: range, kits: Sequence[tuple[WareKind, ...]]) -> None:
    saves = [one for one in take_snapshots(seeds[:1]) if one.water != "river" and not one.last]

    def takings(*kinds: WareKind) -> list:
        trips = [Trip(carrying(saves[seed % len(saves)], kinds, seed), STEADY, seed) for seed in seeds]
        return run_all(take_trip, trips)

    bare = takings()
    for kinds in kits:
        print("{:28} ×{:.2f} ±{:.2f}".format(", ".join(kinds), *paired_ratio(takings(*kinds), bare)))


STUDIES = {
    "careers": careers,
    "kit": partial(compare, kits=[WARE_KINDS]),
    "pieces": partial(compare, kits=[(kind,) for kind in WARE_KINDS]),
}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in STUDIES:
        sys.exit(__doc__)
    count, first = (int(sys.argv[at]) if len(sys.argv) > at else usual for at, usual in ((2, 40), (3, 0)))
    STUDIES[sys.argv[1]](range(first, first + count))
