import pytest

from game.engine import views
from game.pages.voyage import build
from game.plain.lines import written
from game.text.language import LANGUAGES, say
from game.ui.voyage.cards import Cards
from game.ui.widgets.drawing import text_of
from tests.support import CATALOG, lie_at, new_game
from tests.ui.harness import playing
from tests.ui.tour import speaking

FIVE = ["on-a-roll", "romp", "soft-hands", "red-line", "boxcars"]
EIGHT = [*FIVE, "give-and-take", "otters-grace", "slipstream"]  # as an older save may hold


def offering(*offered, held=()):
    game = new_game()
    voyage = lie_at(game)
    voyage.boons, voyage.visit.offered = list(held), list(offered)
    game.world.refresh()
    return game


def squeezed(text):
    return "".join(text.split())


async def test_a_sixth_boon_asks_which_goes_beside_their_rules():
    game = offering("grudge", "ballast", "lodge", held=FIVE)
    async with playing(game, "chart") as player:
        assert any("Grudge" in line and "Ballast" in line for line in player.lines)
        await player.press("right", "enter")
        assert "Which boon will you give up for Ballast?" in player.text
        assert say(CATALOG.boons["soft-hands"].words) in player.text
        await player.press("enter")
        assert game.state.voyage.boons == FIVE
        await player.press("2", "2")
        assert not player.screen.query_one(Cards).display
    assert game.state.voyage.boons == [FIVE[0], *FIVE[2:], "ballast"]


async def test_the_cursor_stays_in_view_among_more_than_five_boons():
    game = offering("grudge", "ballast", "lodge", held=EIGHT)
    async with playing(game, "chart") as player:
        assert [one for one in EIGHT if CATALOG.boons[one].name not in player.text] == []
        await player.press("1")
        for number, boon in enumerate(EIGHT, 1):
            await player.press("down")
            assert f"►{number} ◆ {CATALOG.boons[boon].name}" in player.text
        await player.press("enter")
    assert game.state.voyage.boons == [*EIGHT[:-1], "grudge"]


async def test_a_click_selects_before_it_chooses():
    game = offering("grudge", "ballast", "lodge")
    async with playing(game, "chart") as player:
        await player.click("Ballast")
        assert not game.state.voyage.boons
        await player.click("Ballast")
    assert game.state.voyage.boons == ["ballast"]


def test_a_new_level_gives_old_and_new_figures_shown_and_aloud():
    game = offering("on-a-roll", held=["on-a-roll"])
    game.state.voyage.build.grown["on-a-roll"] = 3
    old, new = (CATALOG.boons["on-a-roll"].at(level).figures["nerve"] for level in (1, 2))
    words = build.card_words(views.pick(game).cards[0])
    rule, standing = (text_of(one).plain for one in words)
    assert f"adds {old / 100:g}→{new / 100:g} nerve" in rule
    assert standing == f"Now +{3 * old / 100:g}→{3 * new / 100:g} nerve."
    assert f"{new / 100:g} (was {old / 100:g})" in " ".join(written(words, False))


def test_a_boon_that_has_not_grown_gives_only_its_rule():
    assert len(build.card_words(views.pick(offering("grudge")).cards[0])) == 1


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_card_shows_its_picture_and_all_its_words_on_the_smallest_screen(language):
    game = offering("lodge", held=FIVE)
    with speaking(language):
        async with playing(game, "chart", size=(80, 23)) as player:
            cards = player.screen.query_one(Cards)
            for boon in CATALOG.boons.values():
                game.state.voyage.visit.offered = [boon.id, "lodge", "grudge"]
                pick, held = views.pick(game), views.build(game)
                cards.show(build.pick_page(CATALOG, pick, held), held)
                first = "".join(cards.render_line(y).text[2:26] for y in range(cards.size.height - 3))
                assert "▀" in first or "▄" in first, boon.id
                for words in (say(boon.name), *build.card_words(pick.cards[0])):
                    assert squeezed(text_of(words).plain) in squeezed(first), boon.id


@pytest.mark.parametrize("size", [(30, 4), (60, 12)])
async def test_a_pick_survives_a_terminal_too_small_for_its_cards(size):
    game = offering("grudge", "ballast", "lodge", held=FIVE)
    async with playing(game, "chart") as player:
        await player.pilot.resize_terminal(*size)
        await player.pilot.resize_terminal(80, 23)
        await player.press("3")
        await player.pilot.resize_terminal(*size)
        await player.pilot.resize_terminal(80, 23)
        await player.press("1")
    assert game.state.voyage.boons == [*FIVE[1:], "lodge"]
