import pytest

from game.content import cache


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
