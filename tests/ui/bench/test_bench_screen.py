from tests.ui.anglers import veteran
from tests.ui.harness import new_game, playing


async def test_a_job_shows_its_odds_and_its_work_is_then_in_effect():
    game = veteran()
    async with playing(game, "bench") as player:
        await player.press("right")
        assert "Most likely" in player.text
        assert "Odds" not in player.text
        await player.press("=")
        assert "Well-made" in player.text
        await player.press("enter")
        assert "You have one already" in player.text
        await player.press("left", "end")
        assert "On the lure: feather" in player.text


async def test_a_strange_mood_comes_first_and_its_artifact_takes_its_place():
    game = veteran()
    game.state.bench.salvage["pearl"] = 3
    async with playing(game, "bench") as player:
        await player.press("enter")
        assert "► ◆ Artifact" in player.text
        assert "Legendary" in player.text


async def test_a_shanty_is_written_out():
    async with playing(new_game(), "bench") as player:
        await player.press("left")
        assert "in a mood to tip" in player.text
        await player.press("enter")
        assert "pays again" in player.text
        assert player.screen._song.form in player.text
