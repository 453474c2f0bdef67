"""Keys over a link of 32 KB a second, after N seconds of fights. It needs a Unix."""

import time
from contextlib import closing

from benchmarks.support.keyboard import Player
from benchmarks.support.report import heading, row
from benchmarks.support.terminals import SMALL, MuteSlowTerminal, SlowTerminal, at_the_water, scratch_home

COUNT = 40
LINKS = {"A slow link": SlowTerminal, "A slow link that answers no questions": MuteSlowTerminal}


def run(seeds: range) -> None:
    for name, kind in LINKS.items():
        with scratch_home() as home, closing(at_the_water(home, SMALL, kind=kind)) as terminal:
            player = Player(terminal)
            player.fight_for(len(seeds))
            heading(name)
            row("the slowest key, ms", [1000 * max(player.time_keys(1 + len(seeds) // 4))], ".0f", most=500)
            terminal.frames(0)
            pressed = time.perf_counter()
            terminal.send(b"\x1b")
            terminal.wait_for(b"Paused")
            row("then Esc to the menu, ms", [1000 * (time.perf_counter() - pressed)], ".0f", most=500)
