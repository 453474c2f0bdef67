from msgspec.structs import replace

from game.dice import parse
from game.engine.voyage import trials
from tests.support import lie_at, new_game


def test_a_check_shows_only_the_dice_that_stand():
    game = new_game()
    lie_at(game)
    trial = replace(trials.trial(game.world, "piloting", 10, 0), dice=parse("3d6r<6kh2"))
    assert trials.attempt(game.world, trial).faces == (6, 6)
