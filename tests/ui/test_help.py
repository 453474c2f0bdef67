"""Help, and the tab strip."""

import pytest

from game.engine.harbour.teaching import IDEAS
from game.text.language import LANGUAGES
from game.ui.frames.bars import tab_strip
from game.ui.frames.shell import place_bindings
from game.ui.keys import KeyMap
from game.ui.places import PLACES
from tests.ui.harness import new_game
from tests.ui.tour import speaking, touring


async def test_help_lists_the_keys_of_its_own_screen_and_the_common_ones_in_two_lines():
    (game := new_game()).state.journal.taught += IDEAS
    async with touring(game) as player:
        await player.press("b", "?")
        assert "Live bait" not in player.text
        assert "enter Choose" in player.text
        assert "b Shop" in player.lines[-3]
        assert "ctrl+c Save and quit" in player.lines[-2]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_place_has_a_named_tab_at_80_columns(language):
    with speaking(language):
        words = tab_strip(KeyMap({}, place_bindings(PLACES)), PLACES, "shop", 80).plain
    assert len(words) < 80
    assert words.split()[::2] == [place.key for place in PLACES.values()]


def test_long_keys_leave_only_the_open_tab_its_name():
    keymap = KeyMap({"shop": "ctrl+b", "rest": "ctrl+r", "bench": "ctrl+e"}, place_bindings(PLACES))
    assert tab_strip(keymap, PLACES, "rest", 80).plain.startswith("ctrl+b  t  ctrl+r Rest  c  ctrl+e  g")
