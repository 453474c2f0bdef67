"""Checks: the odds and the stakes before the roll, and the dice after it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from game.engine import effects
from game.engine.events import Change, Trial, Tried
from game.pages.facts import Fact, Picture
from game.pages.words import Ink, Toned, Words, joined, quiet, toned
from game.phrase import N_, Phrase
from game.text.amounts import percent
from game.text.effects import trial as trial_text
from game.text.language import say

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
    """The skill, the dice and the need, with the odds in their colour."""
    before, _, after = trial_text(check).rpartition(percent(check.chance))
    return toned(before), odds(check.chance), toned(after)


def changes(listed: Iterable[Change]) -> Words:
    told = (toned(say(effects.describe(one)), "good" if effects.is_welcome(one) else "bad") for one in listed)
    return joined(told, quiet(", "))


def verdict(tried: Tried) -> Words:
    bonus = f" {tried.trial.bonus:+}" if tried.trial.bonus else ""
    phrase = Phrase(
        N_("Passed! {skill}: {sum}, need {need}")
        if tried.passed
        else N_("Failed! {skill}: {sum}, need {need}"),
        skill=tried.trial.ability,
        sum=f"{'+'.join(map(str, tried.faces))}{bonus} = {tried.total}",
        need=tried.trial.need,
    )
    return Toned(phrase, "good" if tried.passed else "bad", bold=True)


def throw(tried: Tried, *results: Fact) -> Dice:
    """The dice, beside the verdict and what came of it."""
    return Dice(tried.faces, (verdict(tried), *results))
