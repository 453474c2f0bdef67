"""Tell a held key from taps, though a terminal sends both alike and never reports a release."""

from typing import Generic, TypeVar

T = TypeVar("T")

REPEAT_GAP = 0.11  # seconds; the slowest usual auto-repeat is 0.09, and no finger is as quick
_BURST_GAP = 0.015  # quicker than any auto-repeat: the presses came in one write
_HELD_GAP = 0.2  # once a key is known to be held, a hiccup does not make it a tap
_FIRST_REPEAT = (0.16, 0.75)


class RepeatFilter(Generic[T]):
    """Drop a held key's repeats. A press that may be the first is kept back, to see whether more follow."""

    def __init__(self) -> None:
        self._key, self._at, self._held = "", 0.0, False
        self.doubtful: T | None = None
        self.run = 0  # repeats in a row

    def press(self, key: str, now: float, press: T, may_repeat: bool = False) -> list[T]:
        """Take a press, and return those to act on now."""
        same, gap = key == self._key, now - self._at
        self._key, self._at = key, now
        burst = gap < _BURST_GAP and not (self._held or self.doubtful)
        self._held = same and not burst and gap < (_HELD_GAP if self._held else REPEAT_GAP)
        self.run = self.run + 1 if self._held else 0
        if may_repeat:
            return [*self.release(), press]
        if self._held:
            self.doubtful = None
            return []
        earlier = self.release()
        if same and _FIRST_REPEAT[0] < gap < _FIRST_REPEAT[1]:
            self.doubtful = press
            return earlier
        return [*earlier, press]

    def release(self) -> list[T]:
        """Return the press that was kept back. Call it when REPEAT_GAP has passed: it was a tap after all."""
        taps, self.doubtful = ([] if self.doubtful is None else [self.doubtful]), None
        return taps
