"""Perform a shanty. Rank brings a bass and then a second part; familiarity, steady time and true pitch."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game.sound.orders import Shanty
from game.sound.score import Voice, score
from game.sound.synthesis import Tone

_MAJOR = (0, 2, 4, 5, 7, 9, 11)
_BASS_UNDER = (0, -5, 0, -7, -5, -7, -5)  # the root of a chord that holds each note, in semitones
_MOST_WRONG = 5
_BASS_FROM, _SECOND_PART_FROM = 20, 60  # % of the highest rank
_LATEST, _FLATTEST = 0.05, 0.3  # seconds and semitones, on a strange instrument
_CADENCE, _SLOWING, _LAST_NOTE = 3, 1.25, 1.2  # notes; how much longer they are; seconds


def perform(shanty: Shanty) -> Iterator[Tone]:
    """Give the same tones for the same shanty. Practice mends wrong notes, and never moves them."""
    styles, voice, notes = score().shanties, _instrument(shanty), shanty.notes
    chance, rhythm = Random(bytes(notes)), styles.forms[shanty.form]
    strangeness = 1 - shanty.familiarity / 100
    mistakes = round(_MOST_WRONG * (1 - shanty.rank / 100 + strangeness) / 2)
    wrong = chance.sample(range(1, len(notes) - _CADENCE), _MOST_WRONG)[:mistakes]
    now = 0.0
    for place, note in enumerate(notes):
        beat, last = place % len(rhythm), place == len(notes) - 1
        seconds = _LAST_NOTE if last else rhythm[beat] * (_SLOWING if place >= len(notes) - _CADENCE else 1)
        at = now + strangeness * chance.uniform(0, _LATEST)
        astray = strangeness * chance.uniform(-_FLATTEST, _FLATTEST) + (place in wrong)
        yield Tone(at, voice, _semitones(note) + astray, seconds, 0.75 if beat else 1)
        if shanty.rank >= _BASS_FROM and (last or not beat):
            yield Tone(now, score().voices["bass"], _BASS_UNDER[note % len(_MAJOR)] - 12, _LAST_NOTE, 0.7)
        if shanty.rank >= _SECOND_PART_FROM and place >= len(notes) // 2:
            yield Tone(at, voice, _semitones(note - (5 if last else 2)), seconds, 0.4)
        now += seconds
    if shanty.kind in styles.drones:
        yield Tone(0, score().voices["drone"], -12, now, 0.3)


def _instrument(shanty: Shanty) -> Voice:
    voice, brightness = score().voices[shanty.kind], score().shanties.makes[shanty.make]
    partials = tuple((ratio, strength * ratio**brightness) for ratio, strength in voice.partials)
    return replace(voice, partials=partials)


def _semitones(note: int) -> int:
    octave, degree = divmod(note, len(_MAJOR))
    return 12 * octave + _MAJOR[degree]
