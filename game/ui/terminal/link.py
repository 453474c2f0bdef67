"""Tell whether the terminal is keeping up with what is sent, so that a slow link can drop frames."""

import math
from collections import deque

_SLACK = 0.08  # seconds by which an answer may be later than the quickest
_LOST_AFTER = 3  # seconds
_ROUND_TRIPS = 20  # how many are remembered, so that an outdated one is forgotten
# Each dropped frame adds one to the strain, and each other takes a little off. A hiccup is not a slow link.
_SLOW_FROM, _MOST_STRAIN, _RECOVERY = 4, 20, 0.05
_SMALL_FRAME = 2000  # bytes; a key's answer waits behind the frame before it
_WINDOW = 2  # seconds over which a choked link's speed is measured
_SHARE = 0.6  # of that speed; the rest empties the buffer, and is room for what is not dropped
_LEAST_RATE = 20_000  # bytes a second; under this the reader may just have paused, and nothing is learnt
_RETRY_AFTER = 300  # seconds


class Link:
    """Measure the backlog by ending each frame with a question, since buffers on the way, as in ssh, hide it.

    A terminal that never answers is judged by how often the local buffer is full.
    """

    def __init__(self) -> None:
        self._asked: deque[tuple[float, bool]] = deque()  # when, and whether no other question was open
        self._round_trips: deque[float] = deque(maxlen=_ROUND_TRIPS)  # seconds, with no backlog
        self._given_up = 0  # questions whose answers may yet come, and be taken for later ones
        self._strain = 0.0
        self._rate, self._rate_until, self._busy_until = math.inf, 0.0, 0.0
        self._window_start, self._sent, self._found_full = 0.0, 0, False

    @property
    def answers(self) -> bool:
        return bool(self._round_trips)

    @property
    def awaits_answer(self) -> bool:
        return bool(self._asked or self._given_up)

    def asked(self, now: float) -> None:
        self._asked.append((now, not self._asked))

    def answered(self, now: float) -> None:
        if self._asked:
            asked_at, alone = self._asked.popleft()
            if alone and not self._given_up:
                self._round_trips.append(now - asked_at)
        elif self._given_up:
            self._given_up -= 1

    def sent(self, size: int, now: float) -> None:
        self._sent += size
        if now < self._rate_until:
            self._busy_until = max(self._busy_until, now) + size / self._rate

    def room(self, now: float, buffer_full: bool) -> float:
        """Return how many bytes an animation's frame may take now: none, a few, or any number."""
        if self._is_behind(now, buffer_full):
            self._strain = min(self._strain + 1, _MOST_STRAIN)
            return 0
        self._strain = max(0, self._strain - _RECOVERY)
        return _SMALL_FRAME if self._strain > _SLOW_FROM else math.inf

    def _is_behind(self, now: float, buffer_full: bool) -> bool:
        if not self.answers:
            self._measure(now, buffer_full)
            return buffer_full or self._busy_until - now > _SLACK
        waited = now - self._asked[0][0] if self._asked else 0
        if waited > _LOST_AFTER:
            self._given_up += len(self._asked)
            self._asked.clear()
        return waited > min(self._round_trips) + _SLACK

    def _measure(self, now: float, buffer_full: bool) -> None:
        self._found_full |= buffer_full
        if (seconds := now - self._window_start) >= _WINDOW:
            if self._found_full and self._strain > _MOST_STRAIN - 1 and self._sent / seconds > _LEAST_RATE:
                self._rate, self._rate_until = _SHARE * self._sent / seconds, now + _RETRY_AFTER
            self._window_start, self._sent, self._found_full = now, 0, False
