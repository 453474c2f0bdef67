"""What a bot would give for an effect, in % of its usual fish, judging only by what a player can see."""

from collections.abc import Callable
from fractions import Fraction

from game.engine import views
from game.engine.catalog import Condition
from game.engine.events import Change

_LOW_STORES = 2
_HALF_A_VOYAGE = 480  # minutes
_SUNK = -5000

Judge = Callable[[views.ChartView, Change, int], Fraction | int]  # the last is the price of its usual fish


def usual_fish(chart: views.ChartView) -> int:
    """Price the unit in which a bot thinks: the average fish of its hold."""
    return max(chart.typical, sum(fish.price for fish in chart.hold) // max(1, len(chart.hold)))


def worth_of(chart: views.ChartView, changes: tuple[Change, ...]) -> Fraction:
    typical = usual_fish(chart)
    return Fraction(sum(JUDGES[change.effect](chart, change, typical) for change in changes))


def _mean(change: Change) -> Fraction:
    return Fraction(change.low + change.high, 2)


def _each(worth: Fraction | int) -> Judge:
    return lambda chart, change, typical: _mean(change) * worth


def _flat(worth: int) -> Judge:
    return lambda chart, change, typical: worth


def _in_fish(held: tuple[views.HeldView, ...], typical: int) -> Fraction:
    return Fraction(100 * sum(fish.price for fish in held), typical)


def _coins(chart: views.ChartView, change: Change, typical: int) -> Fraction:
    return 100 * _mean(change) / typical


def _hull(chart: views.ChartView, change: Change, typical: int) -> Fraction | int:
    planks, size = chart.hull
    return _SUNK if planks + change.low <= 0 else 90 * min(_mean(change), Fraction(size - planks))


def _stores(chart: views.ChartView, change: Change, typical: int) -> Fraction:
    return _mean(change) * (5 if _mean(change) > 0 and chart.stores > _LOW_STORES else 25)


def _fish(chart: views.ChartView, change: Change, typical: int) -> Fraction:
    return -_in_fish(chart.hold[: -change.low], typical) if change.low < 0 else 50 * _mean(change)


def _boon(chart: views.ChartView, change: Change, typical: int) -> int:
    return 400 if chart.toll else 50 * (chart.rows - chart.row + 2)


def _condition(chart: views.ChartView, change: Change, typical: int) -> Fraction:
    """Give the share of skill that it takes, by the minute."""
    assert isinstance(change.entry, Condition)
    minutes = min(change.entry.minutes or _HALF_A_VOYAGE, _HALF_A_VOYAGE)
    return -20 - (1 - Fraction(*change.entry.leaves)) * minutes


# A test fails if an effect is missing here.
JUDGES: dict[str, Judge] = {
    **dict.fromkeys(("minutes", "swim", "fatigue"), _each(Fraction(-1, 4))),
    **dict.fromkeys(("breath", "cure", "flag", "unflag"), _flat(0)),
    **dict.fromkeys(("fish-stamina", "pips", "grow"), _flat(0)),
    **dict.fromkeys(("bandages", "reveal"), _each(15)),
    "prize": _coins,
    "nerve": _each(1),
    "spirits": _each(2),
    "twin": _each(2),
    "rarer": _each(60),
    "mend": _each(150),
    "overland": _each(40),
    "bearings": _each(120),
    "rumour": _each(20),
    "gild": _flat(100),
    "material": _flat(50),
    "admit": _flat(80),
    "hull": _hull,
    "stores": _stores,
    "fish": _fish,
    "stock": _each(80),
    "condition": _condition,
    "hold-price": lambda chart, change, typical: _mean(change) * _in_fish(chart.hold, typical) / 100,
    "best-fish": lambda chart, change, typical: -_in_fish(chart.hold[change.low :], typical),
    "sleep": lambda chart, *_: 200 if chart.night and chart.stores > _LOW_STORES else -1,
    "cook": lambda chart, *_: 100 if chart.stores <= _LOW_STORES else -1,
    **dict.fromkeys(("boon", "level"), _boon),
}
