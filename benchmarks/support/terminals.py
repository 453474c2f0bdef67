"""The real program on a pseudo-terminal."""

import os
import pty
import re
import select
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from benchmarks.support.careers import ROOT
from game.content import load_catalog
from game.engine.state import State
from game.saves import dump_save, read_save

GAME = ("-m", "game")
SMALL = (80, 24)
PIXEL = "▀".encode()
SLOW_LINK = 32_000  # bytes a second
# A terminal that says it can draw whole frames is told where each one ends.
ASKS_FOR_FRAMES, TAKES_FRAMES, FRAME_END = b"\x1b[?2026$p", b"\x1b[?2026;2$y", b"\x1b[?2026l"
ASKS_FOR_CURSOR, CURSOR = b"\x1b[6n", b"\x1b[1;1R"
STYLE = re.compile(rb"\x1b\[[0-9;]*m")


class Terminal:
    answers = True

    def __init__(self, home: Path, words: tuple[str, ...], size: tuple[int, int] = SMALL) -> None:
        self._ours, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (size[1], size[0]))
        self._unread, self._tail, self.received = b"", b"", 0
        self.started = time.perf_counter()
        self._process = psutil.Popen(
            [sys.executable, *words],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=environment(home),
            cwd=ROOT,
        )
        os.close(theirs)

    @property
    def cpu(self) -> float:
        return float(sum(self._process.cpu_times()[:2]))

    @property
    def megabytes(self) -> float:
        return float(self._process.memory_info().rss / 1e6)

    def send(self, keys: bytes) -> None:
        os.write(self._ours, keys)

    def frames(self, patience: float) -> list[str]:
        """Return the words of each frame that has come in whole."""
        self._read(patience)
        *whole, self._unread = self._unread.split(FRAME_END)
        return [STYLE.sub(b"", frame).decode(errors="replace") for frame in whole]

    def wait_for(self, sign: bytes) -> None:
        deadline = time.perf_counter() + 30
        while sign not in self._unread:
            if time.perf_counter() > deadline:
                raise SystemExit(f"The screen never showed {sign!r}.")
            self._read(1)

    def idle(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            self.frames(0.05)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._ours)

    def _read(self, patience: float) -> None:
        data = self._receive(patience)
        self._unread, self.received = self._unread + data, self.received + len(data)
        # A question can be split between two reads.
        asked = self._tail + data
        if ASKS_FOR_FRAMES in asked:
            self.send(TAKES_FRAMES)
        if self.answers and (count := asked.count(ASKS_FOR_CURSOR)):
            self.send(CURSOR * count)
        self._tail = asked[1 - len(ASKS_FOR_CURSOR) :]

    def _receive(self, patience: float, most: int = 1 << 16) -> bytes:
        return os.read(self._ours, most) if select.select([self._ours], [], [], patience)[0] else b""


class SlowTerminal(Terminal):
    """Behind a slow link that buffers without limit, as ssh nearly does."""

    _on_the_way, _last_read = b"", 0.0

    def _receive(self, patience: float, most: int = 1 << 16) -> bytes:
        self._on_the_way += super()._receive(0)
        count = self._carried()
        data, self._on_the_way = self._on_the_way[:count], self._on_the_way[count:]
        return data

    def _carried(self) -> int:
        time.sleep(0.005)
        before, self._last_read = self._last_read, time.perf_counter()
        return int(SLOW_LINK * min(self._last_read - before, 0.05))


class MuteSlowTerminal(SlowTerminal):
    """At the end of a slow wire with no buffer of its own, and it answers no question about its cursor."""

    answers = False

    def _receive(self, patience: float, most: int = 1 << 16) -> bytes:
        return Terminal._receive(self, 0, self._carried())


@contextmanager
def scratch_home(state: State | None = None) -> Iterator[Path]:
    """Make a home folder whose one angler is Ada: this state, or else the early example."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, "saves").mkdir()
        state = state or read_save(ROOT / "saves" / "examples" / "early.toml", load_catalog())
        state.angler.name = "Ada"
        Path(home, "saves", "ada.toml").write_text(dump_save(state), encoding="utf-8")
        yield Path(home)


def at_the_water(home: Path, size: tuple[int, int], *flags: str, kind: type[Terminal] = Terminal) -> Terminal:
    terminal = kind(home, (*GAME, "play", "ada", *flags), size)
    terminal.wait_for(b"CAST")
    return terminal


def environment(home: Path) -> dict[str, str]:
    return {
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
        "LANG": "C.UTF-8",
        "HOME": str(home),
        "SLACKWATER_SAVES": str(home / "saves"),
    }
