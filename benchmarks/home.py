"""What taking requests does to a career: python benchmarks/home.py [CAREERS] [FIRST]"""

import sys
from collections import Counter
from statistics import median

from game.balance.careers import FIRST_DAY, LONGEST, MINUTE
from game.balance.workers import run_all
from game.bots import play
from game.content import load_catalog
from game.engine import commands, events
from game.engine.creation import Design, new_career
from game.engine.game import Game


def career(job: tuple[str, int]) -> tuple[float, float, float, int, int]:
    """Minutes to the Ocean and the ending, the most time on one water after an hour, requests and works."""
    bot, seed = job
    game = Game(load_catalog(), new_career(load_catalog(), seed, Design("Bot")))
    game.do(commands.SetDate(FIRST_DAY))
    state, ticks, ocean = game.state, Counter(), float("inf")
    for step in play(game, bot, LONGEST * MINUTE):
        before, happened = state.clock.played, game.take(step)
        ticks[state.angler.water] += (state.clock.played - before) * (before > 60 * MINUTE)
        if any(isinstance(one, events.Bought) and one.item.id == "ocean" for one in happened):
            ocean = state.clock.played / MINUTE
        if any(isinstance(one, events.PageFound) and one.ending for one in happened):
            break
    share = max(ticks.values()) / ticks.total()
    return ocean, state.clock.played / MINUTE, share, len(state.journal.favours), len(state.journal.works)


if __name__ == "__main__":
    first = int(sys.argv[2]) if len(sys.argv) > 2 else 0
    seeds = range(first, first + (int(sys.argv[1]) if len(sys.argv) > 1 else 10))
    print("medians     Ocean  ending  most on one water (worst)  requests  works")
    for bot in ("steady", "neighbour"):
        columns = list(zip(*run_all(career, [(bot, seed) for seed in seeds]), strict=True))
        ocean, ending, share, requests, works = map(median, columns)
        print(f"{bot:10}{ocean:7.0f}{ending:8.0f}{share:13.0%} ({max(columns[2]):.0%}){requests:17}{works:7}")
