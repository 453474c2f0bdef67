"""N days of quests on each water, from real careers: how long the three take, and what they pay."""

from datetime import timedelta
from statistics import median

from benchmarks.support.careers import starts_by_water
from benchmarks.support.report import heading, row
from benchmarks.support.trips import STEADY, Trip, coins_a_minute, fish_the_landing
from game.balance.careers import FIRST_DAY, MINUTE
from game.balance.workers import run_all
from game.bots import perform, play
from game.engine import commands, events

COUNT = 40
_LONGEST = 90 * MINUTE


def run(seeds: range) -> None:
    starts = starts_by_water(seeds)
    days = [
        run_all(_do_quests, [Trip(one, STEADY, seed) for one, seed in zip(saves, seeds, strict=True)])
        for saves in starts.values()
    ]
    heading("The steady bot's medians", starts)
    row("minutes taken", [median(taken for taken, _ in one) for one in days], least=5, most=10)
    row("pay, in minutes of income", [median(pay for _, pay in one) for one in days], least=5, most=10)


def _do_quests(trip: Trip) -> tuple[float, float]:
    """Return the minutes that a new day's quests take, and their pay in minutes of fishing."""
    game = trip.start.game(trip.seed)
    game.do(commands.SetDate(FIRST_DAY + timedelta(days=1)))
    began, paid = game.state.clock.played, game.state.ledger.get("quests", 0)
    for event in perform(game, play(game, trip.profile, _LONGEST, "fish")):
        if isinstance(event, events.AllQuestsDone):
            break
    pay = game.state.ledger.get("quests", 0) - paid
    return (game.state.clock.played - began) / MINUTE, pay / coins_a_minute([fish_the_landing(trip)])
