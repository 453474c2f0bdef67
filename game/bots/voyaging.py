"""How a bot takes a voyage."""

from fractions import Fraction

from game.bots import angling, answering, crafting, favours, forks, picking
from game.bots.profiles import Profile
from game.engine import commands, views
from game.engine.commands import Command
from game.engine.game import Game

# The odds of getting home that a sensible voyager keeps: as a rule, and with a page of the logbook to win.
_SAFE_ODDS = Fraction(4, 5)
_ODDS_FOR_A_PAGE = Fraction(1, 2)
_SAFE_HULL = 3


def embark(game: Game) -> Command:
    departure = [one for one in views.departures(game) if not one.offer.refusal][-1]
    # Once the ending is won it takes each new tide, but only on the last voyage, where they count.
    return commands.Embark(len(departure.tides) if departure.last else 0, departure.last)


def at_a_stop(game: Game, profile: Profile) -> Command | None:
    """None to wait for a shadow."""
    cast = (profile.takes_requests and favours.cast(game)) or angling.cast(game, profile)
    if cast and not game.refusal(cast):
        return cast
    chart = views.chart(game)
    assert chart
    if chart.overfull:
        return commands.Release()
    if not chart.bandage.refusal:
        return chart.bandage.command
    if chart.here == "lair" and chart.fish_here and chart.quarry_held:
        return commands.Cast()
    if chart.unfished or chart.fish_here > len(views.water(game).shadows):
        return None if len(views.water(game).shadows) < 2 else commands.Cast()
    if pick := views.pick(game):
        return picking.answer(game, profile, chart, pick)
    if choice := answering.answer(game, profile, chart):
        return choice
    if ware := crafting.use_kit(game, chart):
        return ware
    if profile.takes_requests and (
        favour := favours.call(game) or favours.row_to_a_wanted_ground(game, chart)
    ):
        return favour
    if not chart.ways or _had_enough(game, profile, chart):
        return chart.home.command
    return forks.row_on(game, profile, chart)


def _had_enough(game: Game, profile: Profile, chart: views.ChartView) -> bool:
    if not chart.row or profile.voyages == "reckless" or chart.home.refusal:
        return False
    if profile.voyages == "timid":
        return True
    assert chart.way_home_next
    if chart.row + 1 == chart.rows and not chart.quarry_held:
        return True
    page_to_win = chart.quarry_held and any(
        species is chart.quarry and not page for species, page in views.journal(game).pages
    )
    if page_to_win and chart.quarry is game.catalog.last_fish:
        return chart.hull[0] < _SAFE_HULL
    return chart.hull[0] <= _SAFE_HULL or chart.way_home_next.chance < (
        _ODDS_FOR_A_PAGE if page_to_win else _SAFE_ODDS
    )
