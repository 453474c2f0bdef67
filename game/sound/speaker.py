"""The process that plays: it reads orders, one a line, until its input ends.

Being apart from the game, it never waits for a busy screen, and what ALSA prints never reaches the picture.
With a file's path as its argument it writes there. If it has to stop, its exit status says why.
"""

import os
import signal
import sys
import time
import wave
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, SimpleQueue
from random import Random
from threading import Thread

import msgspec

from game.sound.band import Band
from game.sound.mixer import QUICK_FADE, Mixer
from game.sound.orders import Hush, Order, Surround
from game.sound.remote import DEVICE_GONE, NO_DEVICE, NO_FILE
from game.sound.score import score
from game.sound.synthesis import RATE, cue_samples

_BUFFER = 40  # milliseconds; a shorter one runs dry on a busy machine
_FILE_FRAMES = RATE // 100
_TURN = 0.1  # seconds without an order, after which the ambience and the device are seen to
_TURNS_UNTIL_GONE = 30  # not seconds, which also pass while the job is suspended


class Speaker:
    def __init__(self) -> None:
        self._mixer, self._background = Mixer(), ThreadPoolExecutor(1)
        self._band = Band(self._mixer, Random(), self._background.submit)
        self._orders: SimpleQueue[Order | None] = SimpleQueue()
        # At once and on a thread, so that a stuck device never fills the pipe and stops the game.
        Thread(target=self._read_orders).start()

    def to_device(self) -> int:
        import miniaudio

        real = [one for one in miniaudio.get_enabled_backends() if one.name not in ("NULL", "CUSTOM")]
        real.sort(key=lambda backend: backend.value)  # the library's own order of preference
        next(stream := self._stream())
        try:
            device = miniaudio.PlaybackDevice(
                sample_rate=RATE, buffersize_msec=_BUFFER, backends=real, app_name="Slackwater"
            )
            device.start(stream)
        except miniaudio.MiniaudioError:
            return NO_DEVICE
        self._device = device  # closing one that has gone can hang, so it is left to the exit
        frames = idle_turns = 0
        for _ in self._turns(lambda: None):
            frames, idle_turns = self._mixer.frames, idle_turns + 1 if frames == self._mixer.frames else 0
            if idle_turns > _TURNS_UNTIL_GONE:
                return DEVICE_GONE
        self._band.obey(Hush())
        time.sleep(3 * QUICK_FADE)
        return 0

    def to_file(self, path: str) -> int:
        began = time.monotonic()

        def write_until(frame: float) -> None:
            while self._mixer.frames < frame:
                file.writeframes(self._mixer.take(_FILE_FRAMES))

        try:
            with wave.open(path, "wb") as file:
                file.setparams((2, 2, RATE, 0, "NONE", ""))
                for _ in self._turns(lambda: write_until((time.monotonic() - began) * RATE)):
                    pass
                self._background.shutdown()
                self._band.obey(Surround())
                while self._mixer.tracks:  # what has begun may end
                    write_until(self._mixer.frames + 1)
        except OSError as error:
            print(error.strerror, flush=True)
            return NO_FILE
        return 0

    def _turns(self, catch_up: Callable[[], object]) -> Iterator[None]:
        """Obey orders until they end, and yield once a turn. `catch_up` brings a file up to the present."""
        Thread(target=_rehearse).start()
        while True:
            end = time.monotonic() + _TURN
            with suppress(Empty):
                while order := self._orders.get(timeout=max(0, end - time.monotonic())):
                    catch_up()
                    self._band.obey(order)
                return
            catch_up()
            self._band.let_pass(_TURN)
            yield

    def _stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self._mixer.take(frames)

    def _read_orders(self) -> None:
        decoder = msgspec.json.Decoder(Order)
        try:
            for line in sys.stdin.buffer:
                self._orders.put(decoder.decode(line))
        finally:
            self._orders.put(None)


def _rehearse() -> None:
    """Render the cues before they are first wanted."""
    for name, cue in score().cues.items():
        for take in range(0 if cue.loop else len(cue.takes)):
            cue_samples(name, take, 0)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game, which then ends the orders
    sys.setswitchinterval(0.001)  # the device's thread must not wait behind a rendering
    speaker, status = Speaker(), 1
    try:
        status = speaker.to_file(sys.argv[1]) if sys.argv[1:] else speaker.to_device()
    finally:
        os._exit(status)  # without waiting for the threads
