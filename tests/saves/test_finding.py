"""A name leads to the save that was meant."""

import os

import pytest

from game.engine import commands
from game.engine.game import Game
from game.saves import dump_save, listing, write_save
from game.script import Recorder
from tests.saves.anglers import angler, coins_in, cut, saved
from tests.support import CATALOG

COPIES = ["ada (conflicted copy).toml", "ada-LAPTOP.toml", "ada 2.toml", "Copy of ada.toml"]


def later_copy(folder, file, name="Ada"):
    (copy := folder.path / file).write_bytes(dump_save(angler(name, 1)).encode())
    os.utime(copy, (2**31 - 1, 2**31 - 1))
    return copy


@pytest.mark.parametrize("file", COPIES)
@pytest.mark.parametrize("name", ["Ada", "Eve"], ids=["as made", "renamed"])
def test_a_later_copy_does_not_stand_in_for_the_anglers_own_file(folder, file, name):
    with folder.create(angler()) as save:
        save.save(angler(name, 500))
    copy = later_copy(folder, file, name)
    assert folder.find(name.lower()).path == folder.last_played().path == save.path
    (notice,) = folder.take_notices()
    assert str(notice) == f"More than one file holds {name}. This is ada.toml, and not {file}."
    assert folder.find(file).path == copy


def test_a_damaged_save_is_not_passed_over_for_its_copy(folder):
    cut(path := saved(folder, 500))
    later_copy(folder, COPIES[0])
    assert folder.find("Ada").path == path


def test_a_copy_that_was_chosen_is_the_one_exported_and_continued(folder, tmp_path):
    saved(folder, 500)
    copy = folder.find(later_copy(folder, COPIES[0]).name)
    assert coins_in(folder.export(copy, tmp_path / "out.toml")) == 1
    folder.mark_played(copy.path)
    assert folder.last_played().path == copy.path


@pytest.mark.parametrize("script", ["evening.script", "evening", "ada.txt", "a.b.script"])
def test_the_save_beside_a_recording_is_no_angler(folder, script):
    path = saved(folder, 1)
    Recorder(folder.path / script, Game(CATALOG, angler())).close()
    assert [entry.path for entry in folder.entries()] == [path]


def test_an_angler_whose_file_only_looks_like_a_recordings_is_listed(folder):
    saved(folder, 1).rename(folder.path / "fresh.start.toml")
    assert folder.find("Ada").path.name == "fresh.start.toml"


def test_only_play_changes_who_is_continued(folder, tmp_path):
    bob, ada = saved(folder, 1, name="Bob"), saved(folder, 2)
    os.utime(bob, (1, 1))
    os.utime(ada, (2, 2))
    write_save(gift := tmp_path / "gift.toml", angler("Cy"))
    folder.import_save(gift)
    folder.rename(bob, "Rob")
    folder.change(bob, commands.AddRival("Cy", 1, ()))
    assert folder.last_played().path == ada
    folder.delete(ada)
    assert folder.last_played().name in ("Rob", "Cy")


def test_a_save_is_parsed_once_for_listing_and_again_when_it_changes(folder, monkeypatch):
    path, parsed, parse = saved(folder, 1), [], listing.parse_save
    first = folder.entries()
    monkeypatch.setattr(listing, "parse_save", lambda *given: parsed.append(1) or parse(*given))
    monkeypatch.setattr(listing, "read_save", None)
    assert (folder.entries(), parsed) == (first, [])
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"coins = 1\n", b"coins = 7\n"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert folder.entries()[0].state.angler.coins == 7
