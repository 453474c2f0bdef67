"""Carry out orders on a mixer. Its chance is its own, and no part of the game's."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from game.sound.mixer import QUICK_FADE, Mixer, Track, panned
from game.sound.orders import Hush, Order, Play, Shanty, Surround, Volume
from game.sound.score import score
from game.sound.shanties import perform
from game.sound.synthesis import RATE, cue_samples, render

_BED_FADE, _LOOP_FADE = 1.5, 0.08  # seconds
_COUNT_IN = 0.7  # seconds
_WIDE = 0.7  # how far to a side the ambience reaches


class Band:
    def __init__(
        self, mixer: Mixer, chance: Random, in_background: Callable[[Callable[[], None]], object]
    ) -> None:
        """`in_background` is given the long renderings, which must not hold up a cue."""
        self._mixer, self._chance, self._in_background = mixer, chance, in_background
        self._last_takes: dict[str, int] = {}
        self._held: dict[Play | str, list[Track]] = {}  # loops, and beds by their names
        self._calls: dict[str, float] = {}
        self._song = Track((), 0)

    def obey(self, order: Order) -> None:
        match order:
            case Play():
                self._play(order)
            case Surround():
                self._surround(order)
            case Shanty():
                self._song.fade_out()
                self._play(Play("count-in"))
                self._song = Track((), panned(0))
                self._in_background(partial(self._sing, order, self._song, self._mixer.frames))
            case Volume(percent):
                self._mixer.volume = (percent / 100) ** 2  # equal steps of it then sound about equal
            case Hush():
                self._surround(Surround())
                for track in (*self._mixer.tracks, self._song):
                    track.fade_out()

    def let_pass(self, seconds: float) -> None:
        """Give each bird, frog and thunderclap its chance."""
        for name, usual_gap in self._calls.items():
            if self._chance.random() < seconds / usual_gap:
                self._play(Play(name, side=self._chance.uniform(-_WIDE, _WIDE)))

    def _play(self, play: Play) -> None:
        """Play a cue, in another take than last time, and not quite as loud or as soft."""
        takes = range(len(score().cues[play.cue].takes))
        fresh = [take for take in takes if take != self._last_takes.get(play.cue)]
        take = self._last_takes[play.cue] = self._chance.choice(fresh or takes)
        gain = panned(play.side, self._chance.uniform(0.85, 1))
        self._mixer.add(Track(cue_samples(play.cue, take, play.step), gain, -round(play.delay * RATE)))

    def _surround(self, order: Surround) -> None:
        layers = [score().ambience[name] for name in order.ambience if name in score().ambience]
        self._calls = {name: gap for layer in layers for name, gap in layer.calls.items()}
        wanted: set[Play | str] = {*order.loops, *(bed for layer in layers for bed in layer.beds)}
        for gone in self._held.keys() - wanted:
            for track in self._held.pop(gone):
                track.fade_out(_LOOP_FADE if isinstance(gone, Play) else _BED_FADE)
        for new in wanted - self._held.keys():
            if isinstance(new, Play):
                self._held[new] = [_loop(new.side, QUICK_FADE)]
                self._start(self._held[new], new)
            else:
                self._held[new] = [_loop(side, _BED_FADE) for side in (-_WIDE, _WIDE)]
                self._in_background(partial(self._start, self._held[new], Play(new)))

    def _start(self, tracks: Sequence[Track], play: Play) -> None:
        """Start each track at another place in the loop, so that a bed is heard all around."""
        samples = cue_samples(play.cue, 0, play.step)
        for number, track in enumerate(tracks):
            track.samples, track.at = samples, number * len(samples) // len(tracks)
            self._mixer.add(track)

    def _sing(self, shanty: Shanty, track: Track, counted_in_at: int) -> None:
        track.samples = render(perform(shanty))
        track.at = min(0, self._mixer.frames - counted_in_at - round(_COUNT_IN * RATE))
        self._mixer.add(track)


def _loop(side: float, fade_in: float) -> Track:
    return Track((), panned(side), loops=True, level=0, fading=1 / fade_in)
