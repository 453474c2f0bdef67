"""How expeditions go for the bots: python benchmarks/expeditions.py STUDY [RUNS] [FIRST SEED]

players  wins at tide 0, for four ways of playing
tides    the expert's wins at each tide, and the badge's at the last
locks    how often each errand, alone, is the best use of a lock, by playing on from it every way
pay      a career's expeditions against its voyages, in coins a minute
"""

import sys
from collections import Counter
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from game.balance.careers import LONGEST, MINUTE
from game.balance.expeditions import LentRun, figures, play_lent, play_to_the_end
from game.balance.snapshots import take_snapshots
from game.balance.voyages import Trip, coins_a_minute, take_trip
from game.balance.workers import run_all
from game.bots import BOTS, Profile, play
from game.content import load_catalog
from game.engine import commands, views
from game.engine.game import Game
from game.engine.lending import lent_state
from game.engine.state import State
from game.engine.state.expedition import ExpeditionRecord

STEADY = BOTS["steady"]
PLAYERS = {
    "random picks": replace(STEADY, picks="random"),
    "badge alone": replace(STEADY, fighting="table"),
    "steady": STEADY,
    "expert": BOTS["expert"],
}


def report(name: str, profile: Profile, tide: int, seeds: range) -> None:
    found = figures(load_catalog(), run_all(play_lent, [LentRun(profile, seed, tide) for seed in seeds]))
    ends = " ".join(f"{leg.short}+{leg.wrecked}" for leg in found.legs)
    print(
        f"{name:13} tide {tide:2}  won {found.won:3} of {found.runs}  in {found.minutes} min  "
        f"short+wrecked by leg {ends}  families {list(found.families.values())}",
        flush=True,
    )


def players(seeds: range) -> None:
    for name, profile in PLAYERS.items():
        report(name, profile, 0, seeds)


def tides(seeds: range) -> None:
    last = len(load_catalog().tides)
    for tide in range(last + 1):
        report("expert", PLAYERS["expert"], tide, seeds)
    report("badge alone", PLAYERS["badge alone"], last, seeds)


def errands_of(game: Game) -> dict[str, list[commands.Command]]:
    """The commands of each errand. Those that are refused are passed over."""
    lessons = (one.offer for school in views.trainers(game).schools for one in school.lessons)
    return {
        "nothing": [],
        "rod": [
            one for rod in game.catalog.rods for one in (commands.Buy(rod), *[commands.Upgrade("rod")] * 3)
        ][:-3],
        "lure": [
            one
            for lure in list(game.catalog.lures)[:-1]
            for one in (commands.Buy(lure), *[commands.Upgrade("lure")] * 3)
        ],
        "repairs": [commands.Repair()],
        "sleep": [commands.Sleep()],
        "lesson": [
            one.command
            for one in lessons
            if one.command == commands.Train("hooking", "heron-shrine")
            or one.command == commands.Train("reeling", "weir-shrine")
        ],
        "fitting": [commands.Buy("chum-bucket"), commands.Buy("oak-strakes")],
    }


def best_errands(seed: int) -> list[str]:
    """For each lock that steady reaches, the errand after which it gets the furthest, and with the most."""
    catalog = load_catalog()
    game, best, seen = Game(catalog, lent_state(catalog, seed, 0, "Bot", "bot")), [], 0
    for step in play(game, STEADY, LONGEST * MINUTE):
        if not (run := game.state.expedition):
            break
        if run.moored and len(run.done) > seen:
            seen = len(run.done)
            best.append(max(_each_way(game), key=lambda way: _standing(way[1]))[0])
        game.take(step)
    return best


def _each_way(game: Game) -> Iterator[tuple[str, ExpeditionRecord]]:
    for name, wanted in errands_of(game).items():
        twin = Game(game.catalog, msgspec.json.decode(msgspec.json.encode(game.state), type=State))
        done = [twin.do(command) for command in wanted if not twin.refusal(command)]
        if done or not wanted:
            twin.do(commands.Row())
            yield name, play_to_the_end(twin, STEADY)


def _standing(record: ExpeditionRecord) -> tuple[int, int]:
    last = record.legs[-1]
    return record.locks, last.purse + last.takings


def locks(seeds: range) -> None:
    runs = run_all(best_errands, seeds)
    for place in range(max(map(len, runs))):
        print(f"lock {place + 1}", dict(Counter(run[place] for run in runs if run[place:]).most_common()))
    print("all   ", dict(Counter(best for run in runs for best in run).most_common()))


def take_expedition(trip: Trip) -> ExpeditionRecord:
    return play_to_the_end(trip.snapshot.game(trip.seed), trip.profile)


def pay(seeds: range) -> None:
    snapshots = [one for one in take_snapshots(range(2)) if not one.last]
    for water in list(load_catalog().waters)[load_catalog().rules.expedition.fewest_legs - 1 :]:
        here = [one for one in snapshots if one.water == water]
        trips = [Trip(here[seed % len(here)], STEADY, seed) for seed in seeds]
        runs, voyages = run_all(take_expedition, trips), coins_a_minute(run_all(take_trip, trips))
        prizes = 60 * sum(one.prize for one in runs) / sum(one.seconds for one in runs)
        paid = sorted(Counter(one.locks for one in runs).items())
        print(
            f"{water:6} voyages {voyages:6.0f}  expeditions {prizes:6.0f}  ×{prizes / voyages:.2f}",
            f"tolls paid {paid}",
        )


if __name__ == "__main__":
    runs, first = (int(word) for word in [*sys.argv[2:], *["200", "1000"][len(sys.argv) - 2 :]])
    {study.__name__: study for study in (players, tides, locks, pay)}[sys.argv[1]](range(first, first + runs))
