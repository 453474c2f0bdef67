"""Which dice of a term count: keeps, drops, doubles and choices."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from game.dice.rolls import Choice, Chooser


class SelectionStep(NamedTuple):
    action: Literal["keep", "drop", "double"]
    # Highest, lowest, the roller's choice or the opponent's.
    which: Literal["h", "l", "c", "o"]
    amount: int
    text: str


class Selection:
    """Apply steps from left to right to the dice still in play. Keeps side by side take different dice."""

    def __init__(self, steps: Sequence[SelectionStep]) -> None:
        self.text = "".join(step.text for step in steps)
        # A choice is made from what the fixed keeps beside it leave.
        self._runs = [
            (action, sorted(run, key=lambda step: step.which in "co"))
            for action, run in groupby(steps, key=lambda step: step.action)
        ]

    def weights(self, values: Sequence[int], chooser: Chooser | None = None) -> list[int]:
        """Work out how many times each value counts."""
        in_play = sorted(range(len(values)), key=values.__getitem__)
        weights = [1] * len(values)
        for action, run in self._runs:
            taken: list[int] = []
            rest = in_play
            for step in run:
                some, rest = _take(step, rest, values, chooser)
                taken += some
            if action == "double":
                for index in taken:
                    weights[index] = 2
                continue
            in_play, out = (
                (rest, taken) if action == "drop" else (sorted(taken, key=values.__getitem__), rest)
            )
            for index in out:
                weights[index] = 0
        return weights


def _take(
    step: SelectionStep, ranked: list[int], values: Sequence[int], chooser: Chooser | None
) -> tuple[list[int], list[int]]:
    if chooser and step.which in "co" and 0 < step.amount < len(ranked):
        offered = sorted(ranked)
        answer = chooser(Choice(tuple(values[index] for index in offered), step.amount, step.which == "o"))
        chosen = {offered[place] for place in answer if 0 <= place < len(offered)}
        if not len(chosen) == len(answer) == step.amount:
            raise ValueError(f"a chooser must pick {step.amount} of {len(offered)} dice, not {answer!r}")
        return sorted(chosen), [index for index in ranked if index not in chosen]
    if step.which in "lo":
        return ranked[: step.amount], ranked[step.amount :]
    cut = len(ranked) - step.amount
    return ranked[cut:], ranked[:cut]
