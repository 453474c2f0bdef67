"""Checks: the odds and the stakes before the roll, and the dice after it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from game.engine import effects
from game.engine.events import Change, Trial, Tried
from game.pages.facts import Fact, Picture
from game.pages.words import Ink, Toned, Words, joined, quiet, toned
from game.text.amounts import percent
from game.text.effects import trial as trial_text
from game.text.language import say
from game.text.narration.voyage import verdict

_SAFE, _RISKY = Fraction(4, 5), Fraction(1, 2)


@dataclass(frozen=True, slots=True)
class Dice(Picture):
    """The dice as they fell. The line mode has the roll from the narration."""

    faces: Sequence[int]
    beside: Sequence[Fact] = ()


def odds(chance: Fraction) -> Toned:
    ink: Ink = "good" if chance >= _SAFE else "great" if chance >= _RISKY else "bad"
    return Toned(percent(chance), ink, bold=True)


def trial(check: Trial) -> Words:
    """Word the skill, the dice and the need, with the odds in their colour."""
    before, _, after = trial_text(check).rpartition(percent(check.chance))
    return toned(before), odds(check.chance), toned(after)


def changes(listed: Iterable[Change]) -> Words:
    told = (toned(say(effects.describe(one)), "good" if effects.is_welcome(one) else "bad") for one in listed)
    return joined(told, quiet(", "))


def throw(tried: Tried, *results: Fact) -> Dice:
    """Set the dice beside the verdict and what came of it."""
    return Dice(
        tried.faces,
        (
            Toned(verdict(tried), "good" if tried.passed else "great" if tried.nearly else "bad", bold=True),
            *results,
        ),
    )
