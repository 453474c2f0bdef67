import pytest

from game.bots import BOTS, leanings, picking
from game.engine import commands, views
from tests.support import lie_at, new_game, settle


@pytest.mark.parametrize("bot", ["steady", "expert"])
def test_bots_pick_what_feeds_their_build(bot):
    game = new_game(water="lakes")
    voyage = lie_at(game)
    voyage.boons, voyage.visit.offered = (
        ["red-line", "breaking-strain"],
        ["long-legs", "first-bite", "sawpit"],
    )
    settle(game)
    assert picking.answer(game, BOTS[bot], views.pick(game)) == commands.Choose(2)


def test_bots_play_as_their_boons_ask():
    game = new_game()
    voyage = lie_at(game)
    assert (leanings.may_twitch(game), leanings.leaning(game)) == (True, (0, 0))
    voyage.boons, voyage.build.stuffs = ["statue", "on-a-roll", "red-line"], {"flow": 10}
    assert not leanings.may_twitch(game)
    assert min(leanings.leaning(game)) > 0
