"""Delay, gaps and cost of sound over N seconds of fights. It needs pulseaudio, parec and a quiet Unix."""

import os
import random
import subprocess
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from re import findall
from statistics import median
from threading import Thread
from unittest.mock import patch

import psutil

from benchmarks.support.keyboard import Player
from benchmarks.support.report import heading, row
from benchmarks.support.terminals import at_the_water, scratch_home
from benchmarks.terminal import at_a_ground_with_most_boons
from game.engine.state import State
from game.sound import Sound
from game.sound.orders import Play

COUNT = 20
_SIZE = (160, 48)
_GAP = rb"\x00{352,}"  # 2 ms of digital silence, which the water never is
_SETTLING = 5  # seconds, in which the cues are rendered
_RENDERING = 10  # % of a core, above which they still are
_CUES_TIMED = 30
_LONGEST_DELAY = 60  # seconds


class Recorder:
    """Record a server's sink, and note when each piece arrives."""

    def __init__(self, server: str) -> None:
        self.pieces: list[tuple[float, bytes]] = []
        words = ["parec", "-s", server, "-d", "null.monitor", "--latency-msec=5", "--format=s16le"]
        self._process = subprocess.Popen(words, stdout=subprocess.PIPE, bufsize=0)
        Thread(target=self._read).start()

    def close(self) -> None:
        self._process.kill()
        self._process.wait()

    def _read(self) -> None:
        while self._process.stdout and (piece := self._process.stdout.read(1 << 16)):
            self.pieces.append((time.perf_counter(), piece))


def run(seeds: range) -> None:
    state = at_a_ground_with_most_boons()
    with _null_server() as server, closing(Recorder(server)) as recorder:
        off, on = (_fight(state, server, recorder, len(seeds), flag) for flag in ("--no-sound", "--sound"))
        with ThreadPoolExecutor() as pool:  # a silent fight keeps the machine as busy as in play
            timing = pool.submit(_time_cues, server, recorder)
            _fight(state, server, recorder, len(seeds), "--no-sound")
            delays = timing.result()
    heading(f"In a fight at {_SIZE[0]}×{_SIZE[1]}, with a load of {os.getloadavg()[0]:.1f}", ["off", "on"])
    row("frames a second", [off[0], on[0]], least=19.5)
    row("the game, % of a core", [off[1], on[1]])
    row("the process that plays, % of a core", [None, on[2]], most=4)
    row("gaps of 2 ms or more", [None, on[3]], ".0f", most=0)
    row("order to recording, median, ms", [None, 1000 * median(delays)], most=80)
    row("order to recording, longest, ms", [None, 1000 * max(delays)], most=80)


def _fight(state: State, server: str, recorder: Recorder, seconds: int, flag: str) -> tuple[float, ...]:
    with scratch_home(state) as home:
        (config := home / ".config" / "pulse").mkdir(parents=True)
        (config / "client.conf").write_text(f"default-server = {server}\nautospawn = no\n")
        with closing(at_the_water(home, _SIZE, flag)) as terminal:
            terminal.idle(_SETTLING)
            speakers = [one for child in psutil.Process().children() for one in child.children()]
            for speaker in speakers:
                speaker.cpu_percent()
                terminal.idle(1)
                while speaker.cpu_percent() > _RENDERING:
                    terminal.idle(1)
            first = len(recorder.pieces)
            tally = Player(terminal).fight_for(seconds)
            gaps = findall(_GAP, b"".join(piece for _, piece in recorder.pieces[first:]))
            playing = sum(speaker.cpu_percent() for speaker in speakers)
    return tally.frames / tally.seconds, 100 * tally.cpu / tally.seconds, playing, len(gaps)


def _time_cues(server: str, recorder: Recorder) -> list[float]:
    with patch.dict(os.environ, PULSE_SERVER=server, SLACKWATER_SOUND_FILE=""), closing(Sound()) as sound:
        sound.switch(True, 100)
        time.sleep(_SETTLING)
        return [_time_a_cue(sound, recorder) for _ in range(_CUES_TIMED)]


def _time_a_cue(sound: Sound, recorder: Recorder) -> float:
    first, sent = len(recorder.pieces), time.perf_counter()
    sound.send(Play("nibble"))
    while time.perf_counter() - sent < _LONGEST_DELAY and not sound.fault:
        time.sleep(random.uniform(0.4, 0.5))
        if heard := next((at for at, piece in recorder.pieces[first:] if any(piece)), None):
            return heard - sent
    raise RuntimeError(f"The cue was not heard: {sound.fault or 'the sink stayed silent'}")


@contextmanager
def _null_server() -> Iterator[str]:
    """Run a PulseAudio of our own, whose only sink plays to nobody."""
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder, "socket")
        modules = ["-Lmodule-null-sink", f"-Lmodule-native-protocol-unix socket={socket} auth-anonymous=1"]
        words = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", *modules]
        own = {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder}
        with subprocess.Popen(words, env=own, stderr=subprocess.DEVNULL) as server:
            try:
                while not socket.exists() and server.poll() is None:
                    time.sleep(0.1)
                yield f"unix:{socket}"
            finally:
                server.terminate()
