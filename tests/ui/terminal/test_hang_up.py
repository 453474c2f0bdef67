"""The real program on a real terminal."""

import os
import select
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.saves import SaveFolder
from tests.support import CATALOG, hook, new_game

pty = pytest.importorskip("pty", reason="only POSIX hangs up")
_PATIENCE = 15  # seconds; only a failure waits so long
# Opening a terminal by name makes it the one that hangs up on a new session.
_START = "import os, runpy; os.open(os.ttyname(0), os.O_RDWR); runpy.run_module('game', run_name='__main__')"


def read_until(terminal, words):
    seen, deadline = b"", time.monotonic() + _PATIENCE
    while words not in seen:
        assert time.monotonic() < deadline, seen[-500:]
        assert select.select([terminal], [], [], _PATIENCE)[0], seen[-500:]
        seen += os.read(terminal, 65536)
    return seen


def start(tmp_path, *words, **variables):
    terminal, far_end = pty.openpty()
    outer = {name: value for name, value in os.environ.items() if name not in ("STY", "TMUX")}
    child = subprocess.Popen(
        [sys.executable, "-c", _START, "--saves", str(tmp_path / "saves"), "--lang", "en", *words],
        stdin=far_end,
        stdout=far_end,
        stderr=far_end,
        cwd=Path(__file__).parents[3],
        env=outer | {"COLUMNS": "80", "LINES": "24"} | variables,
        start_new_session=True,
    )
    os.close(far_end)
    return terminal, child


def test_closing_the_terminal_in_mid_fight_saves_the_fight_unlocks_and_exits(tmp_path):
    folder = SaveFolder(tmp_path / "saves", CATALOG)
    game = new_game()
    hook(game, "roach", 300, distance=24)
    assert game.state.fishing.fight.stance != "give"
    folder.create(game.state).close()
    terminal, child = start(tmp_path)
    try:
        with open(terminal, "wb", buffering=0) as keyboard:
            read_until(terminal, b"Continue as")
            keyboard.write(b"\r")
            read_until(terminal, b"Paused")
            keyboard.write(b"ps")
            read_until(terminal, b"giving line")
        assert child.wait(_PATIENCE) == 0
    finally:
        child.kill()
        child.wait()
    assert not list(folder.path.glob(".*.lock"))
    with folder.open(folder.entries()[0].path) as save:
        assert save.state.fishing.fight.stance == "give"


@pytest.mark.parametrize(("term", "mouse"), [("xterm-256color", True), ("screen-256color", False)])
def test_the_mouse_is_off_in_gnu_screen_and_keys_behind_ctrl_c_are_not_played(tmp_path, term, mouse):
    SaveFolder(tmp_path / "saves", CATALOG).create(new_game().state).close()
    terminal, child = start(tmp_path, "play", "Ada", TERM=term)
    try:
        assert (b"\x1b[?1000h" in read_until(terminal, b"CAST")) is mouse
        os.write(terminal, b"\x03 ")
        read_until(terminal, b"\x1b[?1049l")
        assert child.wait(_PATIENCE) == 0
    finally:
        child.kill()
        child.wait()
        os.close(terminal)
    assert not SaveFolder(tmp_path / "saves", CATALOG).find("Ada").state.fishing.line
