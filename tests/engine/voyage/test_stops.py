import pytest

from game.engine import commands, events, views
from game.engine.voyage.stops import STOPS
from tests.support import new_game, only, row_to


@pytest.mark.parametrize("look", ["name", "text", "glyph", "colour"])
def test_each_kind_of_stop_can_be_told_from_the_others(look):
    assert len({getattr(stop, look) for stop in STOPS.values()}) == len(STOPS)


@pytest.mark.parametrize("kind", STOPS)
def test_every_kind_of_stop_has_something_to_do(kind):
    game = new_game()
    assert only(events.Arrived, row_to(game, kind)) == [events.Arrived(kind, 1)]
    chart = views.chart(game)
    assert chart.fish_here or chart.choices or views.pick(game)
    assert (game.refusal(commands.Sleep()) is None) == STOPS[kind].allows_sleep
