"""The calendar of lent runs: which code is current, when it turns, and how many were played in a row."""

from collections.abc import Callable, Collection
from datetime import UTC, date, datetime, time, timedelta
from itertools import count

from game.script.challenge.contest import Contest

_DAY = timedelta(days=1)


def now() -> datetime:
    return datetime.now().astimezone()


def current(expedition: bool) -> Contest:
    """Give today's challenge or this week's expedition, by the date in UTC."""
    return Contest.of_the_day(_utc_today(), expedition)


def next_turn(expedition: bool) -> str:
    """Give the local date and time at which the current code gives way to the next."""
    day = _first_day(_utc_today(), expedition) + _period(expedition)
    return f"{datetime.combine(day, time(), UTC).astimezone(now().tzinfo):%Y-%m-%d %H:%M}"


def streak(played: Collection[tuple[str, date | None]], expedition: bool) -> int:
    """Count the days, or the weeks, in a row that were played. The present one can wait.

    `played` has each result's code, and its local date if that is known. Codes turn in the middle of most
    players' day, so someone who plays daily may miss one: the longer count, by codes or by dates, stands.
    """
    codes = {code for code, _ in played}
    dated = {(code, day and _first_day(day, expedition)) for code, day in played}
    period = _period(expedition)

    def code_on(day: date) -> str:
        return Contest.of_the_day(day, expedition).code

    def has_date(day: date) -> bool:
        nearby = (day - _DAY, day, day + period)
        return (code_on(day), None) in dated or any((code_on(one), day) in dated for one in nearby)

    def in_a_row(has: Callable[[date], bool], today: date) -> int:
        last = _first_day(today, expedition)
        last -= period * (not has(last))
        return next(back for back in count() if not has(last - back * period))

    return max(in_a_row(lambda day: code_on(day) in codes, _utc_today()), in_a_row(has_date, now().date()))


def _utc_today() -> date:
    return now().astimezone(UTC).date()


def _period(expedition: bool) -> timedelta:
    return _DAY * (7 if expedition else 1)


def _first_day(day: date, expedition: bool) -> date:
    return day - _DAY * day.weekday() if expedition else day
