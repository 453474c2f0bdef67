import io

import pytest

from game.engine import views
from game.plain import play
from game.session import Session
from game.text.amounts import percent
from game.ui.fishing.screen import FishingScreen
from game.ui.scene import Look
from game.ui.scene.look import Colours
from game.ui.voyage.homeward import HomewardScreen
from game.ui.voyage.summary import SummaryScreen
from tests.engine.voyage.test_homeward import far_out, holding
from tests.support import stow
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
        await player.press("x", "1")
        assert store.hands[-1] == game.state.voyage.homeward.hand
        assert "Run for home" not in player.text
        await player.press("enter")
        assert "Run for home" in player.text
        assert not game.state.voyage.homeward.runs


async def test_a_saved_way_home_opens_on_its_screen_and_kind_dice_take_one_key():
    async with playing(holding(6, 6, 6, needs=(4, 5, 6))) as player:
        assert isinstance(player.screen, HomewardScreen)
        assert "Every fish arrives." in player.text
        assert "Reroll" not in player.text
        await player.press("enter")
        await player.tick(80)
        assert isinstance(player.screen, SummaryScreen)
        await player.press("enter")
        assert isinstance(player.screen, FishingScreen)


async def test_what_short_dice_would_lose_is_said_first_and_shown_when_it_goes():
    game = holding(6, 6, 6, needs=(4, 5, 7), stores=0)
    stow(game, 750)
    planks = f"2 of your {views.way_home(game).hull[0]} planks"
    async with playing(game) as player:
        for words in ("Washed out: roach (750)", "-1 fish, -2 planks", planks, "1,350 coins"):
            assert words in player.text
        await player.press("enter")
        await player.tick(25)
        assert "roach (750)" in player.text
        assert "Hold 600 coins" in player.text


async def test_the_mouse_alone_rerolls_after_seeing_the_odds():
    game = holding(1, 1, 1, needs=(4, 5, 6))
    odds = percent(views.way_home(game).again.whole)
    async with playing(game, look=Look(Colours.NONE)) as player:
        await player.click("Run for")
        assert "This sinks the boat!" in player.text
        await player.click("Reroll")
        assert f"Everything home: {odds}." in player.text
        await player.click("Reroll")
        assert game.state.voyage.stores == 0


async def test_dice_that_sink_the_boat_end_in_the_summary_of_a_wreck():
    async with playing(holding(1, 1, 1, stores=0)) as player:
        await player.press("enter", "enter")
        assert player.screen.has_class("sank")


def test_the_line_mode_says_what_the_dice_would_lose_and_runs_with_them():
    game, out = holding(6, 6, 6, needs=(5, 6, 8), stores=0), io.StringIO()
    play(Session(game), pytest.fail, io.StringIO("1\nrun home\n"), out)
    for words in (
        "Narrows: 6 against 8",
        "Washed out: roach (300), roach (200)",
        "Type: run home",
        "worth 500",
        "Home.",
    ):
        assert words in out.getvalue()
    assert not game.state.voyage
