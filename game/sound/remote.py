"""The game's end of its sound: it starts the process that plays, and sends it orders."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import msgspec

from game.phrase import N_, Phrase, printable
from game.sound.orders import Hush, Order, Surround, Volume

NO_DEVICE, DEVICE_GONE, NO_FILE = 3, 4, 5  # exit statuses of the process
_FAULTS = {
    NO_DEVICE: N_("There is no sound, because no sound device was found."),
    DEVICE_GONE: N_("There is no sound, because the sound device went away."),
    NO_FILE: N_("There is no sound, because SLACKWATER_SOUND_FILE cannot be written: {cause}"),
}
_OTHER_FAULT = N_("There is no sound, because the program that plays it has stopped.")
_TO_FADE, _TO_FINISH_A_FILE = 0.5, 20  # seconds


class Sound:
    """While it is off or has a fault, orders are dropped. Switching it on again is a fresh attempt."""

    def __init__(self) -> None:
        self.on = False
        self._file = os.environ.get("SLACKWATER_SOUND_FILE")
        self._process: subprocess.Popen[bytes] | None = None
        self._fault: Phrase | None = None
        self._around: Surround | Hush | None = None

    @property
    def fault(self) -> Phrase | None:
        """Say why nothing is heard, though sound is on."""
        if self._process and self._process.poll() is not None:
            self.close()
        return self._fault if self.on else None

    def switch(self, on: bool, volume: int) -> None:
        if on and not self.on and not self._process:
            self._start()
        elif not on and self._file:  # the file goes on, with silence
            self.surround(Hush())
        elif not on:
            self.close()
        self.on = on
        self.send(Volume(volume))

    def send(self, *orders: Order) -> None:
        if self.on and self._process and self._process.stdin:
            with suppress(OSError):  # it has stopped, and `fault` will say why
                self._process.stdin.write(msgspec.json.Encoder().encode_lines(orders))

    def surround(self, around: Surround | Hush) -> None:
        """Say what is to be heard all the while. It costs nothing to say the same again."""
        if self.on and around != self._around:
            self._around = around
            self.send(around)

    def close(self) -> None:
        process, self._process = self._process, None
        if not process:
            return
        try:
            said = process.communicate(timeout=_TO_FINISH_A_FILE if self._file else _TO_FADE)[0]
        except subprocess.TimeoutExpired:
            process.kill()
            process.communicate()
            return
        if process.returncode:
            cause = printable(said.decode(errors="replace"))
            self._fault = Phrase(_FAULTS.get(process.returncode, _OTHER_FAULT), cause=cause)

    def _start(self) -> None:
        self._fault = self._around = None
        if not self._file and (os.environ.get("SSH_CONNECTION") or os.environ.get("SSH_TTY")):
            self._fault = Phrase("There is no sound over SSH, because it would play on the far machine.")
            return
        file = [os.path.abspath(os.path.expanduser(self._file))] if self._file else []
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-m", "game.sound.speaker", *file],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=Path(__file__).parents[2],  # so that it finds this very package
            )
        except OSError:
            self._fault = Phrase(_OTHER_FAULT)
