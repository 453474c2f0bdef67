"""Paths as terminals spell them, files that another user has left, and writes that outlive a power cut."""

import errno
import os
import shlex
import sys
from types import SimpleNamespace

import pytest

from game.saves import cannot_write, disk
from game.saves.paths import dropped_path

ON_UNIX = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such thing")
SPELLINGS = {
    "bare": str,
    "quoted": lambda path: f'"{path}"',
    "for a shell": lambda path: shlex.quote(str(path)),
    "escaped": lambda path: "".join(sign if sign.isalnum() else f"\\{sign}" for sign in str(path)),
    "for PowerShell": lambda path: "& '{}'".format(str(path).replace("'", "''")),
    "as a URL": lambda path: path.as_uri(),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_dropped_file_is_found_however_the_terminal_spells_it(tmp_path, spelling):
    (tmp_path / "From friends").mkdir()
    (path := tmp_path / "From friends" / "Tom's итог 100%20 (1).txt").touch()
    assert dropped_path(SPELLINGS[spelling](path)) == str(path)


@ON_UNIX
def test_a_folder_that_root_has_left_is_named_with_its_cure(tmp_path, monkeypatch):
    (backups := tmp_path / ".backups").mkdir()
    refusal = PermissionError(errno.EACCES, "", str(backups / ".ada.toml.bak.tmp"))
    assert str(cannot_write(tmp_path / "ada.toml", refusal)).endswith("Permission is denied.")
    stat = type(backups).stat

    def owners(path, **options):
        found = list(stat(path, **options))
        return os.stat_result([*found[:4], 0 if path == backups else 1000, *found[5:]])

    monkeypatch.setattr(type(backups), "stat", owners)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    assert str(cannot_write(tmp_path / "ada.toml", refusal)).endswith(
        f"{backups} belongs to another user. To take it back: sudo chown -R 1000 {backups}"
    )


@ON_UNIX
def test_on_macos_a_write_is_flushed_from_the_drives_own_cache(tmp_path, monkeypatch):
    calls = []
    fcntl = SimpleNamespace(
        F_FULLFSYNC=51, fcntl=lambda file, call: calls.append((os.fstat(file).st_size, call))
    )
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(sys, "platform", "darwin")
    disk.write_file(tmp_path / "ada.toml", b"whole")
    assert calls == [(5, 51)]
