"""The commands, flags, JSON keys and script language of each release keep working."""

import json
from pathlib import Path

import pytest

from tests.releases.command_line import FIXTURES, flags, outcome, slackwater

HERE = Path(__file__).parent
RECORDS = [json.loads(path.read_text(encoding="utf-8")) for path in sorted(HERE.glob("*/command-line.json"))]


def recorded(part):
    return [pytest.param(key, was, id=key[:50]) for record in RECORDS for key, was in record[part].items()]


@pytest.mark.parametrize(("command", "released"), recorded("flags"))
def test_every_released_flag_is_still_offered(command, released):
    assert set(released) - set(flags(command)) == set()


@pytest.mark.parametrize(("line", "released"), recorded("lines"))
def test_a_released_command_line_has_the_same_status_and_json_keys(line, released):
    now = outcome(line)
    assert (now["status"], now["understood"]) == (released["status"], released["understood"])
    assert set(released["keys"]) - set(now["keys"]) == set()


# The changelog's upgrade steps, for the commands that went with their rules.
UPGRADES = ((b"jettison 1\n", b""), (b"repair\n", b"choose 1\n"))


@pytest.mark.parametrize("script", sorted(HERE.glob("*/scripts/*.script")), ids=lambda path: path.stem)
def test_a_released_script_still_meets_its_expectations(script, tmp_path):
    """Between them they use every command. Each starts from the save of its name, if there is one.

    A save puts the angler where the command is allowed, so that no script has to win a fight to get there.
    """
    saves = sorted(FIXTURES.glob(f"format-?-{script.stem}.toml"))
    data = script.read_bytes()
    for old, new in UPGRADES:
        data = data.replace(old, new)
    (script := tmp_path / script.name).write_bytes(data)
    status, _, err = slackwater("run", script, *(["--load", saves[0]] if saves else []))
    assert status == 0, err
