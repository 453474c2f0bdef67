"""Many careers, summed up against the targets."""

import math
import statistics
from collections.abc import Sequence

from msgspec import Struct

from game.balance.careers import CareerLog
from game.balance.pacing import Target


class Spread(Struct, frozen=True):
    """Percentiles of the minutes of play; none where too few careers got there."""

    p10: float | None
    median: float | None
    p90: float | None


class Milestone(Struct, frozen=True):
    """One or two goals, and when the careers reached them."""

    goals: tuple[str, ...]
    spread: Spread
    income: int | None  # the median, in coins a minute, since the milestone before
    target: Target | None

    @property
    def on_target(self) -> bool:
        if not self.target or self.spread.median is None:
            return False
        low, high = self.target.minutes
        in_time = not self.target.nine_in_ten or (self.spread.p90 or math.inf) <= self.target.nine_in_ten
        return low <= self.spread.median <= high and in_time


def spread(logs: Sequence[CareerLog], goals: Sequence[str]) -> Spread:
    times = sorted(_reached(log, goals)[0] for log in logs)
    return Spread(*(_percentile(times, share) for share in (0.1, 0.5, 0.9)))


def milestones(logs: Sequence[CareerLog], route: Sequence[str], targets: Sequence[Target]) -> list[Milestone]:
    """Sum up the careers along a route. Goals that share a target make one milestone, at the later."""
    found: list[Milestone] = []
    before: list[str] = []
    for place, goal in enumerate(route):
        target = next((one for one in targets if goal in one.goals and set(one.goals) <= set(route)), None)
        if target and set(target.goals) & set(route[place + 1 :]):
            continue
        goals = target.goals if target else (goal,)
        found.append(Milestone(goals, spread(logs, goals), _income(logs, before, goals), target))
        before += goals
    return found


def _reached(log: CareerLog, goals: Sequence[str]) -> tuple[float, int]:
    """Return the minutes and the income at the last of these goals."""
    if any(goal not in log.goals for goal in goals):
        return math.inf, 0
    return max(((log.goals[goal].minutes, log.goals[goal].income) for goal in goals), default=(0.0, 0))


def _income(logs: Sequence[CareerLog], before: Sequence[str], goals: Sequence[str]) -> int | None:
    spans = [(_reached(log, before), _reached(log, goals)) for log in logs]
    rates = [
        (end[1] - start[1]) / (end[0] - start[0]) for start, end in spans if start[0] < end[0] < math.inf
    ]
    return round(statistics.median(rates)) if rates else None


def _percentile(ordered: Sequence[float], share: float) -> float | None:
    place = share * (len(ordered) - 1)
    low, high = ordered[math.floor(place)], ordered[math.ceil(place)]
    return None if high == math.inf else round(low + (high - low) * (place % 1), 2)
