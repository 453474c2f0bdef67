"""The first frame against an empty Textual app's, over N starts on a pseudo-terminal. It needs a Unix."""

import time
from contextlib import closing
from operator import truediv
from statistics import median

from benchmarks.support.report import heading, row
from benchmarks.support.terminals import GAME, PIXEL, Terminal, scratch_home

COUNT = 11
_EMPTY_APP = ("-c", "from textual.app import App; App().run()")
STARTS = {
    "the title": (),
    "the water": ("play", "Ada"),
    "the title, in Russian": ("--lang", "ru"),
    "the water, in Russian": ("--lang", "ru", "play", "Ada"),
}


def run(seeds: range) -> None:
    programs: list[tuple[tuple[str, ...], list[bytes]]] = [(_EMPTY_APP, [b"\x1b[1;1H"])]
    programs += [((*GAME, *one), [b"esc" if "play" in one else b"enter", PIXEL]) for one in STARTS.values()]
    taken: list[list[tuple[float, float]]] = [[] for _ in programs]
    with scratch_home() as home:
        # In turns, so that a busy moment falls on all alike. The first round only fills the caches.
        for _ in range(len(seeds) + 1):
            for times, (words, signs) in zip(taken, programs, strict=True):
                with closing(Terminal(home, words)) as terminal:
                    for sign in signs:
                        terminal.wait_for(sign)
                    times.append((time.perf_counter() - terminal.started, terminal.cpu))
    empty, *ours = ([*map(median, zip(*times[1:], strict=True))] for times in taken)
    heading("The first frame", ["clock", "CPU"])
    row("an empty app, ms", [1000 * one for one in empty], ".0f")
    for name, seconds in zip(STARTS, ours, strict=True):
        row(f"{name}, times that", map(truediv, seconds, empty), ".2f", most=1.7)
