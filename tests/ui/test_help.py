"""Help, and the tab strip."""

import pytest

from game.engine.harbour.teaching import IDEAS
from game.text.language import LANGUAGES, say
from game.ui.frames.bars import tab_strip
from game.ui.frames.shell import place_bindings
from game.ui.keys import KeyMap
from game.ui.places import PLACES
from game.ui.widgets import Detail
from tests.ui.harness import catalog, new_game, playing
from tests.ui.tour import speaking, touring
from tests.ui.voyage.test_cards import offering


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


async def help_in_full(player):
    """Open the help, and scroll through it by its own key."""
    await player.press("?")
    rows, pane = [], player.screen.query_one(Detail)
    for _ in range(40):
        await player.settle()
        rows += player.lines
        if pane.scroll_y == pane.max_scroll_y:
            break
        await player.press("down")
    return "\n".join(rows)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_help_explains_the_words_that_are_on_show_and_those_that_they_need(language):
    with speaking(language):
        async with playing(offering("soft-hands", "ballast", "by-a-thread"), "chart") as player:
            own, _, related = (await help_in_full(player)).partition(say("Related words"))
        starts = {name: say(term.text)[:30] for name, term in catalog().glossary.items()}
    assert all(starts[name] in own for name in ("boon", "safe-answer", "nerve", "hold", "pip"))
    assert starts["stop"] not in own
    assert starts["stop"] in related
    assert starts["toll"] not in own + related


async def test_help_follows_what_the_screen_shows():
    async with playing(offering("soft-hands", "ballast", "lodge"), "chart") as player:
        assert "One of the hook's lives" not in await help_in_full(player)
        assert player.lines[-1].split() == ["↑", "up", "esc", "back"]


async def test_the_card_in_focus_explains_its_own_words():
    async with playing(offering("soft-hands", "ballast", "lodge"), "chart") as player:
        assert "nerve: what a fish's coins are multiplied by" in player.text
        await player.press("right")
        assert "hold: where a voyage's fish are kept" in player.text
        assert "nerve: what" not in player.text
