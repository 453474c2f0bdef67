"""The real program on a real terminal, which is then closed."""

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


def test_closing_the_terminal_in_mid_fight_saves_the_fight_unlocks_and_exits(tmp_path):
    folder = SaveFolder(tmp_path / "saves", CATALOG)
    game = new_game()
    hook(game, "roach", 300, distance=24)
    assert game.state.fishing.fight.stance != "give"
    folder.create(game.state).close()
    terminal, far_end = pty.openpty()
    child = subprocess.Popen(
        [sys.executable, "-c", _START, "--saves", str(folder.path), "--lang", "en"],
        stdin=far_end,
        stdout=far_end,
        stderr=far_end,
        cwd=Path(__file__).parents[3],
        env=os.environ | {"COLUMNS": "80", "LINES": "24", "SLACKWATER_SETTINGS": str(tmp_path / "s.toml")},
        start_new_session=True,
    )
    os.close(far_end)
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
