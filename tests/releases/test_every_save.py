"""What holds for a save of any released format."""

import pytest

from game.engine.game import Game
from game.saves import dump_save, read_save
from tests.releases.comparing import lost_keys
from tests.saves.editing import FIXTURES, document_of, load, play_on
from tests.support import CATALOG


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("format-*.toml")), ids=lambda path: path.stem)
def test_it_opens_whole_survives_a_new_save_and_plays_on(path):
    game = Game(CATALOG, read_save(path, CATALOG))
    assert lost_keys(document_of(path), game.state) == []
    assert load(dump_save(game.state)) == game.state
    play_on(game)
