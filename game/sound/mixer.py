"""Mix what is playing into 16-bit stereo. It knows no clock or device: time passes as frames are taken.

A frame is a complex number, left + right * 1j, so that one pass in Python serves both ears.
"""

from array import array
from cmath import rect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count, islice, repeat
from math import floor, pi, tanh
from operator import add, mul
from threading import Lock

from game.sound.synthesis import RATE

QUICK_FADE = 0.04  # seconds
_FULL_SCALE = 32000.0


@dataclass
class Track:
    samples: Sequence[float]
    gain: complex  # see `panned`
    at: int = 0  # the next sample; below 0 it has yet to begin
    loops: bool = False
    level: float = 1
    fading: float = 0  # what is added to the level in a second

    @property
    def over(self) -> bool:
        return (self.fading < 0 and not self.level) or (not self.loops and self.at >= len(self.samples))

    def fade_out(self, seconds: float = QUICK_FADE) -> None:
        self.fading = -1 / seconds

    def take(self, frames: int, volume: float) -> Iterator[complex]:
        start, self.at = self.at, self.at + frames
        parts = [repeat(0.0, min(frames, -start)), self.samples[max(0, start) : max(0, self.at)]]
        while self.loops and self.at > len(self.samples):
            self.at -= len(self.samples)
            parts.append(self.samples[: self.at])
        gain, before = self.gain * volume, self.level
        self.level = min(1, max(0, before + self.fading * frames / RATE))
        change = gain * (self.level - before) / frames
        gains = count(gain * before, change) if change else repeat(gain * before)
        return map(mul, gains, islice(chain(*parts, repeat(0.0)), frames))


def panned(side: float, strength: float = 1) -> complex:
    """Share a sound between the ears, at the same power wherever it is from -1, left, to 1."""
    return rect(strength, (side + 1) * pi / 4)


class Mixer:
    def __init__(self) -> None:
        self.tracks: list[Track] = []
        self.volume = 1.0
        self.frames = 0  # taken so far
        self._lock = Lock()  # a device takes its frames on a thread of its own

    def add(self, track: Track) -> Track:
        with self._lock:
            self.tracks.append(track)
        return track

    def take(self, frames: int) -> bytes:
        """Give the next frames. A loud pile of sounds is rounded off, and never clips."""
        self.frames += frames
        with self._lock:
            tracks = self.tracks = [track for track in self.tracks if not track.over]
        if not (tracks and frames):
            return bytes(4 * frames)
        mix = list(tracks[0].take(frames, self.volume))
        for track in tracks[1:]:
            mix = list(map(add, mix, track.take(frames, self.volume)))
        ears = array("h", bytes(4 * frames))
        ears[::2] = array("h", [floor(_FULL_SCALE * tanh(frame.real)) for frame in mix])
        ears[1::2] = array("h", [floor(_FULL_SCALE * tanh(frame.imag)) for frame in mix])
        return ears.tobytes()
