from game.engine import commands, events, views
from game.ui.event_screens.logbook import EndingScreen
from game.ui.fishing.screen import FishingScreen
from tests.support import CATALOG, lie_at, new_game, rig, stow
from tests.ui.harness import playing


def doomed(**design):
    game = rig(new_game(rod="carbon", **design), passing=False)
    lie_at(game, row=3)
    stow(game, 70, 50)
    return game


async def test_a_wreck_shows_its_reach_and_the_swim_and_can_be_copied_as_text():
    game = doomed()
    game.do(commands.Rename("[/] Ada"))
    async with playing(game, "chart") as player:
        await player.press("x", "1", "enter", "1")
        assert "wrecked" not in player.text
        await player.tick(100)
        assert "[/] Ada was wrecked" in player.text
        assert "The last plank gave way." in player.text
        assert "Failed! Swimming" in player.text
        await player.press("y")
        assert "[/] Ada was wrecked" in player.app.clipboard
        assert "Failed! Swimming" in player.app.clipboard


async def test_a_roll_that_a_scene_has_told_of_is_not_taken_for_the_swim():
    game = rig(new_game(), passing=True)
    lie_at(game, "the-nixies-comb")
    async with playing(game) as player:
        assert any(isinstance(event, events.Tried) for event in player.app.session.do(commands.Choose(1)))
        player.app.session.do(commands.TurnHome())
        await player.settle()
        assert not player.screen.rolls


async def test_a_drowned_ironman_gets_a_stone_and_an_heir():
    game = doomed(ironman=True)
    async with playing(game, "chart") as player:
        await player.press("x", "1", "enter", "1", "enter", "enter")
        assert views.status(game).epitaph in player.text
        await player.press("enter")
        assert "A name has from 1" in player.text
        await player.press(*"Bess", "down", "up")
        assert "Bess" in player.text
        await player.press("enter")
        assert (game.state.angler.name, game.state.angler.rod) == ("Bess", "carbon")
        assert isinstance(player.screen, FishingScreen)


async def test_the_ending_is_read_in_full_and_waits_for_the_fish_to_go():
    page = CATALOG.pages[CATALOG.last_fish.id]
    game = new_game(water="ocean")
    async with playing(game) as player:
        player.app.push_screen(EndingScreen(player.app.session, page))
        await player.settle()
        for paragraph in page.text:
            assert paragraph in " ".join(player.text.split())
            await player.press("enter")
        await player.press("enter", "escape")
        assert "The hook comes out" in player.text
        assert "The End" not in player.text
        await player.tick(150)
        assert "The End" in player.text
        await player.press("enter")
        assert isinstance(player.screen, FishingScreen)
