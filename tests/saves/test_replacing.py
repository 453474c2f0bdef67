"""What a write replaces is kept, and the player is told where."""

import errno
import os
import sys

import pytest

from game.engine.state import digest
from game.saves import SaveError, disk, dump_save, read_save, write_save
from tests.saves.anglers import angler, coins_in, cut, saved
from tests.support import CATALOG


def set_aside(folder):
    return sorted(path for path in (folder / ".backups").glob("*") if path.suffix != ".bak")


def played(ticks, seed=None):
    state = angler()
    state.clock.played = ticks
    state.chance.seed = seed or state.chance.seed
    return state


@pytest.mark.parametrize("ticks", [0, 9000], ids=["earlier", "later"])
def test_a_career_put_in_the_open_file_by_a_sync_tool_is_kept_for_good(folder, ticks):
    theirs = dump_save(played(ticks)).encode()
    with folder.open(saved(folder, 1)) as save:
        save.path.write_bytes(theirs)
        notices = [save.save(angler(coins=coins)) for coins in (2, 3, 4)]
    (kept,) = set_aside(folder.path)
    assert (kept.read_bytes(), coins_in(save.path)) == (theirs, 4)
    assert str(notices[0]) == f"ada.toml held another career. It is kept as {kept}"
    assert notices[1:] == [None, None]


def test_new_line_ends_in_the_open_file_are_no_other_career(folder):
    with folder.open(saved(folder, 1)) as save:
        save.path.write_bytes(save.path.read_bytes().replace(b"\n", b"\r\n"))
        assert save.save(angler(coins=2)) is None
    assert set_aside(folder.path) == []


@pytest.mark.parametrize(
    ("new", "is_kept"),
    [(played(200), False), (played(100), False), (played(50), True), (played(200, seed=77), True)],
    ids=["further on", "the same", "further back", "another seed"],
)
def test_one_write_sets_aside_all_but_an_earlier_moment_of_its_career(tmp_path, new, is_kept):
    write_save(path := tmp_path / "a.toml", played(100))
    assert bool(write_save(path, new)) == is_kept
    assert [read_save(one, CATALOG) for one in set_aside(tmp_path)] == [played(100)] * is_kept


def test_a_disk_with_no_hard_links_gets_a_copy(tmp_path, monkeypatch):
    def no_links(*_):
        raise OSError(errno.EPERM, "")

    monkeypatch.setattr(os, "link", no_links)
    (path := tmp_path / "notes.txt").write_bytes(b"old")
    disk.write_file(path, b"new", keep_old_as=(kept := tmp_path / ".backups" / "kept"))
    assert (path.read_bytes(), kept.read_bytes()) == (b"new", b"old")


def test_deleting_a_damaged_save_keeps_its_only_good_copy(folder):
    cut(path := saved(folder, 1, 2))
    folder.delete(path)
    assert coins_in(folder.path / ".backups" / "ada.toml.bak.deleted-1") == 1


def ironman(**changes):
    state = angler()
    for name, value in {"ironman": True, **changes}.items():
        setattr(state.angler, name, value)
    return state


@pytest.mark.parametrize("damaged", [False, True])
def test_restoring_a_drowned_ironman_marks_them_for_good(folder, damaged):
    with folder.create(ironman()) as save:
        save.save(ironman(epitaph=0))
    if damaged:
        cut(save.path, 1000)
    for _ in range(2):
        restored = folder.restore_backup(save.path).state.angler
        assert (restored.epitaph, restored.edited) == (None, True)
    assert "marks the save as edited" in str(*folder.take_notices())


def test_restoring_a_living_ironman_is_no_edit(folder):
    with folder.create(ironman()) as save:
        save.save(ironman(points=1))
    cut(save.path)
    assert digest(folder.restore_backup(save.path).state) == digest(ironman())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no flock")
@pytest.mark.parametrize("code", ["ENOSYS", "ENOLCK", "EOPNOTSUPP"])
def test_a_disk_with_no_locks_still_plays(folder, monkeypatch, recwarn, code):
    def no_flock(*_):
        raise OSError(getattr(errno, code), "")

    monkeypatch.setattr("fcntl.flock", no_flock)
    with folder.open(saved(folder, 1, 2)) as save:
        save.save(angler(coins=3))
    assert (coins_in(save.path), len(recwarn)) == (3, 0)
    assert not any(folder.path.glob("*.lock"))


def test_a_folder_is_not_written_over(tmp_path):
    with pytest.raises(SaveError, match="It is a folder"):
        write_save(tmp_path, angler())
