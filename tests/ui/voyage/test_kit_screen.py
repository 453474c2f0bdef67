import pytest

from game.engine import commands
from game.engine.angler import body, conditions
from game.engine.state.fishing import Catch
from game.engine.state.harbour import WARE_KINDS, Ware
from game.ui.widgets import Menu
from game.ui.widgets.drawing import text_of
from tests.support import hook, lie_at, new_game, row_to, settle
from tests.ui.harness import playing


def kitted():
    game = new_game(water="lakes", rod="titanium", coins=500)
    game.state.bench.kit = {kind: Ware(grade=2, species="pike") for kind in WARE_KINDS}
    return game


async def test_the_kit_is_packed_on_setting_out_only_by_one_who_has_used_the_bench():
    game = new_game(coins=500)
    game.state.bench.creel = [Catch(species="roach", grams=300, price=20)]
    async with playing(game, "chart") as player:
        assert "Pack the kit" not in player.text
    game.do(commands.Sing())
    async with playing(game, "chart") as player:
        await player.click("Pack the kit")
        assert "to make: Fish pie" in player.text
        await player.press("enter")
        assert "► 1 Set out" in player.text
    assert game.state.bench.kit["dish"].species == "roach"


async def test_a_dish_is_eaten_from_the_chart_and_then_stands_by_the_gauges():
    lie_at(game := kitted())
    async with playing(game, "chart") as player:
        assert "Devilled fish" not in player.text
        await player.press("u", "2")
        assert "● Devilled fish" in player.text


async def test_a_shrine_asks_for_the_trophy():
    row_to(game := kitted(), "shrine")
    game.do(commands.Skip())
    async with playing(game, "chart") as player:
        assert "► 1 Leave your trophy" in player.text
        await player.press("enter")
    assert game.state.voyage.visit.offered


async def test_a_fork_warns_and_a_condition_is_shown_with_its_cure():
    game = new_game()
    lie_at(game).damage = 6
    body.tire(game.world, 780)
    settle(game)
    async with playing(game, "chart") as player:
        assert "! Tired" in player.text
        assert "Risk: thirsty for blood" in player.text
        await player.press("u", "down")
        assert "Cure: Sleep, or wait." in player.text


@pytest.mark.parametrize(("fatigue", "warned"), [(0, False), (700, True)])
async def test_a_weary_voyager_is_warned_in_the_fight(fatigue, warned):
    lie_at(game := kitted())
    body.tire(game.world, fatigue)
    hook(game, "pike")
    async with playing(game) as player:
        assert ("a slip will hurt you" in player.text) == warned


async def test_an_angler_who_would_not_last_is_told_before_setting_out():
    game = new_game()
    game.state.body.awake = 30
    async with playing(game, "chart") as player:
        assert "Awake for 30 h" in player.text


async def test_a_conditions_cure_is_on_the_kits_page_and_among_the_boons():
    lie_at(game := new_game())
    conditions.afflict(game.world, "drowsy")
    settle(game)
    async with playing(game, "chart", size=(140, 30)) as player:
        for key in ("u", "o"):
            await player.press(key)
            menu = player.screen.query_one(Menu)
            menu.select(["Very drowsy" in text_of(one.label).plain for one in menu.entries].index(True))
            await player.settle()
            assert "Sleep." in player.text
            await player.press("escape")
