"""Plays on a pseudo-terminal as a person would, by reading the prompt under the water."""

import math
import random
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from benchmarks.support.terminals import Terminal

PROMPT = re.compile(r" (space|↑|↓|←|→) (CAST|STRIKE|REEL|GIVE LINE|LEAN|HEAVE)")
WAITING = "· wait"
KEYS = {"space": b" ", "↑": b"\x1b[A", "↓": b"\x1b[B", "→": b"\x1b[C", "←": b"\x1b[D"}
STANCES = {"↑": "you: reeling", "↓": "you: giving line", "←": "you: leaning ←", "→": "you: leaning →"}


@dataclass
class Tally:
    """What was spent and shown during fights."""

    seconds: float = 0
    cpu: float = 0
    frames: int = 0
    received: int = 0
    delays: list[float] = field(default_factory=list)


class Player:
    """Follows the prompt after a fifth of a second or so."""

    def __init__(self, terminal: Terminal) -> None:
        self.terminal, self.tally = terminal, Tally()
        self._chance = random.Random(1)
        self._prompt: tuple[str, ...] = ()
        self._stance, self._due, self._pressed_at = "", 0.0, 0.0
        self._awaited: str | None = None
        self._since: tuple[float, float, int] | None = None

    def fight_for(self, seconds: int) -> Tally:
        self._play_until(lambda: self.tally.seconds >= seconds, seconds)
        return self.tally

    def time_keys(self, count: int) -> list[float]:
        """Return the seconds that each of this many keys takes to show."""
        self.tally.delays.clear()
        self._play_until(lambda: len(self.tally.delays) >= count, count, restless=True)
        return self.tally.delays

    def _play_until(self, done: Callable[[], bool], seconds: int, restless: bool = False) -> None:
        deadline = time.perf_counter() + 60 + 5 * seconds
        while not done():
            if time.perf_counter() > deadline:
                raise SystemExit("The player has lost the thread: no fights are being fought.")
            self.play(restless)

    def play(self, restless: bool = False) -> None:
        """Look at the screen once. A restless player changes stance all the time, to time more keys."""
        for frame in self.terminal.frames(0.005):
            self._see(frame)
        now = time.perf_counter()
        if now < self._due:
            return
        key = self._prompt[0] if self._prompt else "space"
        if self._since and restless and key == self._stance:
            key = self._chance.choice("←→")
        self._due = now + self._chance.uniform(0.2, 0.3)
        if key == self._stance and self._since:
            return
        if key in STANCES:
            self._awaited, self._pressed_at = STANCES[key], now
        else:
            self._due = math.inf
        self.terminal.send(KEYS[key])

    def _see(self, frame: str) -> None:
        now, tally = time.perf_counter(), self.tally
        if self._awaited and self._awaited in frame:
            # A frame that a key called for is left out of the count.
            tally.delays.append(now - self._pressed_at)
            self._awaited = None
        elif self._since:
            tally.frames += 1
        self._stance = next((key for key, words in STANCES.items() if words in frame), self._stance)
        if WAITING in frame:
            self._prompt = ()
        if (prompt := PROMPT.search(frame)) and prompt.groups() != self._prompt:
            self._prompt, self._due = prompt.groups(), now + self._chance.uniform(0.2, 0.3)
        if not (prompt or self._since):
            return
        reading = now, self.terminal.cpu, self.terminal.received
        if self._since:
            tally.seconds += reading[0] - self._since[0]
            tally.cpu += reading[1] - self._since[1]
            tally.received += reading[2] - self._since[2]
        self._since = reading
        if prompt and prompt[2] in ("CAST", "STRIKE"):
            self._since = self._awaited = None
