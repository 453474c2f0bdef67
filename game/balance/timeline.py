"""What is new in a career, minute by minute, and the longest wait for it."""

from collections.abc import Sequence
from itertools import pairwise

from game.balance.careers import CareerLog
from game.text.language import say
from game.text.narration import narrate


def timeline_lines(logs: Sequence[CareerLog]) -> list[str]:
    remarks = [(minutes, narrate(event)) for minutes, event in logs[0].novelties]
    gaps = sorted(_longest_gap(log) for log in logs)
    return [
        "",
        *(f"{minutes:6.1f}  {say(remark.phrase)}" for minutes, remark in remarks if remark),
        "",
        say(
            "The longest wait for something new: {median} min in the median career, {worst} in the worst.",
            median=f"{gaps[len(gaps) // 2]:.1f}",
            worst=f"{gaps[-1]:.1f}",
        ),
    ]


def _longest_gap(log: CareerLog) -> float:
    return max((end - start for start, end in pairwise([0.0, *(at for at, _ in log.novelties)])), default=0.0)
