"""The real program on a pseudo-terminal, beside an empty Textual app: python benchmarks/terminal.py

It plays as a person would, by reading the prompt under the water. It needs a Unix, the `tools` extra and a
quiet machine, and takes about eight minutes. The exit status is 1 if a target is missed.
"""

import argparse
import copy
import fcntl
import math
import os
import pty
import random
import re
import select
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from game.bots import play
from game.content import load_catalog
from game.engine import events
from game.engine.game import Game
from game.saves import dump_save, read_save

ROOT = Path(__file__).parent.parent
GAME = ("-m", "game")
EMPTY_APP = ("-c", "from textual.app import App; App().run()")
CAREER = "seed 3\nnew Ada\nbot steady 12m\nashore\n"
SMALL, LARGE = (80, 24), (160, 48)
STARTS = 11
GROUNDS_TRIED, MORE_CASTS = 12, 40
SLOW_LINK, SLOW_SECONDS, SLOW_TAPS = 32_000, 60, 12  # bytes a second, the play before the taps, the taps
FIGHT_SECONDS, TAPS, MENU_SECONDS = 12, 50, 6

# A terminal that says it can draw whole frames is told where each one ends.
ASKS_FOR_FRAMES, TAKES_FRAMES, FRAME_END = b"\x1b[?2026$p", b"\x1b[?2026;2$y", b"\x1b[?2026l"
ASKS_FOR_CURSOR, CURSOR = b"\x1b[6n", b"\x1b[1;1R"
STYLE = re.compile(rb"\x1b\[[0-9;]*m")
PROMPT = re.compile(r" (space|↑|↓|←|→) (CAST|STRIKE|REEL|GIVE LINE|LEAN|HEAVE)")
WAITING = "· wait"
KEYS = {"space": b" ", "↑": b"\x1b[A", "↓": b"\x1b[B", "→": b"\x1b[C", "←": b"\x1b[D"}
STANCES = {"↑": "you: reeling", "↓": "you: giving line", "←": "you: leaning ←", "→": "you: leaning →"}

Row = tuple[str, float, float | None, str]  # what, measured, the target, and whether that is a floor


class Terminal:
    answers = True

    def __init__(self, home: Path, words: tuple[str, ...], size: tuple[int, int] = SMALL) -> None:
        self._ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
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
        """The words of each frame that has come in whole."""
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


@dataclass
class Tally:
    """Of the time spent in fights."""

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

    def play_until(self, done: Callable[["Player"], bool], restless: bool = False) -> None:
        deadline = time.perf_counter() + 120
        while not done(self):
            if time.perf_counter() > deadline:
                raise SystemExit("The player has lost the thread: no fights are being fought.")
            self.play(restless)

    def play(self, restless: bool = False) -> None:
        """One look at the screen. A restless player changes stance all the time, to time more keys."""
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
        if not (prompt := PROMPT.search(frame)):
            return
        if prompt.groups() != self._prompt:
            self._prompt, self._due = prompt.groups(), now + self._chance.uniform(0.2, 0.3)
        reading = now, self.terminal.cpu, self.terminal.received
        if prompt[2] not in ("CAST", "STRIKE"):
            self._since = self._since or reading
        elif self._since:
            tally.seconds += reading[0] - self._since[0]
            tally.cpu += reading[1] - self._since[1]
            tally.received += reading[2] - self._since[2]
            self._since = self._awaited = None


def environment(home: Path) -> dict[str, str]:
    return {
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
        "LANG": "C.UTF-8",
        "HOME": str(home),
        "PYTHONPYCACHEPREFIX": str(home / "bytecode"),
        "SLACKWATER_SAVES": str(home / "saves"),
    }


def busiest_build() -> tuple[int, str]:
    """Of a bot's grounds with eight boons, the one where most fired: how many, and a save on arriving."""
    game = Game(load_catalog(), read_save(ROOT / "saves" / "examples" / "middle.toml", load_catalog()))
    grounds: list[tuple[set[str], str]] = []
    fired: set[str] = set()
    for step in play(game, "expert", 10**7, "voyage"):
        for event in game.take(step):
            voyage = game.state.voyage
            if isinstance(event, events.Arrived) and voyage:
                fired = set()
                if event.kind == "ground" and len(voyage.boons) == game.catalog.rules.boons.places:
                    grounds.append((fired, with_casts_to_spare(game)))
            elif isinstance(event, events.Triggered | events.Landed) and voyage:
                sources = (
                    [event.source]
                    if isinstance(event, events.Triggered)
                    else [one.source for one in event.terms]
                )
                fired |= {getattr(one, "id", "") for one in sources} & set(voyage.boons)
        if len(grounds) > GROUNDS_TRIED:
            break
    return max((len(fired), save) for fired, save in grounds)


def with_casts_to_spare(game: Game) -> str:
    """The player here cannot row on, so the ground must outlast the measuring."""
    state = copy.deepcopy(game.state)
    state.angler.name = "Bea"
    state.voyage.visit.stock += MORE_CASTS
    del state.voyage.hold[:-2]
    return dump_save(state)


def at_the_water(
    home: Path, size: tuple[int, int], *options: str, kind: type[Terminal] = Terminal, who: str = "ada"
) -> Terminal:
    shutil.copy(home / f"{who}.toml", home / "saves")
    terminal = kind(home, (*GAME, "play", who, *options), size)
    terminal.wait_for(b"CAST")
    return terminal


def first_frames(home: Path) -> Iterator[Row]:
    """In turns, so that a busy moment falls on all alike. The first round only fills the caches."""
    starts = {
        "an empty app": (EMPTY_APP, b"\x1b[1;1H"),
        "the title": (GAME, b"enter"),
        "the water": ((*GAME, "play", "Ada"), b"esc"),
        "the title, in Russian": ((*GAME, "--lang", "ru"), b"enter"),
        "the water, in Russian": ((*GAME, "--lang", "ru", "play", "Ada"), b"esc"),
    }
    taken: dict[str, list[tuple[float, float]]] = {name: [] for name in starts}
    for _ in range(STARTS + 1):
        for name, (words, sign) in starts.items():
            with closing(Terminal(home, words)) as terminal:
                terminal.wait_for(sign)
                if words != EMPTY_APP:
                    terminal.wait_for("▀".encode())
                taken[name].append((time.perf_counter() - terminal.started, terminal.cpu))
    medians = {name: [*map(statistics.median, zip(*each[1:], strict=True))] for name, each in taken.items()}
    empty, empty_cpu = medians.pop("an empty app")
    yield "First frame of an empty app, ms", 1000 * empty, None, ""
    for name, (seconds, cpu) in medians.items():
        yield f"First frame of {name}, × that ({cpu / empty_cpu:.2f} in CPU)", seconds / empty, 2, "at most"


def fights(home: Path) -> Iterator[Row]:
    fired, save = busiest_build()
    (home / "bea.toml").write_text(save, encoding="utf-8")
    yield "Of eight boons held, those that fired for a bot at this ground", fired, None, ""
    for size, (frames, cpu, output, delay) in {
        SMALL: (19.5, 15, 160, 50),
        LARGE: (18.5, 30, 400, 60),
    }.items():
        with closing(at_the_water(home, size, who="bea")) as terminal:
            player, name = Player(terminal), "{}×{}".format(*size)
            tally = fight_for_a_while(player)
            yield f"{name}: frames a second in a fight", tally.frames / tally.seconds, frames, "at least"
            yield f"{name}: CPU in a fight, % of a core", 100 * tally.cpu / tally.seconds, cpu, "at most"
            yield f"{name}: output in a fight, KB/s", tally.received / tally.seconds / 1000, output, "at most"
            player.play_until(lambda player: len(player.tally.delays) >= TAPS, restless=True)
            slow = statistics.quantiles(tally.delays, n=20)[-1]
            yield f"{name}: key to screen, 95th percentile, ms", 1000 * slow, delay, "at most"
    with closing(at_the_water(home, SMALL, "--calm", who="bea")) as terminal:
        tally = fight_for_a_while(Player(terminal))
        yield "80×24: output with --calm, KB/s", tally.received / tally.seconds / 1000, 20, "at most"


def fight_for_a_while(player: Player) -> Tally:
    player.play_until(lambda player: player.tally.seconds >= FIGHT_SECONDS)
    return player.tally


def menus(home: Path) -> Iterator[Row]:
    with closing(at_the_water(home, SMALL)) as terminal:
        terminal.send(b"b")
        terminal.idle(2)
        before = terminal.cpu
        terminal.idle(MENU_SECONDS)
        yield "CPU in the shop, % of a core", 100 * (terminal.cpu - before) / MENU_SECONDS, 1, "at most"


def pond(home: Path) -> Iterator[Row]:
    save = ROOT / "tests" / "saves" / "fixtures" / "format-1-late-career.toml"
    for size in ((40, 12), SMALL):
        with closing(Terminal(home, (*GAME, "pond", str(save)), size)) as terminal:
            terminal.wait_for("▀".encode())
            terminal.idle(2)
            before = terminal.cpu
            terminal.idle(MENU_SECONDS)
            share = 100 * (terminal.cpu - before) / MENU_SECONDS
            yield f"CPU of a pond of 68 fish at {size[0]}×{size[1]}, % of a core", share, 3, "at most"


def slow_links(home: Path) -> Iterator[Row]:
    for name, kind in {"32 KB/s": SlowTerminal, "32 KB/s, no answers": MuteSlowTerminal}.items():
        with closing(at_the_water(home, SMALL, kind=kind)) as terminal:
            player, end = Player(terminal), time.perf_counter() + SLOW_SECONDS
            while time.perf_counter() < end:
                player.play()
            player.tally.delays.clear()
            player.play_until(lambda player: len(player.tally.delays) >= SLOW_TAPS, restless=True)
            yield (
                f"{name}: slowest key in a fight after a minute, ms",
                1000 * max(player.tally.delays),
                500,
                "at most",
            )
            terminal.frames(0)
            pressed = time.perf_counter()
            terminal.send(b"\x1b")
            terminal.wait_for(b"Paused")
            yield f"{name}: then Esc to the menu, ms", 1000 * (time.perf_counter() - pressed), 500, "at most"


def memory(home: Path, minutes: float) -> Iterator[Row]:
    with closing(at_the_water(home, SMALL)) as terminal:
        player = Player(terminal)
        for quarter in (1, 2, 3, 4):
            while time.perf_counter() < terminal.started + 15 * minutes * quarter:
                player.play()
            yield (
                f"Memory after {minutes * quarter / 4:g} min of fishing, MB",
                terminal.megabytes,
                70,
                "at most",
            )
        yield "Of that time, in fights that were finished, s", player.tally.seconds, None, ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help="start, fights, menus, pond, slow or memory; default: all"
    )
    parser.add_argument("--minutes", type=float, default=2, help="how long to watch the memory")
    args, missed = parser.parse_args(), False
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        parts = {
            "start": first_frames(home),
            "fights": fights(home),
            "menus": menus(home),
            "pond": pond(home),
            "slow": slow_links(home),
            "memory": memory(home, args.minutes),
        }
        if unknown := set(args.parts) - set(parts):
            parser.error(f"there is no part called {min(unknown)}")
        making = [sys.executable, *GAME, "run", "-", "--save", str(home / "ada.toml")]
        subprocess.run(
            making, input=CAREER.encode(), env=environment(home), cwd=ROOT, check=True, capture_output=True
        )
        (home / "saves").mkdir(exist_ok=True)
        shutil.copy(home / "ada.toml", home / "saves")
        for part in args.parts or parts:
            for what, measured, target, bound in parts[part]:
                met = target is None or (measured >= target if bound == "at least" else measured <= target)
                verdict = "" if target is None else f"  {bound} {target:<5g} {'ok' if met else 'MISSED'}"
                print(f"{what:<62}{measured:8.2f}{verdict}", flush=True)
                missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
