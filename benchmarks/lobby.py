"""How soon a key shows in the expeditions' lobby, with N results stored. It needs a Unix."""

import time
from contextlib import closing
from datetime import timedelta
from statistics import median

from benchmarks.support.report import heading, row
from benchmarks.support.terminals import GAME, Terminal, scratch_home
from game.content import load_catalog
from game.pages.contest import Result
from game.saves import SaveFolder
from game.script.challenge.contest import Contest
from game.script.challenge.result import result_text
from game.session import streaks
from game.session.results import Results

COUNT = 1000
_MOVES = ["tick 40", "reel"] * 1000  # as many as a whole expedition has
_TIDES = range(1, 6)


def run(seeds: range) -> None:
    catalog = load_catalog()
    with scratch_home() as home:
        results = Results(SaveFolder(home / "saves", catalog))
        # Ten for each of the weeks up to this one, which makes a long streak to count.
        for place, seed in enumerate(seeds):
            contest = Contest.of_the_day(streaks.now().date() - timedelta(weeks=place // 10), expedition=True)
            result = Result(name="Ada", coins=seed, locks=place % 6, rules=catalog.rules.number)
            results.add_own(contest, result, result_text(contest, result, _MOVES))
        openings = []
        for _ in range(2):  # the first fills the cache
            with closing(Terminal(home, GAME)) as terminal:
                terminal.wait_for(b"enter")
                terminal.idle(0.5)
                openings.append(_time_key(terminal, b"5", "The ladder"))
                turns = [_time_key(terminal, b"\x1b[C", f"tide {tide}") for tide in _TIDES]
    heading("The lobby, in ms", ["median", "most"])
    row("opening it for the first time", openings[:1], ".0f")
    row("opening it again", openings[1:], ".0f", most=100)
    row("turning the tide, while par is being played", [median(turns), max(turns)], ".0f", most=100)


def _time_key(terminal: Terminal, key: bytes, sign: str) -> float:
    terminal.idle(0.2)
    began = time.perf_counter()
    terminal.send(key)
    terminal.wait_for(sign.encode())
    return 1000 * (time.perf_counter() - began)
