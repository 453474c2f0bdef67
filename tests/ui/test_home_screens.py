"""The opening, and the people on the quest board."""

from game.engine.creation import Design
from game.saves import SaveFolder
from game.session import careers
from tests import support
from tests.ui.harness import playing


async def test_a_new_career_opens_on_its_premise_once_and_any_key_skips_it(tmp_path):
    folder = SaveFolder(tmp_path, support.CATALOG)
    session = careers.begin(folder, Design("Ada"), patient=False, seed=1)
    path = session.store.path
    async with playing(session) as player:
        assert "one pale fish" in player.text
        assert "First: catch a few fish" in player.text
        await player.press("q")
        assert "CAST" in player.text
    session.close()
    async with playing(careers.resume(folder, path)) as player:
        assert "CAST" in player.text


async def test_the_board_opens_on_whoever_is_waiting_and_their_thanks_are_heard():
    game = support.new_game()
    game.state.angler.licences.append("lakes")
    game.state.journal.tally["landed"], game.state.journal.requested = 70, {"a-testimonial": 3}
    async with playing(game, "quests") as player:
        assert "A testimonial" in player.text
        await player.press("enter")
        assert "You enjoyed it?" in player.text
        await player.press("enter")
        assert "More when you own: Wobbler." in player.text
