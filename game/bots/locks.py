"""How a bot begins an expedition, and when it runs for the lair, and what it buys at a lock."""

from game.bots import picking
from game.bots.profiles import Profile
from game.bots.reaction_noise import noise
from game.engine import commands, views
from game.engine.commands import Command
from game.engine.game import Game

_COVERED = 140  # % of the last toll, with which the way to the lock is safe enough
_WORTH_BUYING = 0.03  # of the catch
_WEARY = 400  # fatigue, of 1,000
_DROWSY = 28  # hours awake


def set_out(game: Game) -> Command:
    """Set out at the highest tide that is open."""
    return commands.BeginExpedition(views.outset(game).highest_tide)


def should_run_for_the_lair(chart: views.ChartView) -> bool:
    """Decide to skip stops on the last leg, where the purse can buy nothing more."""
    toll = chart.toll
    if not toll or not toll.must_land or chart.run_for_lair.refusal:
        return False
    return 100 * toll.takings >= _COVERED * toll.toll


def at_a_lock(game: Game, profile: Profile, run: views.ExpeditionView, lock: views.LockView) -> Command:
    """Buy what adds most for its price, until nothing is worth buying."""
    gain = picking.appraiser(game, profile)
    fancy = noise(game.state.chance.seed, views.moment(game).played)

    def adds(ware: views.LockWareView) -> float:
        if ware.card and profile.picks == "random":
            return 0.1 + (fancy + lock.wares.index(ware)) % 3 / 10
        if ware.card:
            return gain(ware.card.boon, None) - 1 if profile.picks != "none" else 0
        if ware.kind == "tackle":
            ahead = run.legs[run.next.leg - 1 :][:2]
            return sum(0.25 * (not leg.quarry_held) + leg.too_heavy / 50 for leg in ahead)
        if ware.kind == "repairs":
            return lock.sprung**2 / 60
        if ware.kind == "sleep":
            rest = views.rest(game)
            return 0.2 if rest.fatigue >= _WEARY or rest.awake >= _DROWSY else 0
        return 0.08

    wanted = [(adds(ware), ware.offer) for ware in lock.wares if not ware.offer.refusal]
    worthwhile = [
        (added / offer.price**0.5, offer.command) for added, offer in wanted if added > _WORTH_BUYING
    ]
    return max(worthwhile, key=lambda one: one[0])[1] if worthwhile else lock.onward.command
