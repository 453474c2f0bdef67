"""Memory after N seconds of fishing, and CPU at rest in the shop and at the pond. It needs a Unix."""

import time
from contextlib import closing

from benchmarks.support.careers import ROOT
from benchmarks.support.keyboard import Player
from benchmarks.support.report import heading, row
from benchmarks.support.terminals import GAME, PIXEL, SMALL, Terminal, at_the_water, scratch_home

COUNT = 120
_FULL_POND = ROOT / "tests" / "saves" / "fixtures" / "format-1-late-career.toml"


def run(seeds: range) -> None:
    at_rest = min(6, len(seeds) / 2)
    heading("At 80×24")
    with scratch_home() as home:
        with closing(at_the_water(home, SMALL)) as terminal:
            terminal.send(b"b")
            row("% of a core in the shop", [_cpu_at_rest(terminal, at_rest)], most=1)
            terminal.send(b"\x1b")
            player, end = Player(terminal), time.perf_counter() + len(seeds)
            while time.perf_counter() < end:
                player.play()
            row(f"MB after {len(seeds)} s of fishing", [terminal.megabytes], most=70)
        with closing(Terminal(home, (*GAME, "pond", str(_FULL_POND)))) as terminal:
            terminal.wait_for(PIXEL)
            row("% of a core at a full pond", [_cpu_at_rest(terminal, at_rest)], most=3)


def _cpu_at_rest(terminal: Terminal, seconds: float) -> float:
    terminal.idle(seconds / 3)
    before = terminal.cpu
    terminal.idle(seconds)
    return 100 * (terminal.cpu - before) / seconds
