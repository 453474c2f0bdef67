import msgspec
import pytest

from game.content import cache, files, loader


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def test_a_thing_is_made_again_only_when_its_source_changes(folder):
    assert cache.cached("fish", b"pike", lambda: b"first") == b"first"
    assert cache.cached("fish", b"pike", lambda: b"second") == b"first"
    assert cache.cached("fish", b"perch", lambda: b"third") == b"third"


def test_a_copy_cut_short_is_made_again(folder):
    cache.cached("fish", b"pike", lambda: b"first")
    (folder / "fish").write_bytes((folder / "fish").read_bytes()[:-1])
    assert cache.cached("fish", b"pike", lambda: b"second") == b"second"


def test_a_folder_that_cannot_be_made_stops_nothing(folder):
    folder.write_text("a file is in the way")
    assert cache.cached("fish", b"pike", lambda: b"first") == b"first"


def test_the_cached_catalog_is_the_one_that_was_checked(folder, monkeypatch):
    checked = loader._checked(files.ASSETS)
    loader.load_catalog.__wrapped__()
    monkeypatch.delattr(loader, "_checked")
    assert msgspec.structs.astuple(loader.load_catalog.__wrapped__()) == msgspec.structs.astuple(checked)


def test_an_asset_that_is_added_edited_or_removed_changes_the_stamp(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "ASSETS", tmp_path)
    stamp, asset = files.installation.__wrapped__, tmp_path / "boons" / "mine.toml"
    asset.parent.mkdir()
    without = stamp()
    asset.write_text("price = 1")
    added = stamp()
    asset.write_text("price = 10")
    assert len({without, added, stamp()}) == 3
    asset.unlink()
    assert stamp() == without
