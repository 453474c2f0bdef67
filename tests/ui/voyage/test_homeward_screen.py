import io

import pytest

from game.engine import views
from game.plain import play
from game.session import Session
from game.ui.fishing.screen import FishingScreen
from game.ui.scene import Look
from game.ui.scene.look import Colours
from game.ui.voyage.homeward import HomewardScreen
from game.ui.voyage.summary import SummaryScreen
from tests.engine.voyage.test_homeward import far_out, holding
from tests.ui.harness import playing


class Store:
    def __init__(self):
        self.hands = []

    def save(self, state):
        self.hands.append(state.voyage.homeward and list(state.voyage.homeward.hand))

    def close(self):
        pass


async def test_the_roll_is_saved_before_it_is_shown_and_a_key_only_ends_the_tumble():
    game, store = far_out(), Store()
    async with playing(Session(game, store), "chart") as player:
        assert "5 dice to make 8·6·5" in player.text
        await player.press("x", "1")
        assert store.hands[-1] == game.state.voyage.homeward.hand
        assert "Reroll" not in player.text
        await player.press("1")
        assert "Reroll, for a store" in player.text
        assert not game.state.voyage.homeward.runs


async def test_a_saved_way_home_opens_on_its_screen_and_kind_dice_take_one_key():
    async with playing(holding(6, 6, 6)) as player:
        assert isinstance(player.screen, HomewardScreen)
        await player.press("enter")
        await player.tick(80)
        assert isinstance(player.screen, SummaryScreen)
        assert "Narrows -4 planks · Dead wood no harm" in player.text
        await player.press("enter")
        assert isinstance(player.screen, FishingScreen)


async def test_the_mouse_alone_throws_a_fish_and_places_a_die():
    game = holding(6, 5, 2, planks=9)
    async with playing(game, look=Look(Colours.NONE)) as player:
        for words in ("Run for", "Throw the heaviest", "Throw the heaviest", "2: -2", "2: -2"):
            await player.click(words)
            await player.tick(20)
        assert "5+2: -2 planks" in player.text
        assert (views.way_home(game).hull, views.way_home(game).fish) == ((7, 10), 2)


async def test_a_die_that_would_sink_the_boat_says_so_and_the_summary_is_of_a_wreck():
    async with playing(holding(6, 6, 1)) as player:
        await player.click("3: -14")
        assert "This sinks the boat!" in player.text
        await player.press("enter", "enter")
        assert player.screen.has_class("sank")
        assert "The last plank gave way." in player.text


def test_the_line_mode_plays_it_die_by_die():
    game, out = holding(6, 6, 1, stores=0), io.StringIO()
    play(Session(game), pytest.fail, io.StringIO("jettison\n1\nhome\n"), out)
    for words in (
        "Narrows: need 8",
        "This sinks the boat!",
        "Type: choose 1",
        "Narrows: 8 against 8",
        "Home.",
    ):
        assert words in out.getvalue()
    assert not game.state.voyage
