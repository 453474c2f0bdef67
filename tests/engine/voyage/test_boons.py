from game.engine import commands, events, views
from tests.support import CATALOG, fight_out, hook, lie_at, new_game, only, row_to, settle


def blessed(*boons, seed=1):
    game = new_game(seed, water="lakes", rod="fibreglass")
    lie_at(game).boons = list(boons)
    settle(game)
    return game


def test_a_curse_can_forbid_sleep_and_ends_with_the_voyage():
    game = blessed("wide-awake")
    row_to(game, "camp")
    assert str(game.refusal(commands.Sleep())) == "Something will not let you sleep."
    game.do(commands.Ashore())
    assert game.refusal(commands.Sleep()) is None


def test_a_fitting_works_only_while_it_is_fitted():
    def hull(fitted):
        game = new_game(coins=10**4)
        game.do(commands.Buy("oak-strakes"))
        if not fitted:
            game.do(commands.Fit("oak-strakes", on=False))
        lie_at(game)
        return views.chart(game).hull[1]

    assert hull(fitted=False) == CATALOG.rules.voyage.hull < hull(fitted=True)


def test_the_whole_pantheon_at_once_still_makes_a_voyage():
    game = blessed(*CATALOG.boons)
    row_to(game, "ground")
    hook(game, "pike", 2000)
    assert only(events.Landed, fight_out(game))
    assert only(events.VoyageEnded, game.do(commands.TurnHome()))
