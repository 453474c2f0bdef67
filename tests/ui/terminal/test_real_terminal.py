"""The real program on a real terminal."""

import os
import select
import shlex
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.saves import SaveFolder
from tests.support import CATALOG, hook, new_game

pty = pytest.importorskip("pty", reason="only POSIX hangs up")
termios = pytest.importorskip("termios")
_PATIENCE = 15  # seconds; only a failure waits so long
# Opening a terminal by name makes it the one that hangs up on a new session.
_TAKE_TERMINAL = "import os, sys; os.open(os.ttyname(0), os.O_RDWR); os.execvp(sys.argv[1], sys.argv[1:])"
_LEFT_THE_SCREEN = b"\x1b[?1049l"


def read_until(terminal, words):
    seen, deadline = b"", time.monotonic() + _PATIENCE
    while words not in seen:
        assert time.monotonic() < deadline, seen[-500:]
        assert select.select([terminal], [], [], _PATIENCE)[0], seen[-500:]
        seen += terminal.read(65536)
    return seen


def game_command(tmp_path, *words, first="pass"):
    program = f"{first}; import runpy; runpy.run_module('game', run_name='__main__')"
    return [sys.executable, "-c", program, "--saves", str(tmp_path / "saves"), "--lang", "en", *words]


@contextmanager
def running(command, **variables):
    """Yield the keyboard's end of a terminal, and the process at its other end."""
    terminal, far_end = pty.openpty()
    outer = {name: value for name, value in os.environ.items() if name not in ("STY", "TMUX")}
    child = subprocess.Popen(
        [sys.executable, "-c", _TAKE_TERMINAL, *command],
        stdin=far_end,
        stdout=far_end,
        stderr=far_end,
        cwd=Path(__file__).parents[3],
        env=outer | {"COLUMNS": "80", "LINES": "24", "TERM": "xterm-256color"} | variables,
        start_new_session=True,
    )
    os.close(far_end)
    try:
        with open(terminal, "r+b", buffering=0) as keyboard:
            yield keyboard, child
    finally:
        child.kill()
        child.wait()


@pytest.fixture
def folder(tmp_path):
    folder = SaveFolder(tmp_path / "saves", CATALOG)
    folder.create(new_game().state).close()
    return folder


def test_closing_the_terminal_in_mid_fight_saves_the_fight_unlocks_and_exits(tmp_path):
    folder = SaveFolder(tmp_path / "saves", CATALOG)
    game = new_game()
    hook(game, "roach", 300, distance=24)
    assert game.state.fishing.fight.stance != "give"
    folder.create(game.state).close()
    with running(game_command(tmp_path)) as (terminal, child):
        read_until(terminal, b"Continue as")
        terminal.write(b"\r")
        read_until(terminal, b"Paused")
        terminal.write(b"ps")
        read_until(terminal, b"giving line")
        terminal.close()
        assert child.wait(_PATIENCE) == 0
    assert not list(folder.path.glob(".*.lock"))
    with folder.open(folder.entries()[0].path) as save:
        assert save.state.fishing.fight.stance == "give"


@pytest.mark.parametrize(("term", "mouse"), [("xterm-256color", True), ("screen-256color", False)])
def test_the_mouse_is_off_in_gnu_screen_and_keys_behind_ctrl_c_are_not_played(tmp_path, folder, term, mouse):
    with running(game_command(tmp_path, "play", "Ada"), TERM=term) as (terminal, child):
        assert (b"\x1b[?1000h" in read_until(terminal, b"CAST")) is mouse
        terminal.write(b"\x1b[MC\x84*b")  # an old-style mouse report, which is not UTF-8
        read_until(terminal, b"Rods")
        terminal.write(b"\x03b ")
        read_until(terminal, _LEFT_THE_SCREEN)
        assert child.wait(_PATIENCE) == 0
    assert not folder.find("Ada").state.fishing.line


@pytest.mark.parametrize("stop", ["key", "signal"])
def test_the_pond_follows_the_settings_and_leaves_the_terminal_usable(tmp_path, folder, settings_file, stop):
    settings_file.parent.mkdir()
    settings_file.write_text('ascii = true\ncolours = "none"\n')
    with running(game_command(tmp_path, "pond")) as (terminal, child):
        assert read_until(terminal, b"~~~~").isascii()
        if stop == "key":
            terminal.write(b"Q")
        else:
            child.send_signal(signal.SIGTERM)
        read_until(terminal, _LEFT_THE_SCREEN)
        assert termios.tcgetattr(terminal)[3] & termios.ECHO
        assert child.wait(_PATIENCE) == 0


def test_a_crash_while_reading_input_has_status_1(tmp_path, folder):
    sabotage = "from game.ui.terminal.input_parser import InputParser; InputParser.tick = None"
    with running(game_command(tmp_path, "pond", first=sabotage)) as (terminal, child):
        read_until(terminal, b"is not callable")
        assert child.wait(_PATIENCE) == 1


@pytest.mark.skipif(not shutil.which("bash"), reason="it needs a shell with job control")
def test_ctrl_z_stops_the_program_that_started_the_game_too(tmp_path, folder):
    waiting_parent = ["sh", "-c", shlex.join(game_command(tmp_path, "play", "Ada")) + "; echo status $?"]
    with running(["bash", "--norc", "-i"], PS1="prompt>") as (terminal, _):
        terminal.write(shlex.join(waiting_parent).encode() + b"\n")
        read_until(terminal, b"CAST")
        terminal.write(b"\x1a")
        assert _LEFT_THE_SCREEN in read_until(terminal, b"prompt>")
        terminal.write(b"fg\n")
        read_until(terminal, b"Paused")
        terminal.write(b"\x03")
        read_until(terminal, b"status 0")


def test_plain_lines_can_be_edited_and_recalled(tmp_path, folder):
    with running(game_command(tmp_path, "play", "Ada", "--plain")) as (terminal, child):
        read_until(terminal, b"> ")
        for keys in (b"shp\x1b[Do\r", b"\x1b[A\r"):
            terminal.write(keys)
            assert b"Rods" in read_until(terminal, b"\n> ")
        terminal.write(b"quit\r")
        assert child.wait(_PATIENCE) == 0
