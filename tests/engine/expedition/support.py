"""Expeditions put at the place that a test is about."""

from game.engine import commands
from game.engine.state.expedition import TideRecord
from tests.support import CATALOG, lie_at, new_game, rig, stow

TOLLS = CATALOG.rules.expedition.tolls


def set_out(tide=0, charter=None, water="swamp", **angler):
    """A career on its first leg, with no hardships, in which every roll for a lock succeeds."""
    game = rig(new_game(water=water, **angler), passing=True)
    if tide:
        game.state.journal.tide_records = [TideRecord(tide=tide - 1)]
    game.state.journal.feats = list(CATALOG.feats) if charter else []
    game.do(commands.BeginExpedition(tide, charter))
    game.state.expedition.hardships = []
    return game


def at_the_lair(game, takings=0):
    """With the named fish landed."""
    voyage = game.state.voyage
    voyage.named_landed = True
    lie_at(game, row=voyage.stops[-1].row)
    stow(game, *([takings] if takings else []))


def run_for_the_lock(game, spare=0):
    """With a hold that sells for about this much over the toll."""
    at_the_lair(game, TOLLS[len(game.state.expedition.done)] + spare)
    return game.do(commands.TurnHome())


def moored(spare=50_000, **options):
    game = set_out(**options)
    run_for_the_lock(game, spare)
    return game


def won(spare=0, **options):
    """Back at the landing after three legs, with about this much in the purse of the last."""
    game = set_out(**options)
    for _ in range(2):
        run_for_the_lock(game)
        game.do(commands.Row())
    run_for_the_lock(game, spare)
    return game
