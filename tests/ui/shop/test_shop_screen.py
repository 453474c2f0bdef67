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


async def test_one_key_climbs_to_the_next_lure_and_its_price_is_the_one_shown():
    game = with_coins(240)
    async with playing(game, "shop") as player:
        assert {"Worm", "235"} <= set(next(line for line in player.lines if "►" in line).split())
        await player.press("enter")
    assert (game.state.angler.lure, game.state.angler.coins) == ("worm", 5)


async def test_what_a_newcomer_cannot_use_soon_is_behind_the_key_for_details():
    later = ("Carbon rod", "Spinner", "The Swamp", "Boat", "Bite speed")
    async with playing(with_coins(0), "shop", size=(120, 50)) as player:
        assert all(soon in player.text for soon in ("Fibreglass rod", "Worm", "The Lakes"))
        assert not any(words in player.text for words in later)
        await player.press("=")
        assert all(words in player.text for words in later)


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
        for words in ("numbers", "Boat", "Oak strakes", "Buy for"):
            await player.click(words)
        assert game.state.boat.fitted == ["oak-strakes"]
        await player.click("Take it off")
    assert (game.state.boat.fittings, game.state.boat.fitted) == (["oak-strakes"], [])
