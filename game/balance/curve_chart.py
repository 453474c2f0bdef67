"""The pacing curve as a table and a chart."""

import math
from collections.abc import Sequence

from game.balance.curve import Milestone
from game.text.language import say

_NAMES = 18
_CHART = 58
_MARKS = (1, 2, 5, 10, 20, 60, 120, 240, 600)
_SHORTEST = 0.5  # minutes, at the chart's left edge


def curve_rows(curve: Sequence[Milestone], per_day: int | None, judged: bool) -> list[list[str]]:
    """Build the table. The targets are for the steady bot, so any other player is not `judged` by them."""
    rows = [["", say("p10"), say("median"), say("p90"), say("coins/min"), say("steady target")]]
    for milestone in curve:
        times = (milestone.spread.p10, milestone.spread.median, milestone.spread.p90)
        cells = ("-" if time is None else f"{time:.1f}" for time in times)
        day = f"  {say('day {day}', day=math.ceil(times[1] / per_day) or 1)}" if per_day and times[1] else ""
        rows.append(
            [
                ", ".join(milestone.goals),
                *cells,
                str(milestone.income or "-"),
                _verdict(milestone, judged) + day,
            ]
        )
    return rows


def _verdict(milestone: Milestone, judged: bool) -> str:
    if not milestone.target:
        return ""
    low, high = milestone.target.minutes
    verdict = say("met") if milestone.on_target else say("MISSED")
    return f"{low:g}-{high:g} {verdict if judged else ''}"


def chart_lines(curve: Sequence[Milestone]) -> list[str]:
    """Draw the chart. Its scale is logarithmic, so the first purchase and the last both show."""
    ends = [
        time
        for milestone in curve
        for time in (
            milestone.spread.p90,
            milestone.spread.median,
            milestone.target and milestone.target.minutes[1],
        )
    ]
    longest = 1.15 * max((time for time in ends if time and time > 1), default=1)

    def column(minutes: float) -> int:
        return round(
            (_CHART - 1) * math.log(max(minutes, _SHORTEST) / _SHORTEST) / math.log(longest / _SHORTEST)
        )

    lines = []
    for milestone in curve:
        cells = [" "] * _CHART
        if milestone.spread.p10 is not None:
            first, last = column(milestone.spread.p10), column(milestone.spread.p90 or longest)
            cells[first : last + 1] = "-" * (last + 1 - first)
        if milestone.target:
            low, high = map(column, milestone.target.minutes)
            cells[max(0, low - 1)], cells[min(_CHART - 1, high + 1)] = "[", "]"
        if milestone.spread.median is not None:
            cells[column(milestone.spread.median)] = "O"
        lines.append(f"{', '.join(milestone.goals):{_NAMES}}|{''.join(cells)}".rstrip())
    axis = ""
    for mark in (mark for mark in _MARKS if mark <= longest):
        axis = f"{axis:{column(mark)}}{mark} "
    legend = say("O median, --- 10th to 90th percentile, [ ] target")
    return [
        *lines,
        f"{'':{_NAMES}}+{'-' * _CHART}",
        f"{'':{_NAMES}} {axis}".rstrip(),
        f"{'':{_NAMES}} {legend}",
    ]
