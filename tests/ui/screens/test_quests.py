from tests.ui.harbour.anglers import veteran
from tests.ui.harness import playing


async def test_one_quest_a_day_can_be_swapped():
    game = veteran()
    kinds = [quest.kind for quest in game.state.quests.today]
    async with playing(game, "quests") as player:
        await player.press("enter", "down", "enter")
        assert "One redraw a day." in player.text
    now = [quest.kind for quest in game.state.quests.today]
    assert now[0] != kinds[0]
    assert now[1:] == kinds[1:]
