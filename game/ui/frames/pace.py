"""Turn the time that has really passed into whole ticks."""

from collections.abc import Callable

from game.engine.state.world import TICKS_A_SECOND

# After a longer stall the time is dropped: a fish must not be lost while the player could see nothing.
_MOST_AT_ONCE = 3


class Pace:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.restart()

    def restart(self) -> None:
        # Half a tick in hand keeps a timer's jitter from giving none and then two.
        self._last, self._owed = self._clock(), 0.5

    def due(self) -> int:
        now = self._clock()
        ticks, self._owed = divmod(self._owed + (now - self._last) * TICKS_A_SECOND, 1)
        self._last = now
        return min(int(ticks), _MOST_AT_ONCE)
