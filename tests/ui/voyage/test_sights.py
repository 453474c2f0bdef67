"""The pictures of a voyage, as they come up in play."""

import pytest
from msgspec.structs import replace

from game.engine import commands, views
from game.ui.event_screens.entrance import EntranceScreen
from game.ui.fishing.screen import FishingScreen
from game.ui.fishing.shots import shot_of
from game.ui.scene.vignette import Vignette
from game.ui.voyage.map import ChartMap
from game.ui.widgets import Menu
from tests.plain.test_dialogue import answer_to
from tests.support import CATALOG, hook, lie_at, new_game, row_to
from tests.ui.harness import playing
from tests.ui.voyage.test_chart_screen import row


def shot(game, water=None):
    return shot_of(game, views.status(game), water or views.water(game), 0)


def a_row_from_the_lair():
    game = new_game(rod="titanium")
    game.do(commands.Embark())
    lie_at(game, row=views.chart(game).rows - 1)
    return game


def said_at_the_entrance(game):
    chart = views.chart(game)
    return "The Tollkeeper", chart.quarry.entrance, chart.lair_rule.name, chart.lair_rule.text


async def test_a_scene_has_its_picture_until_a_way_on_is_weighed():
    lie_at(game := new_game(), "a-dry-spot")
    async with playing(game, "chart", size=(80, 36)) as player:
        picture, chart, menu = map(player.screen.query_one, (Vignette, ChartMap, Menu))
        assert picture.region.height >= 9
        assert not chart.display
        menu.select([entry.offer for entry in menu.entries].index(views.chart(game).ways[0].offer))
        await player.settle()
        assert chart.display
        assert not picture.display


async def test_a_shrine_is_seen_on_the_way_to_it():
    voyage = lie_at(game := new_game())
    for stop in voyage.stops:
        if stop.row == 2:
            stop.kind = "shrine"
    game.do(commands.Row())
    async with playing(game, "chart") as player:
        assert "Rowing on to" in player.text
        assert player.screen.query_one(Vignette).region.height >= 9


@pytest.mark.parametrize("skip", ["enter", "space", "escape", "click"])
async def test_a_named_fish_makes_an_entrance_that_can_be_skipped(skip):
    async with playing(game := a_row_from_the_lair(), "chart") as player:
        await player.press("1")
        await row(player)
        assert isinstance(player.screen, EntranceScreen)
        assert all(words in " ".join(player.text.split()) for words in said_at_the_entrance(game))
        await (player.click("Tollkeeper") if skip == "click" else player.press(skip))
        assert isinstance(player.screen, FishingScreen)
        assert not views.line(game)
        assert shot(game).site == "tollkeeper"


def test_the_line_mode_tells_the_entrance_too():
    heard = " ".join(answer_to("row 1", game := a_row_from_the_lair()).split())
    assert all(words in heard for words in said_at_the_entrance(game))


def test_the_backdrop_is_the_ground_s():
    game = new_game()
    assert not shot(game).site
    game.do(commands.Embark())
    row_to(game, "ground")
    assert shot(game).site == views.chart(game).ground.id in CATALOG.grounds


@pytest.mark.parametrize(("sound", "lamp"), [("left", 1), ("right", -1), ("give", 0)])
def test_the_lamp_swings_away_from_the_sound_answer(sound, lamp):
    hook(game := new_game(), "roach")
    water = views.water(game)
    assert shot(game).fight.lamp is None
    assert shot(game, replace(water, fight=replace(water.fight, dark=True, sound=sound))).fight.lamp == lamp
