"""Rolls a second beside the d20 package, and the time that odds take: python benchmarks/dice.py

Both libraries cache what they parse. "Parsed each time" bypasses both caches, and "cached" uses both.
"""

import contextlib
import random
import time
from collections.abc import Callable

import d20

from game.dice import DiceError, Expression, parse

ROUNDS, SECONDS = 5, 0.1


def rates(*contenders: Callable[[], object]) -> list[float]:
    """Each contender's best round. They take turns, so that a busy machine slows them alike."""
    best = [0.0] * len(contenders)
    for _ in range(ROUNDS):
        for place, roll in enumerate(contenders):
            rolls, start = 0, time.process_time()
            while (spent := time.process_time() - start) < SECONDS:
                for _ in range(100):
                    roll()
                rolls += 100
            best[place] = max(best[place], rolls / spent)
    return best


def race(text: str) -> None:
    stream, roller = random.Random(1), d20.Roller()
    ours, theirs = parse(text), roller.parse(text)
    once, their_once, each, their_each, cached, their_cached = rates(
        lambda: ours.roll(stream).total,
        lambda: roller.roll(theirs).total,
        lambda: Expression(text).roll(stream).total,
        lambda: roller.roll(d20.diceast.parser.parse(text, start="expr")).total,
        lambda: parse(text).roll(stream).total,
        lambda: roller.roll(text).total,
    )
    for label, mine, other in (
        ("parsed once", once, their_once),
        ("parsed each time", each, their_each),
        ("cached", cached, their_cached),
    ):
        print(f"{text:8}{label:24}{mine:>10,.0f}{other:>10,.0f}{mine / other:>7.1f}x")


def time_odds(text: str) -> None:
    answer, start = "refused", time.perf_counter()
    with contextlib.suppress(DiceError):
        answer = f"deviation {parse(text).odds().deviation:.3f}"
    print(f"{text:12}{time.perf_counter() - start:6.2f} s  {answer}")


if __name__ == "__main__":
    print(f"{'Rolls a second':32}{'ours':>10}{'d20':>10}")
    for text in ("3d6+2", "4d6kh3"):
        race(text)
    print("\nOdds (the first includes importing icepool)")
    for text in ("100d6", "20d20kh10", "50d6!", "1000d6", "d1000000"):
        time_odds(text)
