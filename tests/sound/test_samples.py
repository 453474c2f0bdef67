"""What the cues and the mixer sound like, measured on their samples."""

import cmath
import math
from array import array
from itertools import combinations, pairwise
from random import Random

import pytest

from game.sound.band import Band
from game.sound.mixer import Mixer, Track, panned
from game.sound.orders import Hush, Play, Shanty, Surround, Volume
from game.sound.score import score
from game.sound.shanties import perform
from game.sound.synthesis import RATE, cue_samples, loudness, render

CUES = score().cues
TELLS = [name for name in CUES if name.startswith("tell")]
TUNE = (2, 3, 5, 4, 2, 1, 3, 4, 6, 5, 5, 4, 2, 3, 5, 4, 2, 1, 0, 2, 3, 2, 1, 0)
MAJOR = (0, 2, 4, 5, 7, 9, 11, 12)


class Stage:
    def __init__(self, *orders):
        self.mixer = Mixer()
        self.band = Band(self.mixer, Random(1), lambda work: work())
        self.obey(*orders)

    def obey(self, *orders):
        for order in orders:
            self.band.obey(order)

    def ears(self, seconds):
        pcm = array("h", b"".join(self.mixer.take(RATE // 50) for _ in range(round(50 * seconds))))
        return pcm[::2], pcm[1::2]


def pitch(samples):
    """Find the strongest semitone, from middle C."""

    def strength(semitone):
        turn = -1j * math.tau * 261.63 * 2 ** (semitone / 12) / RATE
        parts = (range(at, at + 800, 3) for at in range(0, len(samples) - 800, 800))
        return sum(abs(sum(samples[at] * cmath.exp(turn * at) for at in part)) ** 2 for part in parts)

    return max(range(-14, 29), key=strength)


def rhythm(samples):
    """Give the loudness of each fortieth of the first second, as a vector of length 1."""
    levels = [math.hypot(*samples[at : at + RATE // 40]) for at in range(0, RATE, RATE // 40)]
    return [level / math.hypot(*levels) for level in levels]


def test_every_cue_is_as_loud_as_it_is_marked_and_has_no_click_at_its_ends():
    for name, cue in CUES.items():
        samples = cue_samples(name, len(cue.takes) - 1, 0)
        assert 20 * math.log10(loudness(samples) / 0.12) == pytest.approx(cue.decibels, abs=1.5), name
        assert max(map(abs, samples)) < 0.61, name
        if cue.loop:
            steepest = max(abs(one - other) for one, other in pairwise(samples[:RATE]))
            assert len(samples) == round(cue.loop * RATE), name
            assert abs(samples[0] - samples[-1]) <= steepest, name
        else:
            assert max(map(abs, (*samples[:2], *samples[-2:]))) < 0.01, name


def test_the_tells_are_evenly_loud_and_stand_clear_of_all_that_goes_on_behind_them():
    tells = [CUES[name].decibels for name in TELLS]
    behind = {name for layer in score().ambience.values() for name in (*layer.beds, *layer.calls)}
    behind |= {name for name, cue in CUES.items() if cue.loop}
    assert max(tells) - min(tells) <= 5
    assert max(CUES[name].decibels for name in behind) <= min(tells) - 6


def test_any_two_tells_differ_in_both_pitch_and_rhythm():
    samples = {name: cue_samples(name, 0, 0) for name in TELLS}
    heard = {name: (pitch(one), rhythm(one)) for name, one in samples.items()}
    for one, other in combinations(TELLS, 2):
        assert abs(heard[one][0] - heard[other][0]) >= 2, (one, other)
        assert math.dist(heard[one][1], heard[other][1]) > 0.3, (one, other)


def test_the_count_climbs_the_pentatonic_scale():
    assert [pitch(cue_samples("count", 0, step)) for step in range(7)] == [0, 2, 4, 7, 9, 12, 14]


def test_the_eight_loudest_cues_at_once_neither_clip_nor_click():
    loudest = sorted(CUES, key=lambda name: -CUES[name].decibels)[:8]
    left, _ = Stage(Volume(100), *(Play(name, side=-1) for name in loudest)).ears(5)
    assert 10_000 < max(map(abs, left)) < 31_000
    assert left[0] == left[-1] == 0


def test_a_run_comes_from_its_side():
    left, right = Stage(Play("tell-run", side=-0.8)).ears(0.5)
    assert loudness(left) > 5 * loudness(right) > 0


def test_a_common_cue_never_comes_in_the_same_take_twice_running():
    stage = Stage(*[Play("nibble")] * 30)
    assert all(one.samples != other.samples for one, other in pairwise(stage.mixer.tracks))


def test_the_mix_is_the_same_however_it_is_cut_into_blocks():
    def mixed(*blocks):
        mixer = Mixer()
        mixer.add(Track([0.1, 0.2, 0.3], panned(0), loops=True))
        mixer.add(Track([0.5] * 9, panned(1), at=-4))
        return b"".join(map(mixer.take, blocks))

    assert mixed(20) == mixed(1, 2, 0, 10, 7) != bytes(80)


def test_a_hush_fades_everything_out_within_a_twentieth_of_a_second():
    stage = Stage(Surround(("river",), (Play("line"),)), Play("tell-stillness"))
    assert loudness(stage.ears(0.3)[0]) > 500
    stage.obey(Hush())
    left, _ = stage.ears(0.2)
    assert any(left[:400])
    assert not any(left[RATE // 20 :])
    assert not stage.mixer.tracks


def test_the_volume_scales_down_to_silence():
    full, half, none = (loudness(Stage(Volume(one), Play("bite")).ears(0.2)[0]) for one in (100, 50, 0))
    assert (half / full, none) == (pytest.approx(0.25, abs=0.02), 0)


def test_creatures_call_now_and_then_and_only_where_they_live():
    stage = Stage(Surround(("swamp-night",)))
    stage.band.let_pass(1000)
    assert len(stage.mixer.tracks) == len(score().ambience["swamp-night"].calls)
    stage.obey(Surround(("clear",)))
    stage.band.let_pass(1000)
    assert len(stage.mixer.tracks) == len(score().ambience["swamp-night"].calls)


def shanty(rank=0, familiarity=0, kind="fiddle", make="of bog oak"):
    return Shanty(TUNE, "A Jig", kind, make, rank, familiarity)


def wrong_notes(rank, familiarity):
    melody = [tone for tone in perform(shanty(rank, familiarity)) if tone.strength > 0.7]
    return sum(abs(tone.semitones - MAJOR[note]) > 0.5 for tone, note in zip(melody, TUNE, strict=True))


def test_rank_and_familiarity_each_mend_wrong_notes_and_rank_adds_parts():
    assert wrong_notes(0, 0) > max(wrong_notes(100, 0), wrong_notes(0, 100))
    assert wrong_notes(100, 100) == 0
    alone, with_bass, in_parts = (len(list(perform(shanty(rank)))) for rank in (0, 30, 100))
    assert len(TUNE) == alone < with_bass < in_parts


def test_each_kind_and_make_of_instrument_has_a_sound_of_its_own(catalog):
    kinds, makes = catalog.words["instrument-kinds"], catalog.words["instrument-makes"]
    played = [*(shanty(kind=kind) for kind in kinds), *(shanty(kind="banjo", make=one) for one in makes[1:])]
    assert len({bytes(render([next(perform(one))])) for one in played}) == len(played)
    assert set(catalog.words["tune-forms"]) == set(score().shanties.forms)


def test_a_new_shanty_stops_the_last():
    stage = Stage(shanty())
    assert loudness(stage.ears(1.5)[0][RATE:]) > 500
    stage.obey(shanty(kind="drum"))
    stage.ears(1)
    assert len(stage.mixer.tracks) == 1
