from game.engine import views
from tests.ui.anglers import veteran, with_coins
from tests.ui.harness import playing


async def test_the_shop_opens_on_the_next_goal_and_one_key_buys_it():
    game = with_coins(15)
    async with playing(game, "shop") as player:
        assert "level 1 → 2" in player.text
        await player.press("enter")
    assert (game.state.angler.lure_level, game.state.angler.coins) == (2, 0)


async def test_when_one_rack_is_out_of_reach_the_cursor_moves_to_a_goal_that_is_not():
    game = with_coins(15 + 20)
    async with playing(game, "shop") as player:
        await player.press("enter", "enter")
    assert (game.state.angler.lure_level, game.state.angler.rod_level) == (2, 2)


async def test_a_locked_rod_says_what_locks_it_and_is_not_sold():
    game = with_coins(400)
    async with playing(game, "shop") as player:
        await player.press("home", "down", "enter")
        assert "First bring Grandfather's rod to level 4." in player.lines[-2]
    assert game.state.angler.coins == 400


async def test_the_shop_opens_on_the_second_water_once_in_reach_and_the_next_key_sets_sail():
    game = with_coins(500)
    async with playing(game, "shop") as player:
        assert "outweigh your" in player.text
        await player.press("enter", "enter")
        assert type(player.screen).__name__ != "ShopScreen"
    assert views.lapse(game).to.id == "lakes"


async def test_a_fitting_is_bought_and_taken_off_by_mouse_alone():
    game = veteran()
    async with playing(game, "shop") as player:
        for words in ("Boat", "Oak strakes", "Buy for"):
            await player.click(words)
        assert game.state.boat.fitted == ["oak-strakes"]
        await player.click("Take it off")
    assert (game.state.boat.fittings, game.state.boat.fitted) == (["oak-strakes"], [])
