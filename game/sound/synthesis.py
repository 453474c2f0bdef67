"""Turn voices and cues into samples, from -1 to 1."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from math import exp, hypot, pi, sin, sqrt, tau
from random import Random
from typing import NamedTuple

from game.sound.score import Cue, Voice, score

RATE = 16000  # samples a second: enough for sounds so low, and cheaper to mix
_KEYNOTE = 261.63  # middle C
_PENTATONIC = (0, 2, 4, 7, 9)
_LOUDNESS, _PEAK = 0.12, 0.6  # of a cue at 0 decibels
_HIGHEST_PARTIAL, _HIGHEST_NOISE = 6000, 2800  # hertz; the noise's filter is unstable above its limit


class Tone(NamedTuple):
    at: float
    voice: Voice
    semitones: float  # from the keynote
    seconds: float
    strength: float = 1


@cache
def cue_samples(name: str, take: int, step: int) -> Sequence[float]:
    cue = score().cues[name]
    return render(_tones_of(cue, cue.takes[take] + step, Random(take)), cue.decibels, cue.loop, take)


def render(tones: Iterable[Tone], decibels: float = 0, loop: float = 0, seed: int = 0) -> Sequence[float]:
    """Add tones together, and bring them to a set loudness. What overruns a loop goes round to its start."""
    mix = [0.0] * round(loop * RATE)
    for number, tone in enumerate(tones):
        noise_seed = 4 * seed + number % 4 if tone.voice.noise else 0
        samples = _tone_samples(tone.voice, tone.semitones, tone.seconds, noise_seed)
        _add(mix, round(tone.at * RATE), samples, tone.strength)
    if length := round(loop * RATE):
        mix, overrun = mix[:length], mix[length:]
        _add(mix, 0, overrun, 1)
    gain = min(_LOUDNESS * 10 ** (decibels / 20) / loudness(mix), _PEAK / max(map(abs, mix)))
    return array("f", (gain * sample for sample in mix))


def loudness(samples: Sequence[float]) -> float:
    """Measure the root mean square of the loudest tenth of a second, over which the ear adds sound up."""
    window = RATE // 10
    return max(hypot(*samples[at : at + window]) for at in range(0, len(samples), window // 2)) / sqrt(window)


def _add(mix: list[float], start: int, samples: Sequence[float], strength: float) -> None:
    end = start + len(samples)
    mix += [0.0] * (end - len(mix))
    mix[start:end] = [old + strength * new for old, new in zip(mix[start:end], samples, strict=True)]


def _tones_of(cue: Cue, shift: int, chance: Random) -> Iterator[Tone]:
    for note in cue.notes:
        for time in range(note.times):
            octave, degree = divmod(note.step + shift + chance.randint(0, note.scatter), len(_PENTATONIC))
            stray = chance.random() if note.scatter and time else 0
            at, strength = note.at + (time + stray) * note.every, note.strength * (1 - 0.7 * stray)
            yield Tone(
                at, score().voices[note.voice], 12 * octave + _PENTATONIC[degree], note.seconds, strength
            )


@lru_cache(64)
def _tone_samples(voice: Voice, semitones: float, seconds: float, seed: int) -> Sequence[float]:
    times = [at / RATE for at in range(round(seconds * RATE))]
    hertz = _KEYNOTE * 2 ** (semitones / 12)
    turns = _turns(voice, hertz, times)
    fading = 1 / voice.decay if voice.decay else 0
    wave = [0.0] * len(times)
    if voice.noise:
        hiss = zip(_noise(turns, voice.width, Random(seed)), times, strict=True)
        wave = [voice.noise * sample * exp(-fading * time) for sample, time in hiss]
    phases = list(accumulate(turns))
    for ratio, strength in voice.partials:
        if ratio * hertz < _HIGHEST_PARTIAL:
            fall = -fading * sqrt(ratio)
            moments = zip(wave, phases, times, strict=True)
            wave = [old + strength * sin(ratio * phase) * exp(fall * time) for old, phase, time in moments]
    return array("f", _shaped(wave, voice))


def _turns(voice: Voice, hertz: float, times: list[float]) -> list[float]:
    """Give the pitch at each time, in radians a sample."""
    turn, (slide, soon), (rate, depth) = tau * hertz / RATE, voice.slide, voice.vibrato
    if not (slide or depth):
        return [turn] * len(times)
    return [turn * 2 ** ((slide * exp(-time / soon) + depth * sin(tau * rate * time)) / 12) for time in times]


def _noise(turns: list[float], width: float, chance: Random) -> Iterator[float]:
    """Pass white noise through a state-variable filter, and once more through a low pass to soften it."""
    low = band = soft = 0.0
    highest, gain = tau * _HIGHEST_NOISE / RATE / max(1, width), 5 * sqrt(width / turns[-1])
    for turn in turns:
        tuning = turn if turn < highest else highest
        low += tuning * band
        band += tuning * (chance.random() - 0.5 - low - width * band)
        soft += tuning * (band - soft)
        yield gain * soft


def _shaped(wave: list[float], voice: Voice) -> list[float]:
    """Add the tremolo, and ease both ends so that neither clicks."""
    rate, depth = voice.tremolo
    if depth:
        wave = [sample * (1 - depth * sin(pi * rate * at / RATE) ** 2) for at, sample in enumerate(wave)]
    for seconds, direction in ((voice.attack, 1), (voice.release, -1)):
        count = min(len(wave), round(seconds * RATE))
        for at in range(count):
            wave[at if direction > 0 else -1 - at] *= sin(pi / 2 * at / count)
    return wave
