"""The settings, recordings and challenge results of release 1 still open, and say whose they are."""

import json
import os
import re
import select
import subprocess
import sys
from pathlib import Path

import pytest

from game.settings import load_settings
from tests.releases.command_line import slackwater
from tests.support import CATALOG

RELEASE = Path(__file__).parent / "1"
CLAIM = "Old Tom claims 1,968 in challenge R6JG-Q4D5."
WHOSE = [("recording.script", "Wren", "The angler is Wren."), ("result.txt", "Old Tom", CLAIM)]
ESCAPES = re.compile(rb"\x1b\[[0-9;]*m")
_PATIENCE = 60  # seconds; only a failure waits so long


def test_the_settings_open_whole():
    settings, trouble = load_settings(RELEASE / "settings.toml")
    assert (settings.language, settings.calm, settings.patient, trouble) == ("ru", True, True, None)
    assert settings.keys == {"shop": "x", "rest": "ctrl+r", "up": "i"}


def test_verify_says_whose_result_it_is_and_why_it_cannot_be_checked():
    status, out, err = slackwater("challenge", "verify", RELEASE / "result.txt")
    assert (status, out) == (1, "")
    assert err.startswith(f"Not confirmed. {CLAIM} It comes from another version of the rules (1; ")


def test_go_lines_mark_a_result_as_patient_without_the_patient_line():
    _, _, err = slackwater("challenge", "verify", RELEASE / "result-with-go-lines.txt")
    assert "Angler claims 187 in challenge V3WJ-DMGP, in patient mode." in err


@pytest.mark.parametrize(("file", "name", "whose"), WHOSE)
def test_run_says_whose_it_is_and_plays_as_far_as_these_rules_allow(file, name, whose):
    status, out, err = slackwater("run", RELEASE / file, "--json")
    notice = err.splitlines()[0]
    assert notice.startswith(whose)
    assert re.findall(r"rules (\d+)", notice) == ["1", str(CATALOG.rules.number)]
    report = json.loads(out)
    assert (report["name"], status) == (name, 1 if "error" in report else 0)
    assert "digest is" not in err


@pytest.mark.parametrize(("file", "name", "whose"), WHOSE)
def test_watch_says_whose_it_is_on_a_real_terminal(file, name, whose):
    terminal, far_end = pytest.importorskip("pty", reason="only POSIX has one").openpty()
    child = subprocess.Popen(
        [sys.executable, "-m", "game", "--lang", "en", "watch", RELEASE / file],
        stdin=far_end,
        stdout=far_end,
        stderr=far_end,
        cwd=Path(__file__).parents[2],
        env=os.environ | {"COLUMNS": "80", "LINES": "24", "TERM": "xterm-256color"},
    )
    os.close(far_end)
    seen = b""
    try:
        while whose.encode() not in ESCAPES.sub(b"", seen):
            assert len(seen) < 300_000, "many frames have gone by without it"
            assert select.select([terminal], [], [], _PATIENCE)[0], seen[-500:]
            seen += os.read(terminal, 65536)
    finally:
        child.kill()
        child.wait()
        os.close(terminal)
