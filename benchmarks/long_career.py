"""One career of N hours on one core: its speed and memory as it goes by, and the size of its save."""

import time

import psutil

from benchmarks.support.report import heading, row
from game.balance.careers import MINUTE, new_bot_game
from game.bots import play
from game.saves import dump_save

COUNT = 40
_REPORTS = 5


def run(seeds: range) -> None:
    game, hours = new_bot_game(seeds.start), len(seeds) / _REPORTS
    seconds, megabytes, kilobytes = [], [], []
    for _ in range(_REPORTS):
        began = time.process_time()
        for step in play(game, "steady", round(hours * 60 * MINUTE)):
            game.take(step)
        seconds.append((time.process_time() - began) * 4 / hours)
        megabytes.append(psutil.Process().memory_info().rss / 1e6)
        kilobytes.append(len(dump_save(game.state).encode()) / 1000)
    heading("After this many hours", [f"{hours * (done + 1):g}" for done in range(_REPORTS)])
    row("seconds to play four hours", seconds, most=10)
    row("memory, MB", megabytes)
    row("the save, KB", kilobytes, most=100)
