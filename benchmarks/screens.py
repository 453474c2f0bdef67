"""The processor time that each screen takes to open, over N tours of them all."""

import asyncio
import gc
import time
from collections import defaultdict
from collections.abc import Callable
from importlib import import_module
from statistics import median
from typing import Any

from benchmarks.support.full_career import fill
from benchmarks.support.report import heading, row

COUNT = 3
# The terminal's size, and what is done to each career.
CASES = {"full": ((80, 24), fill), "new": ((80, 24), lambda state: None), "120×36": ((120, 36), fill)}
_tours: Any = import_module("tests.ui.tour")  # a test sees to it that the tour misses no screen
Times = dict[str, list[float]]


class _TimedTour(_tours.Tour):  # type: ignore[misc]
    """Times each sight from the last key or call that leads to it."""

    def __init__(self, player: Any, dress: object, taken: Times) -> None:
        super().__init__(player, dress)
        self._taken, self._since = taken, 0.0
        self.show, player.press = self._timed(super().show), self._timed(player.press)
        for way in ("to_title", "enter", "open_place", "open_route"):
            setattr(self.app, way, self._timed(getattr(self.app, way)))

    async def see(self, name: str, *keys: str) -> None:
        for key in keys:
            await self.player.press(key)
        await self.player.settle()
        self._taken[name].append(1000 * (time.process_time() - self._since))
        gc.collect()
        self._since = time.process_time()

    def _timed(self, way: Callable[..., object]) -> Callable[..., object]:
        def start(*values: object) -> object:
            self._since = time.process_time()
            return way(*values)

        return start


async def _walk(size: tuple[int, int], dress: object, taken: Times) -> None:
    async with _tours.playing(title=True, size=size) as player:
        tour = _TimedTour(player, dress, taken)
        gc.freeze()  # as the game does, once it has started
        for leg in _tours.LEGS:
            await leg(tour)


def run(seeds: range) -> None:
    _tours.pytest_configure()
    cases: list[Times] = [defaultdict(list) for _ in CASES]
    for _ in seeds:
        for (size, dress), taken in zip(CASES.values(), cases, strict=True):
            asyncio.run(_walk(size, dress, taken))
    heading("To open, in ms", CASES)
    for name in sorted(cases[0], key=lambda name: -median(cases[0][name])):
        row(name, [median(taken[name]) for taken in cases], ".0f", most=100)
