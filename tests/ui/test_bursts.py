"""Keys that come in one write, or twice in a hurry."""

import asyncio

import pytest
from textual.widgets import Input

from game.engine import views
from game.engine.creation import Design
from game.engine.game import Game
from game.saves import SaveFolder
from game.session import careers
from game.ui.journal.screen import JournalScreen
from tests.ui.harness import catalog, new_game, playing
from tests.ui.tour import meeting_a_rival, saved


def late():
    return Game(catalog(), saved("late-career"))


def sailing():
    return Game(catalog(), meeting_a_rival())


def rich():
    game = new_game()
    game.state.angler.coins = 100_000
    return game


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        (late, "n right b"),
        (late, "n 5 down down pagedown escape c right down ? escape"),
        (late, "b b t right right down escape escape down down enter"),
        (late, ": s l e e x backspace p enter"),
        (sailing, "i i o escape z down escape down"),
    ],
)
async def test_a_burst_does_what_the_same_keys_do_slowly(game, keys):
    async with playing(game(), calm=True) as player:
        await player.press(*keys.split())
        slowly = player.text, player.game.digest
    async with playing(game(), calm=True) as player:
        await player.burst(*keys.split())
        assert (player.text, player.game.digest) == slowly


async def test_a_burst_that_opens_a_field_edits_and_submits_it(tmp_path):
    folder = SaveFolder(tmp_path, catalog())
    careers.begin(folder, Design("Bo"), patient=False).close()
    async with playing(title=True, folder=tmp_path) as player:
        await player.burst("3", "r", *"Adx", "backspace", "a", "space", *"Lee")
        assert player.screen.query_one(Input).value == "Ada Lee"
        await player.burst(*"ds", "left", "left", "delete", "end", "enter")
    assert [entry.name for entry in folder.entries()] == ["Ada Lees"]


async def test_a_screen_that_has_gone_gets_no_callback():
    called = []
    async with playing(screen="journal") as player:
        journal = player.screen
        assert isinstance(journal, JournalScreen)
        player.app.open_place("shop")
        journal.call_after_refresh(journal.query_one, "Menu")
        player.screen.call_after_refresh(called.append, "shop")
        await player.settle()
    assert called == ["shop"]


async def test_enter_twice_on_the_way_to_the_shop_buys_nothing():
    async with playing(rich()) as player:
        await player.press("escape", "down", "enter")
        await player.press("enter", after=0.15)
        assert views.status(player.game).coins == 100_000
        await player.press("enter")
        assert views.status(player.game).coins < 100_000


async def test_enter_twice_on_an_upgrade_buys_one_level():
    async with playing(rich(), "shop") as player:
        await player.press("left", "home", "enter")
        once = views.status(player.game).coins
        await player.press("enter", after=0.15)
        assert views.status(player.game).coins == once < 100_000
        await player.press("enter")
        assert views.status(player.game).coins < once


async def test_the_palette_sells_nothing_unseen():
    async with playing(rich()) as player:
        await player.burst(":", *"buy: the lakes", "enter")
        assert views.status(player.game).coins == 100_000
        await player.press("enter")
        assert views.status(player.game).coins < 100_000


async def test_a_held_key_that_the_screen_cannot_keep_up_with_does_not_run_on():
    async with playing(late(), "journal") as player:
        menu = player.screen.focused
        for _ in range(20):
            await player.press("down", after=0.03)
        kept_up = menu.index
        await player.press("home")
        for _ in range(20):
            player.post("down", after=0.03)
        await asyncio.sleep(0)
        while player.app.message_queue_size:
            await asyncio.sleep(0)
        player.input_time += 1  # all twenty have come, and are now stale
        await player.settle()
        assert 5 < menu.index < 15 < kept_up


async def test_a_screen_is_first_drawn_when_it_is_whole(monkeypatch):
    async with playing(size=(120, 36)) as player:
        frames = []
        monkeypatch.setattr(player.app, "_display", lambda screen, frame: frames.append(player.text))
        await player.press("b")
        assert set(frames) == {player.text}


async def test_what_a_key_changes_reaches_the_terminal(monkeypatch):
    async with playing(size=(80, 24)) as player:
        sent = []

        def display(screen, frame):
            sent.append(frame.render_segments(player.app.console) if frame else "")

        monkeypatch.setattr(player.app, "_display", display)
        await player.press("space")
        assert "The lure flies out" in "".join(sent)
