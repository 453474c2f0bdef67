"""The screens lose no play, and act on the file that was meant."""

import os
import shutil

import pytest

from game.engine import commands
from game.engine.creation import Design
from game.saves import SaveFolder, dump_save, read_save, write_save
from game.session import careers
from tests.ui.harness import catalog, new_game, playing

TO_TITLE = (":", *"title", "enter")


@pytest.fixture
def folder(tmp_path):
    return SaveFolder(tmp_path / "saves", catalog())


@pytest.fixture
def ada(folder):
    session = careers.begin(folder, Design("Ada"), patient=False, seed=1)
    session.is_new = False  # past the opening
    yield session
    session.close()


@pytest.fixture
def unsaved(ada, rescued):
    """Spoils Ada's file, so that her play cannot be saved, and gives a function that mends it."""
    path, whole = ada.store.path, ada.store.path.read_bytes()
    path.write_text("damaged")
    ada.do(commands.Sleep())
    return lambda: path.write_bytes(whole)


@pytest.mark.parametrize("keys", [TO_TITLE, (":", *"quit", "enter"), ("ctrl+c",)], ids="".join)
async def test_leaving_unsaved_play_warns_and_the_first_choice_is_to_stay(ada, unsaved, keys):
    async with playing(ada) as player:
        await player.press(*keys)
        assert "Your play is not saved" in player.text
        assert "seal" in player.text, "the cause"
        await player.press("enter", "space")
        assert player.game.state.fishing.line


async def test_trying_again_leaves_once_the_cause_is_mended(ada, unsaved, folder):
    async with playing(ada, folder=folder.path) as player:
        await player.press(*TO_TITLE, "2")
        assert "It still cannot be saved." in player.text
        unsaved()
        await player.press("2")
        assert "Continue as Ada" in player.text
        assert (folder.find("Ada").state, player.app.has_failed) == (ada.game.state, False)


async def test_leaving_anyway_keeps_a_copy_and_says_where(ada, unsaved, rescued):
    async with playing(ada, size=(200, 40)) as player:
        await player.press(*TO_TITLE, "3")
        (copy,) = rescued()
        assert str(copy) in player.text
        assert str(copy) in str(player.app.parting_notices[-1])
        assert (read_save(copy, catalog()), player.app.has_failed) == (ada.game.state, True)


async def test_a_second_ctrl_c_quits(ada, unsaved):
    async with playing(ada) as player:
        await player.press("ctrl+c")
        assert player.app.return_code is None
        await player.press("ctrl+c")
    assert player.app.return_code == 0


async def test_a_career_that_is_set_aside_in_play_is_announced_and_repeated_on_leaving(ada):
    async with playing(ada) as player:
        ada.store.path.write_bytes(dump_save(new_game(seed=2).state).encode())
        ada.do(commands.Cast())
        ada.save()
        await player.settle()
        (toast,) = player.app._notifications
        assert toast.message.startswith("ada.toml held another career.")
        assert [toast.message] == [str(notice) for notice in player.app.parting_notices]


async def test_the_title_says_that_a_recording_has_ended(ada, tmp_path):
    ada.recording_path = tmp_path / "evening.script"
    async with playing(ada) as player:
        await player.press(*TO_TITLE)
        assert "The recording has ended" in player.text


async def test_of_two_files_the_title_continues_the_anglers_own_and_the_chosen_is_exported(
    ada, folder, tmp_path
):
    copy = shutil.copy(ada.store.path, folder.path / "ada (copy).toml")
    os.utime(copy, (2**31 - 1, 2**31 - 1))
    ada.do(commands.Sleep())
    ada.close()
    async with playing(title=True, folder=folder.path) as player:
        assert "This is ada.toml, and not ada (copy).toml." in player.text
        for keys, file in ((("3", "e"), "own.toml"), (("up", "e"), "copy.toml")):
            await player.press(*keys)
            await player.enter(str(tmp_path / file))
        await player.press("escape", "1")
        assert player.app.session.store.path.name == "ada.toml"
        player.app.session.close()
    assert read_save(tmp_path / "own.toml", catalog()) == ada.game.state
    assert read_save(tmp_path / "copy.toml", catalog()) == read_save(copy, catalog()) != ada.game.state


async def test_an_imported_friend_becomes_your_rival_and_you_are_still_continued(ada, folder, tmp_path):
    ada.close()
    write_save(gift := tmp_path / "gift.toml", new_game(name="Bo").state)
    async with playing(title=True, folder=folder.path) as player:
        await player.press("3", "i")
        await player.enter(str(gift))
        await player.press("escape")
        assert "Continue as Ada" in player.text
        await player.press("3", "i")
        await player.enter(str(gift))
        await player.press("v", "enter")
        assert "Bo 2 is now a rival of Ada." in player.text
    rivals = {entry.name: [rival.name for rival in entry.state.journal.rivals] for entry in folder.entries()}
    assert rivals == {"Ada": ["Bo 2"], "Bo": [], "Bo 2": []}


async def test_a_setting_is_not_written_over_a_file_with_a_typo(settings_file):
    settings_file.parent.mkdir()
    settings_file.write_text(text := 'calm = True\n[keys]\nshop = "z"\n')
    async with playing(title=True) as player:
        await player.press("6", "down", "enter")
        assert player.app.look.calm
        assert "could not be saved: Line 1" in player.text
    assert settings_file.read_text() == text
