"""Seconds to play N hours of a career, side by side with the last release. It needs git's history."""

import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.support.careers import ROOT
from benchmarks.support.report import heading, row

COUNT = 4
RELEASE = "0aaf355"
_TURNS_AN_HOUR = 12  # the sides take turns, so that a busy spell slows both alike
# Both sides run this, so it uses only the library's kept names.
_PLAYER = """
import sys, time
from game import bots, script
from game.content import load_catalog
opening = script.parse_script("seed {seed}\\nnew Bot\\ndate 2027-01-04")
game = script.start_game(opening, load_catalog())
script.run(game, opening)
for _ in sys.stdin:
    began = time.process_time()
    for step in bots.play(game, "steady", {ticks}):
        game.take(step)
    print(time.process_time() - began, flush=True)
"""


def run(seeds: range) -> None:
    with tempfile.TemporaryDirectory() as old:
        archive = subprocess.check_output(["git", "archive", RELEASE, "game", "assets"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", old], input=archive, check=True)
        before, now = _race(seeds, Path(old), ROOT)
    heading(f"{len(seeds)} hours of the steady bot")
    row(f"seconds at {RELEASE}", [before], ".2f")
    row("seconds now", [now], ".2f", most=before)


def _race(seeds: range, *checkouts: Path) -> list[float]:
    program = _PLAYER.format(seed=seeds.start, ticks=72_000 // _TURNS_AN_HOUR)
    players = [
        subprocess.Popen(
            [sys.executable, "-c", program], cwd=one, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        for one in checkouts
    ]
    seconds = [0.0] * len(players)
    for _ in range(len(seeds) * _TURNS_AN_HOUR):
        for side, player in enumerate(players):
            assert player.stdout
            print(file=player.stdin, flush=True)
            seconds[side] += float(player.stdout.readline())
    for player in players:
        player.communicate()
    return seconds
