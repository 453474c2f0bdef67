"""The title screen and what lies behind it: anglers, challenges, settings."""

import asyncio
import gc
import weakref

import pytest

from game.engine import commands
from game.engine.creation import Design
from game.saves import SaveFolder
from game.script.challenge.result import read_claim
from game.script.challenge.verdict import verify
from game.session import careers
from game.settings import Settings, load_settings
from tests.session.lent import EXPEDITION, give_up
from tests.ui.harness import catalog, playing

MARKUP = "[@click=app.quit]x[/"


@pytest.fixture
def folder(tmp_path):
    return SaveFolder(tmp_path / "saves", catalog())


def add(folder, *names):
    for name in names:
        careers.begin(folder, Design(name), patient=False, seed=1).close()


async def test_one_key_starts_a_career_and_it_can_be_continued(folder):
    async with playing(title=True, folder=folder.path) as player:
        await player.press("enter", "space", "space")
        name, digest = player.game.state.angler.name, player.game.digest
        await player.press("b", ":", *"title", "enter")
        assert f"Continue as {name}" in player.text
        await player.press("enter")
        assert player.game.digest == digest
        assert player.game.state.fishing.line
        player.app.session.close()


async def test_anglers_are_compared_made_rivals_renamed_and_deleted(folder):
    add(folder, MARKUP, "Ada")
    async with playing(title=True, folder=folder.path) as player:
        await player.press("3")
        if player.screen.focused.entry.subject.name != "Ada":
            await player.press("down")
        await player.press("c", "enter")
        assert "Side by side" in player.text
        assert MARKUP in player.text
        await player.press("escape", "v", "enter")
        assert [rival.name for rival in folder.find("Ada").state.journal.rivals] == [MARKUP]
        await player.press("r", *"Bo", "enter", "down", "x", "2")
        assert [entry.name for entry in folder.entries()] == ["Bo"]


async def test_an_import_that_fails_says_why_and_an_export_comes_back(folder, tmp_path):
    add(folder, "Ada")
    async with playing(title=True, folder=folder.path) as player:
        await player.press("3", "e")
        await player.enter(str(tmp_path))
        await player.press("i")
        await player.enter("nothing.toml")
        assert "nothing.toml" in player.lines[-2] + player.lines[-3]
        await player.enter(f"'{tmp_path / 'ada.toml'}'")
        assert len(folder.entries()) == 2


async def test_a_damaged_file_shows_its_cause_and_offers_the_backup(folder):
    session = careers.begin(folder, Design("Ada"), patient=False)
    session.do(commands.Cast())
    session.close()
    path = folder.find("Ada").path
    path.write_bytes(path.read_bytes()[:500])
    async with playing(title=True, folder=folder.path) as player:
        assert "(damaged)" in player.text
        await player.press("enter")
        assert "go back to the backup" in player.text
        await player.press("enter")
        assert folder.find("Ada").state


async def test_a_challenge_leaves_a_result_that_verifies_and_no_angler(folder):
    async with playing(title=True, folder=folder.path) as player:
        await player.press("4", "enter", "enter")
        player.app.session.do(commands.Ashore())
        await player.settle()
        await player.press("escape")
        assert "you scored 0" in player.text
        await player.press("enter")
        assert "Start fishing" in player.text
    (result,) = folder.path.glob("challenges/*.txt")
    assert verify(catalog(), read_claim(result.read_text())).result.coins == 0


async def test_a_rebound_key_works_and_is_kept(settings_file):
    async with playing() as player:
        await player.press(":", *"settings", "enter", *["down"] * 13, "enter", "b")
        assert "only key for" in player.text
        await player.press("enter", "Z", "escape", "z")
        assert player.game.state.fishing.line
        assert "z strike" in player.text
    assert load_settings(settings_file)[0].keys == {"act": "z"}


@pytest.mark.parametrize(
    "junk", [b"calm = [", b"\xff\x00\x81", b"keys = 3", b"x = " + b"[" * 900, b"clam = true"]
)
def test_a_bad_settings_file_is_named_and_stops_nothing(tmp_path, junk):
    (path := tmp_path / "s.toml").write_bytes(junk)
    settings, fault = load_settings(path)
    assert settings == Settings()
    assert fault


def test_one_bad_setting_does_not_cost_the_others(tmp_path):
    (path := tmp_path / "s.toml").write_text('language = "elvish"\r\ncalm = true', encoding="utf-16")
    settings, fault = load_settings(path)
    assert settings.calm
    assert "language" in str(fault)


async def test_a_career_that_is_left_is_not_kept_in_memory():
    async with playing() as player:
        water = weakref.ref(player.screen)
        player.app.to_title()
        await player.settle()
        for _ in range(100):  # Textual takes a screen down in its own time
            gc.collect()
            if water() is None:
                break
            await asyncio.sleep(0.05)
        assert water() is None


async def test_the_app_collects_a_closed_menu_without_waiting_for_python_to(monkeypatch):
    timers = []
    async with playing(screen="shop") as player:
        player.app.sweeps = True
        monkeypatch.setattr(player.app, "set_timer", lambda delay, callback: timers.append(callback))
        shop = weakref.ref(player.screen)
        await player.press("escape")
        await player.settle()
        assert timers == [gc.collect]
        gc.collect()
        assert shop() is None


async def test_the_history_appears_with_the_first_lent_run_and_lists_the_boons_met(tmp_path):
    async with playing(title=True, folder=tmp_path) as player:
        assert "History" not in player.text
    give_up(tmp_path, EXPEDITION)
    async with playing(title=True, folder=tmp_path) as player:
        await player.click("History")
        assert "Ada gave up the expedition" in player.text
        await player.press("right")
        assert ("Otter" in player.text, "locked" in player.text) == (True, False)
