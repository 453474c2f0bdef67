"""Frames and a key during the count of a great catch, N times over. It needs a quiet Unix."""

import time
from contextlib import closing
from copy import deepcopy
from statistics import median

from benchmarks.support.careers import ROOT
from benchmarks.support.keyboard import KEYS, WAITING
from benchmarks.support.report import heading, row
from benchmarks.support.terminals import GAME, SMALL, Terminal, scratch_home
from game.balance.careers import MINUTE
from game.bots import play
from game.content import load_catalog
from game.engine import commands, events
from game.engine.game import Game
from game.engine.state import State
from game.saves import read_save

COUNT = 3
SIZES = (SMALL, (160, 48))
_SEARCHED = 20 * MINUTE
_UNTIL_LANDED, _WATCHED = 1.2, 3  # seconds


def run(seeds: range) -> None:
    state, catch = _about_to_land()
    for size in SIZES:
        frames, cpu, delays = zip(*(_watch(state, size) for _ in seeds), strict=True)
        heading(f"{len(catch.beats)} beats of grandeur {catch.grandeur}, at {size[0]}×{size[1]}")
        row("frames a second", [median(frames)], least=19.5)
        row("% of a core", [100 * median(cpu)])
        row("key to screen, ms", [1000 * median(delays)], most=50)


def _watch(state: State, size: tuple[int, int]) -> tuple[float, float, float]:
    with scratch_home(state) as home, closing(Terminal(home, (*GAME, "play", "ada"), size)) as terminal:
        _read_until(terminal, "Paused")
        terminal.send(KEYS["space"])
        _read_until(terminal, "Ready… 1")
        terminal.idle(_UNTIL_LANDED)
        cpu, times = terminal.cpu, list[float]()
        while not times or times[-1] < times[0] + _WATCHED:
            times += [time.perf_counter() for _ in terminal.frames(0.005)]
        cpu, seconds = terminal.cpu - cpu, times[-1] - times[0]
        terminal.send(KEYS["space"])
        _read_until(terminal, WAITING)
        return (len(times) - 1) / seconds, cpu / seconds, time.perf_counter() - times[-1]


def _read_until(terminal: Terminal, words: str) -> None:
    deadline = time.perf_counter() + 30
    while not any(words in frame for frame in terminal.frames(0.005)):
        if time.perf_counter() > deadline:
            raise SystemExit(f"The screen never showed {words!r}.")


def _about_to_land() -> tuple[State, events.Landed]:
    """Find a bot's longest count after which it could cast again, and stop one tick before its landing."""
    start = read_save(ROOT / "saves" / "examples" / "late.toml", load_catalog())
    game, steps, catches = Game(load_catalog(), deepcopy(start)), list[commands.Command | int](), {}
    for step in play(game, "expert", _SEARCHED, "voyage"):
        for part in [1] * step if isinstance(step, int) else [step]:
            for event in game.take(part):
                if isinstance(event, events.Landed) and part == 1 and not game.refusal(commands.Cast()):
                    catches[len(steps)] = event
            steps.append(part)
    best = max(catches, key=lambda at: catches[at].grandeur * len(catches[at].beats))
    game = Game(load_catalog(), start)
    for step in steps[:best]:
        game.take(step)
    return game.state, catches[best]
