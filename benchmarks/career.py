"""Seconds and memory as a career goes by, on one core: python benchmarks/career.py [HOURS]

With `--against COMMIT`, four-hour careers on this checkout and on that commit, side by side.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from game.balance.careers import FIRST_DAY, MINUTE
from game.bots import perform, play
from game.content import load_catalog
from game.engine import commands
from game.engine.creation import Design, new_career
from game.engine.game import Game

ROOT = Path(__file__).parent.parent
STEP = 4  # hours
TURN = 5  # minutes that each side plays before the other, so that a busy spell slows both alike
SEEDS = range(3)


def start(seed: int) -> Game:
    game = Game(load_catalog(), new_career(load_catalog(), seed, Design("Bot")))
    game.do(commands.SetDate(FIRST_DAY))
    return game


def seconds_to_play(game: Game, minutes: int) -> float:
    began = time.process_time()
    for _ in perform(game, play(game, "steady", minutes * MINUTE)):
        pass
    return time.process_time() - began


def long_career(hours: int) -> None:
    game = start(0)
    print("hours  seconds for these four  resident MB")
    for played in range(STEP, hours + 1, STEP):
        seconds = seconds_to_play(game, STEP * 60)
        print(f"{played:5}{seconds:24.1f}{psutil.Process().memory_info().rss / 1e6:13.1f}")


def take_turns(seed: int) -> None:
    """Play one turn for each line of standard input, and print its seconds."""
    game = start(seed)
    for _ in sys.stdin:
        print(seconds_to_play(game, TURN), flush=True)


def side_by_side(commit: str) -> None:
    with tempfile.TemporaryDirectory() as old:
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
        subprocess.run(["tar", "-x", "-C", old], input=archive.stdout, check=True)
        print(f"seed{commit:>10}       now   faster")
        for seed in SEEDS:
            before, now = race(seed, old, str(ROOT))
            print(f"{seed:4}{before:10.2f}{now:10.2f}{before / now:8.2f}×", flush=True)


def race(seed: int, *checkouts: str) -> list[float]:
    players = [
        subprocess.Popen(
            [sys.executable, __file__, "--turns", str(seed)],
            env={**os.environ, "PYTHONPATH": checkout},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        for checkout in checkouts
    ]
    seconds = [0.0] * len(players)
    for _ in range(STEP * 60 // TURN):
        for side, player in enumerate(players):
            print(file=player.stdin, flush=True)
            seconds[side] += float(player.stdout.readline())
    for player in players:
        player.communicate()
    return seconds


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hours", nargs="?", type=int, default=40)
    parser.add_argument("--against", metavar="COMMIT")
    parser.add_argument("--turns", type=int, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.turns is not None:
        take_turns(args.turns)
    elif args.against:
        side_by_side(args.against)
    else:
        long_career(args.hours)
