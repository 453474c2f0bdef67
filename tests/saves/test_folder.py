"""Saves on disk: nothing is ever lost."""

import errno
import os
import re
import sys
from pathlib import Path

import pytest

from game.engine.state.journal import SpeciesRecord
from game.saves import SaveError, default_folder, write_save
from tests.saves.anglers import angler, coins_in, cut, saved


def test_the_folder_holds_one_file_for_each_angler_and_lists_the_latest_first(folder):
    assert folder.entries() == []
    ada, bob = saved(folder, 1, 2, 3), saved(folder, 4, name="Bob")
    os.utime(bob, (1, 1))
    assert sorted(os.listdir(folder.path)) == [".backups", "ada.toml", "bob.toml"]
    assert sorted(folder.path.rglob("*.toml")) == [ada, bob]
    (folder.path / "not-a-file.toml").mkdir()
    assert [(entry.name, entry.state.angler.coins) for entry in folder.entries()] == [("Ada", 3), ("Bob", 4)]


def test_the_folder_is_the_option_then_the_variable_then_the_platforms(monkeypatch):
    monkeypatch.setenv("SLACKWATER_SAVES", "there")
    assert (default_folder("here"), default_folder(None)) == (Path("here"), Path("there"))
    monkeypatch.setenv("SLACKWATER_SAVES", "")
    assert default_folder(None).parts[-2:] == ("slackwater", "saves")


def test_a_name_never_chooses_a_path_nor_collides(folder, tmp_path):
    names = ["../../x", "C:\\x", "CON", "Алёна", "釣り人", "Ada", "ADA", "x" * 500, "x" * 501]
    paths = [saved(folder, coins, name=name) for coins, name in enumerate(names)]
    assert sorted(path for path in tmp_path.rglob("*") if path.is_file()) == sorted(paths)
    for path in paths:
        assert path.parent == folder.path
        assert re.fullmatch(r"(?!con\.|nul\.)[a-z0-9-]{1,30}\.toml", path.name)
    assert {entry.name: entry.path for entry in folder.entries()} == dict(zip(names, paths, strict=True))
    assert [folder.find(name).name for name in ("Ada", "ADA", " алёна ")] == ["Ada", "ADA", "Алёна"]
    assert folder.find("Adam") is None


def test_two_games_cannot_have_one_save_open(folder):
    path = saved(folder, 1, 2)
    with folder.open(path):
        for attempt in (
            folder.open,
            folder.delete,
            folder.restore_backup,
            lambda to: write_save(to, angler()),
        ):
            with pytest.raises(SaveError, match="open in another game"):
                attempt(path)
        assert coins_in(path) == 2
    (late := folder.open(path)).close()
    late.save(angler(coins=3))
    folder.open(path).close()


@pytest.mark.parametrize("name", ["Ada", "Алёна"])
@pytest.mark.parametrize("size", [0, 25, 500])
def test_a_damaged_save_is_found_refused_and_never_overwritten(folder, name, size):
    path = saved(folder, 1, 2, 2, name=name)
    damaged = cut(path, size)
    entry = folder.find(name)
    assert (entry.name, entry.state, coins_in(entry.error.backup)) == (name, None, 1)
    with pytest.raises(SaveError, match=r"cut short.*The last good copy is"):
        folder.open(path)
    with pytest.raises(SaveError, match="not overwritten"):
        write_save(path, angler())
    with pytest.raises(SaveError, match="already an angler"):
        folder.create(angler(name))
    assert (path.read_bytes(), coins_in(entry.error.backup)) == (damaged, 1)


def test_a_file_damaged_during_play_does_not_become_the_backup(folder):
    with folder.open(saved(folder, 1)) as save:
        save.save(angler(coins=2))
        cut(save.path)
        with pytest.raises(SaveError, match="not overwritten"):
            save.save(angler(coins=3))
    assert coins_in(folder.find("Ada").error.backup) == 1


def test_restoring_the_backup_keeps_the_damaged_file(folder):
    damaged = cut(path := saved(folder, 1, 2))
    assert folder.restore_backup(path).state.angler.coins == 1
    assert damaged in [file.read_bytes() for file in (folder.path / ".backups").iterdir()]


def test_a_backup_that_does_not_load_is_not_offered(folder):
    cut(path := saved(folder, 1, 2))
    cut(folder.find("Ada").error.backup)
    assert folder.find("Ada").error.backup is None
    with pytest.raises(SaveError, match="cut short"):
        folder.restore_backup(path)


def test_a_new_angler_does_not_inherit_an_old_backup(folder):
    saved(folder, 1, 2).unlink()
    cut(saved(folder, 3))
    assert folder.find("Ada").error.backup is None


def test_a_state_that_would_not_load_is_not_written(folder):
    path, broken = saved(folder, 1), angler()
    del broken.skills["casting"]
    with pytest.raises(SaveError, match=r"skills\.casting is missing"):
        write_save(path, broken)
    assert coins_in(path) == 1


@pytest.mark.parametrize("call", ["fsync", "replace"])
@pytest.mark.parametrize("failing", [".bak.tmp", ".toml.tmp"])
def test_a_full_disk_leaves_the_old_file(folder, monkeypatch, call, failing):
    path, real = saved(folder, 1), getattr(os, call)

    def full(*arguments):
        if any(folder.path.rglob(f"*{failing}")):
            raise OSError(errno.ENOSPC, "")
        return real(*arguments)

    with folder.open(path) as save:
        with monkeypatch.context() as patch:
            patch.setattr(os, call, full)
            with pytest.raises(SaveError, match="The disk is full"):
                save.save(angler(coins=2))
        assert coins_in(path) == 1
        assert not any(folder.path.rglob("*.tmp"))
        save.save(angler(coins=3))
    assert coins_in(path) == 3


def test_a_save_in_a_read_only_folder_can_be_played_and_says_why_it_is_not_saved(folder, monkeypatch):
    path = saved(folder, 1)

    def read_only(*_, **__):
        raise OSError(errno.EROFS, "")

    monkeypatch.setattr("filelock.BaseFileLock.acquire", read_only)
    with folder.open(path) as save, pytest.raises(SaveError, match="read-only"):
        save.save(angler(coins=2))
    assert (save.state.angler.coins, coins_in(path)) == (1, 1)


def test_an_import_never_overwrites_and_is_not_marked_edited(folder, tmp_path):
    name = "Adalberta of the Marshes"
    path = saved(folder, 1, name=name)
    write_save(gift := tmp_path / "gift.toml", angler(name, 2))
    entries = [folder.import_save(gift) for _ in range(2)]
    assert [entry.name for entry in entries] == ["Adalberta of the Marsh 2", "Adalberta of the Marsh 3"]
    assert not any(entry.state.angler.edited for entry in entries)
    assert (coins_in(path), coins_in(entries[0].path)) == (1, 2)


def test_renaming_keeps_the_seal_and_refuses_a_namesake(folder):
    path, _ = saved(folder, 1), saved(folder, 2, name="Bob")
    assert not folder.rename(path, "Eve").state.angler.edited
    assert (folder.find("Eve").path, folder.find("Ada")) == (path, None)
    with pytest.raises(SaveError, match="already an angler called Bob"):
        folder.rename(path, "Bob")


def test_a_deleted_angler_can_be_fished_out_of_the_backups(folder):
    folder.delete(saved(folder, 1, 2))
    assert folder.entries() == []
    assert [coins_in(file) for file in (folder.path / ".backups").iterdir()] == [2]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows gives a player no symbolic links")
def test_a_link_stays_a_link(folder, tmp_path):
    (link := tmp_path / "link.toml").symlink_to(path := saved(folder, 1))
    write_save(link, angler(coins=2))
    assert (link.is_symlink(), coins_in(path)) == (True, 2)


def test_two_rivals_of_one_name_are_both_kept_and_each_is_brought_up_to_date(folder):
    def bo(**records):
        state = angler(name="Bo")
        state.journal.species = {fish: SpeciesRecord(grams=one, minute=0) for fish, one in records.items()}
        return state

    host = saved(folder, 1)
    sent = [bo(perch=900), bo(pike=4000), bo(perch=950), bo(pike=4500)]
    assert [folder.add_rival(host, one) for one in sent] == ["Bo", "Bo 2", "Bo", "Bo 2"]
    rivals = folder.named("Ada").state.journal.rivals
    assert {one.name: one.records for one in rivals} == {"Bo": {"perch": 950}, "Bo 2": {"pike": 4500}}
