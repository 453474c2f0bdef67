from tests.ui.anglers import veteran
from tests.ui.harness import playing


async def test_one_quest_a_day_can_be_swapped_but_not_by_a_repeated_key():
    game = veteran()
    kinds = [quest.kind for quest in game.state.quests.today]
    async with playing(game, "quests") as player:
        await player.press("enter", "enter")
        assert [quest.kind for quest in game.state.quests.today] == kinds
        await player.press("enter", "2", "down", "enter")
        assert "You can swap only one quest a day." in player.text
    now = [quest.kind for quest in game.state.quests.today]
    assert now[0] != kinds[0]
    assert now[1:] == kinds[1:]
