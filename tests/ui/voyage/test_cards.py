import pytest

from game.engine import commands, events, views
from game.pages.voyage import build
from game.text.language import LANGUAGES, say
from game.ui.fishing.rail import Rail
from game.ui.voyage.cards import Cards
from game.ui.widgets.drawing import text_of
from tests.support import CATALOG, hook, lie_at, new_game
from tests.ui.harness import playing
from tests.ui.tour import speaking

EIGHT = ["on-a-roll", "romp", "lodge", "red-line", "statue", "boxcars", "spear", "swarm"]


def offering(*offered, held=()):
    game = new_game()
    voyage = lie_at(game)
    voyage.boons, voyage.visit.offered = list(held), list(offered)
    return game


async def test_cards_are_taken_by_keys_and_a_ninth_asks_which_boon_goes():
    game = offering("grudge", "ballast", "lodge", held=EIGHT)
    async with playing(game, "chart") as player:
        assert any("Grudge" in line and "Ballast" in line for line in player.lines)
        assert "Feeds Red line." in player.text
        await player.press("right", "enter")
        assert "Which boon makes way for Ballast?" in player.text
        await player.press("2")
        assert not player.screen.query_one(Cards).display
    assert game.state.voyage.boons == [EIGHT[0], *EIGHT[2:], "ballast"]


async def test_the_chart_can_be_seen_first_and_a_click_selects_before_it_chooses():
    game = offering("grudge", "ballast", "lodge")
    async with playing(game, "chart") as player:
        await player.press("6")
        assert "forfeits the boons" in player.text
        await player.press("escape")
        await player.click("Ballast")
        assert not game.state.voyage.boons
        await player.click("Ballast")
    assert game.state.voyage.boons == ["ballast"]


async def test_a_pick_names_every_boon_that_is_held():
    async with playing(offering("grudge", "ballast", "lodge", held=EIGHT), "chart") as player:
        above_the_cards = player.text.split("╔")[0]
        assert [one for one in EIGHT if CATALOG.boons[one].name not in above_the_cards] == []


@pytest.fixture(params=LANGUAGES)
def language(request):
    with speaking(request.param):
        yield request.param


async def test_every_card_shows_all_its_rules_on_the_smallest_screen(language):
    game = offering("lodge", held=EIGHT)
    async with playing(game, "chart", size=(80, 23)) as player:
        cards = player.screen.query_one(Cards)
        for boon in CATALOG.boons.values():
            game.state.voyage.visit.offered = [boon.id, "lodge", "romp"]
            cards.show(build.pick_page(CATALOG, views.pick(game), views.build(game)), views.build(game))
            first = "".join(cards.render_line(y).text[2:26] for y in range(cards.size.height))
            for words in (say(boon.name), *build.rules(views.pick(game).cards[0].boon)):
                assert "".join(text_of(words).plain.split()) in "".join(first.split()), boon.id


async def test_the_rail_counts_the_stuffs_and_names_the_boon_that_acts():
    game = offering(held=[*EIGHT[:7], "first-bite"])
    hook(game, "roach")
    game.do(commands.SetPatient(True))
    async with playing(game) as player:
        rail = player.screen.query_one(Rail)
        assert f"▲ {CATALOG.boons['first-bite'].figures['strain']}" in rail.render_line(0).text
        assert "First bite" not in player.text
        player.screen.hear([events.Triggered(CATALOG.boons["first-bite"])])
        player.screen.paint()
        assert "First bite" in rail.render_line(0).text


async def test_a_pick_survives_a_terminal_too_low_for_its_cards():
    game = offering("grudge", "ballast", "lodge", held=EIGHT[:3])
    async with playing(game, "chart") as player:
        cards = player.screen.query_one(Cards)
        assert all(len(cards._side_by_side(range(3), 78, height)) == 2 for height in range(-9, 3))
