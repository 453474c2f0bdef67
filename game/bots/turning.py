"""When a bot turns for home."""

from fractions import Fraction

from game.bots.profiles import Profile
from game.engine import views
from game.engine.game import Game

_GROWTH = Fraction(2)  # a row to come pays this much more than the rows behind, since the build has grown
_TIME = Fraction(8, 7)  # ...and its minutes would earn this much on another voyage
_LAIR = 2  # rows' worth
_A_PAGE = 20  # rows' worth: a page of the logbook is kept even after a wreck
_SAFE_HULL = 3  # planks that it keeps for whatever the next stop does


def had_enough(game: Game, profile: Profile, chart: views.ChartView) -> bool:
    """Say whether turning here is worth more than turning at any row further on."""
    if not chart.row or profile.voyages == "reckless" or chart.home.refusal:
        return False
    last_row = chart.rows if chart.quarry_held else chart.rows - 1
    if chart.row >= last_row:
        return True
    page_to_win = chart.quarry_held and any(
        species is chart.quarry and not page for species, page in views.logbook(game)
    )
    if chart.hull[0] < _SAFE_HULL:
        return True
    if page_to_win and chart.quarry is game.catalog.last_fish:
        return False
    assert chart.turning_next
    if not chart.hold or chart.turning_next.kept >= chart.turning.kept:
        return False
    here = chart.row * chart.turning.kept
    return all(_worth_at(game, chart, row, page_to_win) < here for row in range(last_row, chart.row, -1))


def _worth_at(game: Game, chart: views.ChartView, row: int, page_to_win: bool) -> Fraction:
    """Value turning for home at a row, in rows' worth of what has been caught so far."""
    at_the_lair = row == chart.rows
    worth = chart.row + _GROWTH * (row - chart.row) + _LAIR * at_the_lair
    page = _A_PAGE * (at_the_lair and page_to_win and not chart.ironman)
    return worth * views.turning_at(game, row, chart.night).kept + page - _TIME * (row - chart.row)
