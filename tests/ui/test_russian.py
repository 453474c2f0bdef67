"""Places where one Russian word must not do the work of two, or where its length shows."""

from game.pages.words import named
from game.saves import SaveFolder
from game.text.language import say
from tests.support import CATALOG, fight_out, hook, new_game
from tests.ui.harness import playing
from tests.ui.tour import speaking


def test_no_condition_has_the_name_of_the_gauge_above_it():
    with speaking("ru"):
        assert say("Fatigue") not in map(named, CATALOG.conditions.values())


async def test_a_long_fact_about_a_save_wraps_in_its_own_column(tmp_path):
    game = new_game()
    for species in ("brown-trout", "roach", "gudgeon"):
        hook(game, species)
        fight_out(game)
    SaveFolder(tmp_path, CATALOG).create(game.state).close()
    with speaking("ru"):
        async with playing(title=True, folder=tmp_path) as player:
            await player.press("3")
            label = say("Heaviest fish")
            at, row = next((at, row) for at, row in enumerate(player.lines) if label in row)
            start = row.index(label)
            under = player.lines[at + 1][start:]
            assert not under[: len(label)].strip()
            assert any(map(str.isalnum, under))
