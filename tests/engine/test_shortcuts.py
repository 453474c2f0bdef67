"""What the engine skips or keeps for the sake of speed makes no difference to play."""

from game.bots import play
from game.content import load_catalog
from game.engine import commands, listeners
from game.engine.angler.creation import Design, new_career
from game.engine.game import Game
from game.engine.influences import Influences
from game.engine.modifiers import Modifiers

_TICKS = 8 * 60 * 20


def _afloat():
    game = Game(load_catalog(), new_career(load_catalog(), 3, Design("Bot")))
    game.do(commands.Embark())
    return game


def _history(game):
    return [event for step in play(game, "steady", _TICKS, "voyage") for event in game.take(step)]


def test_play_is_the_same_when_every_event_goes_to_every_listener(monkeypatch):
    quick, thorough = _afloat(), _afloat()
    happened = _history(quick)
    for kind in list(listeners.FEW_LISTENERS):
        monkeypatch.setitem(listeners.FEW_LISTENERS, kind, listeners.LISTENERS)
    assert _history(thorough) == happened
    assert thorough.digest == quick.digest


def test_the_kept_influences_and_stats_are_those_worked_out_afresh():
    game = _afloat()
    for step in play(game, "steady", _TICKS, "voyage"):
        if game.take(step):
            afresh = Influences(game.catalog, game.state)
            assert game.world.influences.sources == afresh.sources
            game.world.refresh()
            assert game.world.stats == Modifiers(game.catalog).totals(game.state, afresh)
