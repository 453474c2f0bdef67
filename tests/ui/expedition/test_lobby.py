"""Lent runs by their screens: the lobby, the card, and leaving one alone."""

import re

import pyperclip
import pytest
from textual import events

from game.engine import commands
from game.script.challenge.contest import Contest
from game.script.directives import Score
from game.ui.expedition.lobby import LobbyScreen
from game.ui.fishing.screen import FishingScreen
from tests.session.lent import CHALLENGE, EXPEDITION, give_up, open_run, played_result
from tests.ui.harness import playing


@pytest.fixture
def quick_par(monkeypatch):
    monkeypatch.setattr(LobbyScreen, "_find_par", lambda self, contest: None)
    monkeypatch.setattr("game.session.results.par", lambda catalog, contest: Score(5))


async def test_par_joins_the_table_once_the_bot_has_played(monkeypatch):
    monkeypatch.setattr("game.session.streaks.current", lambda expedition: CHALLENGE)
    async with playing(title=True) as player:
        await player.press("4")
        for worker in [one for one in player.app.workers if one.node is player.screen]:
            await worker.wait()
        await player.pilot.pause()
        assert re.search(rf"Par +{played_result()[1]:,}", player.text)


async def test_a_name_is_asked_for_once_and_a_challenge_that_is_left_goes_on(tmp_path, quick_par):
    async with playing(title=True, folder=tmp_path) as player:
        await player.press("4")
        assert "The next code comes at" in player.text
        await player.press("enter")
        await player.enter("Old Tom")
        await player.press("enter")
        digest = player.game.digest
        await player.press(":", *"title", "enter", "4")
        assert "Go on" in player.text
        await player.press("enter")
        assert (player.game.state.angler.name, player.game.digest) == ("Old Tom", digest)
        player.app.session.close()


async def test_a_pasted_card_opens_its_code_whose_card_can_be_seen_again(tmp_path, quick_par, clipboard):
    give_up(tmp_path, contest := Contest(EXPEDITION.code, True, 2))
    async with playing(title=True, folder=tmp_path) as player:
        await player.press("4", "down", "enter")
        player.app.post_message(
            events.Paste(f"Beat this!\nSlackwater · Expedition {contest.code}, tide 2\nAda")
        )
        await player.pilot.pause()
        await player.press("enter", "home", "down", "down", "enter", "y")
        assert "Sent to the clipboard." in player.text
        assert clipboard[-1].endswith(contest.command)


async def test_a_dropped_file_is_imported(tmp_path, quick_par):
    (tmp_path / "result (1).txt").write_text(played_result()[0])
    async with playing(title=True, folder=tmp_path) as player:
        await player.press("4", "end", "enter")
        await player.enter(rf"{tmp_path.as_posix()}/result\ \(1\).txt ")
        assert "Confirmed: Ada L." in player.text
        assert CHALLENGE.code in player.text


async def test_with_no_clipboard_the_card_is_shown_to_select(tmp_path, quick_par, monkeypatch):
    def refuse(text):
        raise pyperclip.PyperclipException

    monkeypatch.setattr(pyperclip, "copy", refuse)
    async with playing(session := open_run(tmp_path)) as player:
        session.do(commands.Ashore())
        await player.settle()
        await player.press("escape", "y")
        assert "Sent to" not in player.text
        assert CHALLENGE.command in [line.strip() for line in player.lines]
    session.close()


async def test_leaving_a_card_whose_result_is_unwritten_offers_another_try(tmp_path, quick_par):
    async with playing(session := open_run(tmp_path), folder=tmp_path) as player:
        (obstacle := tmp_path / "challenges" / "verified").touch()
        session.do(commands.Ashore())
        await player.settle()
        await player.press("escape")
        assert "Cannot write" in player.text
        await player.press("enter")
        obstacle.unlink()
        await player.press("2")
        assert ("Start fishing" in player.text, len(list(tmp_path.rglob("*.txt")))) == (True, 1)


async def test_the_water_pauses_when_it_is_left_alone(monkeypatch):
    monkeypatch.setattr("game.ui.fishing.water._LEFT_ALONE", 10)
    async with playing() as player:
        assert isinstance(player.screen, FishingScreen)
        await player.tick(8)
        await player.press("space")
        await player.tick(8)
        assert not player.screen.paused
        await player.tick(30)
        assert ("Paused" in player.text, player.game.state.clock.played) == (True, 18)
