"""How a bot takes a voyage."""

from game.bots import angling, answering, crafting, favours, forks, locks, picking, turning
from game.bots.profiles import Profile
from game.engine import commands, views
from game.engine.commands import Command
from game.engine.game import Game


def embark(game: Game) -> Command:
    departure = [one for one in views.departures(game) if not one.offer.refusal][-1]
    # Once the ending is won it takes each new tide, but only on the last voyage, where they count.
    return commands.Embark(len(departure.tides) if departure.last else 0, departure.last)


def at_a_stop(game: Game, profile: Profile) -> Command | None:
    """Choose what to do at a stop. None to wait for a shadow."""
    cast = (profile.takes_requests and favours.cast(game)) or angling.cast(game, profile)
    if cast and not game.refusal(cast):
        return cast
    here = views.here(game)
    assert here
    if here.overfull:
        return commands.Release()
    if not here.bandage.refusal:
        return here.bandage.command
    if here.quarry_here and here.fish_here:
        return commands.Cast()
    shadows = len(views.water(game).shadows)
    if here.unfished or here.fish_here > shadows:
        return None if shadows < 2 else commands.Cast()
    if pick := views.pick(game):
        return picking.answer(game, profile, pick)
    chart = views.chart(game)
    assert chart
    if choice := answering.answer(chart):
        return choice
    if ware := crafting.use_kit(game, chart):
        return ware
    if profile.takes_requests and (
        favour := favours.call(game, chart) or favours.row_to_a_wanted_ground(game, chart)
    ):
        return favour
    if not chart.ways or turning.had_enough(game, profile, chart):
        return chart.home.command
    if locks.should_run_for_the_lair(chart):
        return chart.run_for_lair.command
    return forks.row_on(game, profile, chart)
