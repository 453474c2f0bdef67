"""What the engine skips or keeps for the sake of speed makes no difference to play."""

import pytest

from game.bots import play
from game.content import load_catalog
from game.engine import commands, events
from game.engine.core.influences import Influences
from game.engine.core.modifiers import Modifiers
from game.engine.creation import Design, new_career
from game.engine.game import Game

_TICKS = 8 * 60 * 20
_FIRST_STOPS = 90 * 20


def _stale_steps(ticks):
    """Count the steps of a voyage after which the kept stats are not those worked out afresh."""
    game = Game(load_catalog(), new_career(load_catalog(), 3, Design("Bot")))
    game.do(commands.Embark())
    stale = 0
    for step in play(game, "steady", ticks, "voyage"):
        if game.take(step):
            afresh = Influences(game.catalog, game.state)
            assert game.world.influences.sources == afresh.sources
            stale += game.world.stats != Modifiers(game.catalog).totals(game.state, afresh)
    return stale


def test_the_kept_influences_and_stats_are_those_worked_out_afresh():
    assert _stale_steps(_TICKS) == 0


def test_stats_go_stale_when_events_wrongly_say_that_they_move_none(monkeypatch):
    monkeypatch.setattr(events.Event, "moves_stats", False)
    assert _stale_steps(_FIRST_STOPS) > 0


@pytest.mark.parametrize(
    "kind", [one for one in vars(events).values() if getattr(one, "moves_stats", 1) is False]
)
def test_only_the_small_change_of_a_cast_or_a_fight_skips_the_sum(kind):
    assert kind.__module__ == events.LineCast.__module__
    assert kind not in (events.Hooked, events.Landed, events.Lost, events.PhaseBegan, events.LureTied)
