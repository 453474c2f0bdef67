"""Studies of the economy, too slow for the tests: python benchmarks/economy.py STUDY [SEEDS] [FIRST]"""

import sys
from statistics import fmean, median

from msgspec.structs import replace

from game.balance.careers import FIRST_DAY, MINUTE, Career, play_career
from game.balance.curve import spread
from game.balance.pacing import Stage, load_pacing
from game.balance.sittings import both_lights, prepared, sit
from game.balance.workers import run_all
from game.bots import BOTS, Profile, perform, play
from game.content import load_catalog
from game.engine import commands, events, views
from game.engine.creation import Design, new_career
from game.engine.fishing import shadows
from game.engine.game import Game
from game.saves import dump_save, parse_save

STAGES = load_pacing().stages
STEADY, EXPERT = BOTS["steady"], BOTS["expert"]
# A career with this much earned: its water and its tackle.
EARNED = {
    0: ("river", STAGES["river"]),
    6_000: ("lakes", Stage(("carbon", 4), ("wobbler", 4), 2)),
    50_000: ("swamp", Stage(("carbon", 4), ("spinner", 1), 4)),
    400_000: ("sea", Stage(("titanium", 1), ("spinner", 1), 18)),
    900_000: ("ocean", STAGES["ocean"]),
}


def landing_rate(profile: Profile, water: str, seeds: range) -> float:
    return fmean(run_all(sit, both_lights(profile, water, STAGES[water], seeds)))


def first_ten(seed: int) -> int:
    """Of a novice's first ten hooked fish, those that it lands."""
    game = Game(load_catalog(), new_career(load_catalog(), seed, Design("Bot")))
    ends = (
        one
        for one in perform(game, play(game, "novice", 60 * MINUTE))
        if isinstance(one, events.Landed | events.Lost)
    )
    return sum(isinstance(next(ends), events.Landed) for _ in range(10))


def skill(seeds: range) -> None:
    """The expert's reactions, with three ways of fighting."""
    print("water    expert   table   reel only")
    for water in STAGES:
        expert, table, reel = (
            landing_rate(replace(EXPERT, fighting=way), water, seeds) for way in ("bold", "table", "reel")
        )
        print(f"{water:8}{expert:7.0f}{table / expert:8.0%}{reel / expert:12.0%}")
    print(f"The novice lands {fmean(run_all(first_ten, range(100))) / 10:.0%} of its first ten fish.")


def habits(seeds: range) -> None:
    """Minutes to the Sea: as it is, resting at every chance, and ignoring the bench, lessons and rust."""
    kinds = {
        "steady": STEADY,
        "ignores the bench and rust": replace(STEADY, tends=False),
        "landings": replace(STEADY, voyages="never"),
        "landings, rests at every chance": replace(STEADY, voyages="never", rests="always"),
        "rests at every chance": replace(STEADY, rests="always"),
    }
    for name, profile in kinds.items():
        logs = run_all(play_career, [Career(profile=profile, seed=seed, until="sea") for seed in seeds])
        print(f"{name:34}{spread(logs, ['sea']).median}", flush=True)


def without_casting(job: tuple[str, int]) -> float:
    """Coins a minute from voyages taken for their scenes alone, as the expert would race through them."""
    water, seed = job
    game = prepared(water, STAGES[water], seed)
    for step in play(game, EXPERT, 12 * MINUTE, "voyage"):
        if isinstance(step, commands.Cast):
            game.world.voyage.visit.stock = 0  # it passes the fish by
            shadows.clear(game.world)
        else:
            list(perform(game, [step]))
    return game.state.angler.coins / 12


def in_harbour(job: tuple[str, int]) -> float:
    """Coins a minute from singing, crafting, sleeping and waiting at every chance."""
    water, seed = job
    game = prepared(water, STAGES[water], seed)
    game.state.bench.salvage = dict.fromkeys(game.catalog.materials, 20)
    while game.state.clock.played < 30 * MINUTE:
        jobs = [job.offer.command for craft in views.bench(game).crafts for job in craft.jobs[:1]]
        for command in (commands.Sing(), *jobs, commands.Sleep(), commands.Wait(361)):
            if not game.refusal(command):
                game.do(command)
        game.tick(views.moment(game).lapse_left)
    return game.state.angler.coins / 30


def by_reloading(job: tuple[str, int]) -> float:
    """What voyages earn when the game is saved and loaded every ten seconds, against playing on."""
    water, seed = job
    straight, reloaded = (prepared(water, STAGES[water], seed) for _ in range(2))
    while reloaded.state.clock.played < 12 * MINUTE:
        for game in (straight, reloaded):
            list(perform(game, play(game, STEADY, MINUTE // 6, "voyage")))
        reloaded = Game(reloaded.catalog, parse_save(dump_save(reloaded.state).encode(), reloaded.catalog))
    return (reloaded.state.angler.coins + 1) / (straight.state.angler.coins + 1)


def loops(seeds: range) -> None:
    """Ways to coins without a cast, in % of the steady bot's fishing at the landing; and reloading."""
    print("water   harbour  voyages  reloading")
    for water in STAGES:
        fishing, jobs = landing_rate(STEADY, water, seeds[:3]), [(water, seed) for seed in seeds]
        harbour, voyaging = fmean(run_all(in_harbour, jobs[:2])), fmean(run_all(without_casting, jobs))
        reloading = max(run_all(by_reloading, jobs))
        print(f"{water:8}{harbour / fishing:7.0%}{voyaging / fishing:9.0%}{reloading:11.0%}", flush=True)


def day_of_quests(job: tuple[int, int]) -> tuple[float, float]:
    """The minutes that they take, and their pay in minutes of the income of a bot with no quests."""
    earned, seed = job
    water, stage = EARNED[earned]
    game, twin = (prepared(water, stage, seed, night=seed % 2 == 1) for _ in range(2))
    for _ in perform(twin, play(twin, STEADY, 12 * MINUTE, "fish")):
        pass
    game.state.angler.earned = earned
    game.do(commands.SetDate(FIRST_DAY))
    for event in perform(game, play(game, STEADY, 90 * MINUTE, "fish")):
        if isinstance(event, events.AllQuestsDone):
            break
    return game.state.clock.played / MINUTE, 12 * game.state.ledger["quests"] / twin.state.angler.earned


def quests(seeds: range) -> None:
    print(" earned   minutes (median, 90th)   pay in minutes of income")
    for earned in EARNED:
        minutes, pay = zip(*run_all(day_of_quests, [(earned, seed) for seed in seeds]), strict=True)
        slow = sorted(minutes)[len(minutes) * 9 // 10]
        print(f"{earned:7}{median(minutes):10.1f}{slow:8.1f}{median(pay):20.1f}")


STUDIES = {
    "skill": (skill, 6),
    "habits": (habits, 10),
    "loops": (loops, 10),
    "quests": (quests, 40),
}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in STUDIES:
        sys.exit(f"{__doc__}\nStudies: {', '.join(STUDIES)}")
    study, count = STUDIES[sys.argv[1]]
    count = int(sys.argv[2]) if len(sys.argv) > 2 else count
    first = int(sys.argv[3]) if len(sys.argv) > 3 else 0
    study(range(first, first + count))
