"""When to turn home, from the saves of real careers: python benchmarks/way_home.py [VOYAGES] [FIRST]

Each voyage is rowed to its end once. At every stop a copy of it turns home, several times over with other
dice. A bot has no memory, so each way of choosing the stop is judged on the very same voyages.
± is one standard error. "Short" is home without some of the cargo, or with under half of the planks.
"""

import sys
from collections import Counter
from statistics import fmean

import msgspec
from msgspec.structs import replace

from game.balance.careers import MINUTE
from game.balance.snapshots import Snapshot, take_snapshots, voyage_steps
from game.balance.voyages import Takings, Trip, coins_a_minute, paired_ratio
from game.balance.workers import run_all
from game.bots import BOTS, turning
from game.engine import commands, events, views
from game.engine.core.streams import scramble
from game.engine.game import Game
from game.engine.state import State

STEADY = BOTS["steady"]
TO_THE_END = replace(STEADY, turns_at=30)
CAREERS = 8
ROLLS = 6


def turnings(trip: Trip) -> tuple[list[Takings], Takings]:
    """What turning at each row would take, and what turning by the state of the boat does."""
    game, by_row = trip.snapshot.game(trip.seed), list[Takings]()
    # With the water's page in hand, the bot judges a voyage by its pay alone.
    page = game.catalog.named_fish(trip.snapshot.water)[0].id
    game.state.journal.pages = list(dict.fromkeys([*game.state.journal.pages, page]))
    start, judged = copy_of(game.state), None
    for step in voyage_steps(game, TO_THE_END):
        leaving = isinstance(step, commands.Row | commands.TurnHome | commands.Release)
        if leaving and (chart := views.chart(game)) and not chart.overfull and chart.row > len(by_row):
            chosen = not judged and (not chart.ways or turning.had_enough(game, STEADY, chart))
            safe = chart.turning is not None and chart.turning.whole == 1
            by_row.append(turned(game, start, 1 if safe and not chosen else ROLLS))
            if chosen:
                judged = by_row[-1]
            if isinstance(step, commands.TurnHome | commands.Release):
                break
        game.take(step)
    else:  # sunk on the way out
        by_row.append(takings([game.state], start, Counter(wrecks=ROLLS)))
    return by_row, judged or by_row[-1]


def turned(game: Game, start: State, rolls: int) -> Takings:
    ends, counts = [], Counter[str]()
    for roll in range(rolls):
        ends.append(state := copy_of(game.state))
        state.chance.seed = scramble(state.chance.seed, roll) >> 1
        copy, happened = Game(game.catalog, state), list[events.Event]()
        hull = (chart := views.chart(copy)) and chart.hull[1]
        while chart:
            happened += copy.do(turning.for_home(copy, chart))
            chart = views.chart(copy)
        ended = next(event for event in happened if isinstance(event, events.VoyageEnded))
        home, thrown = ended.record.ending == "home", any(run.jettisoned for run in ended.record.runs)
        counts.update(wrecks=not home, short=home and (thrown or 2 * ended.hull < (hull or 0)))
    return takings(ends, start, counts)


def takings(ends: list[State], start: State, counts: Counter[str]) -> Takings:
    def purse(state: State) -> int:
        return state.angler.coins - state.ledger.get("quests", 0)

    minutes = fmean(end.clock.played - start.clock.played for end in ends) / MINUTE
    return Takings(round(fmean(map(purse, ends))) - purse(start), minutes, counts)


def copy_of(state: State) -> State:
    return msgspec.json.decode(msgspec.json.encode(state), type=State)


def against_the_best_row(voyages: list[tuple[list[Takings], Takings]]) -> str:
    judged = [one for _, one in voyages]
    rows = range(max(len(by_row) for by_row, _ in voyages))
    fixed = [[by_row[min(row, len(by_row) - 1)] for by_row, _ in voyages] for row in rows]
    best = max(rows, key=lambda row: coins_a_minute(fixed[row]))
    return "{:9} {:6.2f} ±{:.2f}".format(best + 1, *paired_ratio(judged, fixed[best]))


def line(voyages: list[tuple[list[Takings], Takings]]) -> str:
    def share(name: str) -> str:
        each = [one.counts[name] / ROLLS for _, one in voyages]
        mean = fmean(each)
        error = (fmean((one - mean) ** 2 for one in each) / (len(each) - 1)) ** 0.5
        return f"{mean:6.0%} ±{error:3.0%}"

    each_voyage = [
        ([replace(one, minutes=1) for one in by_row], replace(judged, minutes=1))
        for by_row, judged in voyages
    ]
    early = fmean(judged is not by_row[-1] for by_row, judged in voyages)
    rates = against_the_best_row(voyages) + against_the_best_row(each_voyage)
    return f"{rates}{share('wrecks')}{share('short')}{early:9.0%}"


def report(snapshots: list[Snapshot], seeds: range) -> None:
    print("water    best row    a minute best row    a voyage    wrecked      short    early")
    for water in dict.fromkeys(one.water for one in snapshots):
        saves = [one for one in snapshots if one.water == water and not one.last]
        voyages = run_all(turnings, [Trip(saves[seed % len(saves)], STEADY, seed) for seed in seeds])
        print(f"{water:8}{line(voyages)}", flush=True)
    tallies = [one.game(0).state.journal.tally for one in snapshots if one.last]
    wrecks, made = (sum(tally.get(name, 0) for tally in tallies) for name in ("wrecks", "voyages"))
    print(f"The careers themselves, with pages to win: wrecked on {wrecks} voyages of {made}.")


if __name__ == "__main__":
    count, first = (int(sys.argv[at]) if len(sys.argv) > at else usual for at, usual in ((1, 60), (2, 0)))
    report(take_snapshots(range(first, first + CAREERS)), range(first, first + count))
