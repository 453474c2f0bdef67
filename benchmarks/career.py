"""Seconds and memory as a career goes by, on one core: python benchmarks/career.py [HOURS]"""

import sys
import time

import psutil

from game.balance.careers import FIRST_DAY, MINUTE
from game.bots import perform, play
from game.content import load_catalog
from game.engine import commands
from game.engine.angler.creation import Design, new_career
from game.engine.game import Game

STEP = 4  # hours

if __name__ == "__main__":
    game = Game(load_catalog(), new_career(load_catalog(), 0, Design("Bot")))
    game.do(commands.SetDate(FIRST_DAY))
    print("hours  seconds for these four  resident MB")
    for hours in range(STEP, int(sys.argv[1] if len(sys.argv) > 1 else 40) + 1, STEP):
        began = time.perf_counter()
        for _ in perform(game, play(game, "steady", STEP * 60 * MINUTE)):
            pass
        print(f"{hours:5}{time.perf_counter() - began:24.1f}{psutil.Process().memory_info().rss / 1e6:13.1f}")
