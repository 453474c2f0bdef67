"""Studies of the fight, from real careers: python benchmarks/fights.py STUDY [CAREERS] [FIRST]"""

import sys
from collections import Counter
from statistics import fmean, median

import msgspec
from msgspec.structs import replace

from game.balance.careers import FIRST_DAY, MINUTE
from game.balance.pacing import load_pacing
from game.balance.sittings import prepared
from game.balance.snapshots import Snapshot, take_snapshots, voyage_steps
from game.balance.workers import run_all
from game.bots import BOTS, Profile, perform, play
from game.content import load_catalog
from game.engine import commands, events, views
from game.engine.creation import Design, new_career
from game.engine.fishing.quirks import rules_of
from game.engine.fishing.tables import present_table
from game.engine.game import Game
from game.engine.state import State

CATALOG = load_catalog()
STEADY, EXPERT = BOTS["steady"], BOTS["expert"]
BADGE = replace(EXPERT, fighting="table", glance=1, reaction=(0, 0), lapses=0, jumpy=0)
GREEDY = replace(EXPERT, fighting="greedy")
VOYAGES = 6  # from each water of each career


def one_voyage(job: tuple[Snapshot, Profile, bool, int]) -> Counter:
    snapshot, profile, patient, seed = job
    game, count = snapshot.game(seed), Counter()
    game.do(commands.SetPatient(patient))
    began = game.state.clock.played
    for event in perform(game, voyage_steps(game, profile)):
        match event:
            case events.Landed():
                count.update(landed=1, nerve=event.nerve)
            case events.Lost():
                count.update(["lost", event.mistake.kind if event.mistake else event.cause])
            case events.Baited():
                count["baits"] += 1
            case events.VoyageEnded(record):
                # What went down with the boat is counted too: the way home is not what is being compared.
                count["coins"] += record.coins + record.lost
    count["ticks"] = game.state.clock.played - began
    return count


def on_voyages(snapshots: list[Snapshot], profile: Profile, patient: bool = False) -> Counter:
    careers = sum(one.first for one in snapshots)
    jobs = [(snapshots[n % len(snapshots)], profile, patient, n) for n in range(VOYAGES * careers)]
    return sum(run_all(one_voyage, jobs), Counter())


def rate(count: Counter) -> float:
    return count["coins"] * MINUTE / count["ticks"]


def judgement(snapshots: list[Snapshot]) -> None:
    """Coins a minute on voyages, as a share of the expert's; and what steady loses."""
    print("water   expert  nerve   badge  greedy | by turns: badge  greedy | steady  nerve  loses")
    for water in CATALOG.waters:
        here = [one for one in snapshots if one.water == water and not one.last]
        expert, badge, greedy, steady = (on_voyages(here, one) for one in (EXPERT, BADGE, GREEDY, STEADY))
        turns = [rate(on_voyages(here, one, patient=True)) for one in (EXPERT, BADGE, GREEDY)]
        hooked = steady["lost"] + steady["landed"]
        print(
            f"{water:7}{rate(expert):7.0f}{1 + expert['nerve'] / expert['landed'] / 100:7.2f}"
            f"{rate(badge) / rate(expert):8.0%}{rate(greedy) / rate(expert):8.0%} |"
            f"{turns[1] / turns[0]:16.0%}{turns[2] / turns[0]:8.0%} |{rate(steady) / rate(expert):7.0%}"
            f"{1 + steady['nerve'] / steady['landed'] / 100:7.2f}{steady['lost'] / hooked:7.1%}",
            flush=True,
        )


def meetings(job: tuple[Snapshot, int]) -> list[tuple[str, str, bool]]:
    """Steady rows to the lair. Then each kind of hands meets the fish, under each of its rules."""
    snapshot, seed = job
    game = snapshot.game(seed)
    for event in perform(game, voyage_steps(game, replace(STEADY, voyages="reckless"), snapshot.last)):
        if isinstance(event, events.Arrived) and event.kind == "lair":
            break
    if not (chart := views.chart(game)) or not chart.quarry_held:
        return []
    results = []
    for number, rule in enumerate(rules_of(CATALOG, chart.quarry)):
        for name, profile in (("badge", BADGE), ("steady", STEADY), ("expert", EXPERT)):
            twin = Game(CATALOG, msgspec.json.decode(msgspec.json.encode(game.state), type=State))
            twin.state.chance.draws["fight"] += 1000 * number
            twin.state.fishing.shadows[0].quirks = [rule.id]
            twin.do(commands.Cast())
            ends = (
                one
                for one in perform(twin, play(twin, profile, 10 * MINUTE, "voyage"))
                if isinstance(one, events.Landed | events.Lost)
            )
            results.append((rule.id, name, isinstance(next(ends, None), events.Landed)))
    return results


def named(snapshots: list[Snapshot]) -> None:
    """The share of first meetings in which a named fish is landed."""
    jobs = [(one, seed) for one in snapshots if one.first for seed in range(VOYAGES)]
    results = [one for some in run_all(meetings, jobs) for one in some]
    print(f"{'':26}badge  steady  expert")
    for fish in (one for one in CATALOG.species.values() if one.lair):
        rules = [rule.id for rule in rules_of(CATALOG, fish)]
        for label, which in ((fish.id, rules), *((f"  {rule}", [rule]) for rule in rules)):
            landed = [
                [won for rule, who, won in results if rule in which and who == hands]
                for hands in ("badge", "steady", "expert")
            ]
            print(f"{label:23}", *(f"{fmean(one or [0]):7.0%}" for one in landed), f"  of {len(landed[0])}")


def at_a_landing(job: tuple[Snapshot, int]) -> Counter:
    game = job[0].game(job[1])
    steps = play(game, "novice", 20 * MINUTE, "fish")
    return Counter(type(event).__name__ for event in perform(game, steps))


def novice(snapshots: list[Snapshot]) -> None:
    """The share of its hooked fish that the novice lands at each landing."""
    for water in CATALOG.waters:
        jobs = [(one, seed) for one in snapshots if one.water == water and one.first for seed in range(2)]
        count = sum(run_all(at_a_landing, jobs), Counter())
        print(f"{water:8}{count['Landed'] / (count['Landed'] + count['Lost']):6.1%}")


def late_fights(seed: int) -> Counter:
    game, count = Game(CATALOG, new_career(CATALOG, seed, Design("Bot"))), Counter()
    game.do(commands.SetDate(FIRST_DAY))
    for event in perform(game, play(game, STEADY, 600 * MINUTE)):
        if isinstance(event, events.Hooked) and game.state.clock.played > 60 * MINUTE:
            count[event.species.id] += 1
        if isinstance(event, events.PageFound) and event.ending:
            break
    return count


def variety(seeds: range) -> None:
    """The commonest species among a career's fights, from its second hour to its ending."""
    shares = [
        (top[1] / one.total(), top[0]) for one in run_all(late_fights, seeds) for top in one.most_common(1)
    ]
    print(f"median {median(share for share, _ in shares):.1%}, worst {max(shares)[0]:.1%} ({max(shares)[1]})")


def tastes(_seeds: range) -> None:
    """How much likelier a landing's species is with its lure than with the others, from the tables."""
    for water, stage in load_pacing().stages.items():
        ratios = []
        for night in (False, True):
            game, odds = prepared(water, stage, 0, night), {}
            for lure in CATALOG.lures:
                game.state.angler.tied = lure
                table = present_table(game.world)
                odds[lure] = {name: weight / sum(table.values()) for name, weight in table.items()}
            ratios += [
                odds[taste][name] / fmean(odds[other][name] for other in odds if other != taste)
                for name in table
                if (taste := CATALOG.species[name].taste)
            ]
        print(f"{water:8}median {median(ratios):.1f}×, least {min(ratios):.1f}×")


FROM_SAVES = {"judgement": judgement, "named": named, "novice": novice}
FROM_SEEDS = {"variety": variety, "tastes": tastes}

if __name__ == "__main__":
    studies = sys.argv[1].split(",") if len(sys.argv) > 1 else []
    if not studies or not set(studies) <= {*FROM_SAVES, *FROM_SEEDS}:
        sys.exit(f"{__doc__}\nStudies, alone or with commas between: {', '.join([*FROM_SAVES, *FROM_SEEDS])}")
    first = int(sys.argv[3]) if len(sys.argv) > 3 else 0
    seeds = range(first, first + (int(sys.argv[2]) if len(sys.argv) > 2 else 6))
    saves = take_snapshots(seeds) if set(studies) & set(FROM_SAVES) else []
    for study in studies:
        FROM_SAVES[study](saves) if study in FROM_SAVES else FROM_SEEDS[study](seeds)
