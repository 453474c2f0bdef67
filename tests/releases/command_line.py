"""Run command lines, and describe what a player's tool could rely on: statuses, flags and JSON keys.

A release records them once, with `python -m tests.releases.command_line tests/releases/N`.
"""

import io
import json
import os
import re
import shutil
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.cli import main

FIXTURES = Path(__file__).parents[1] / "saves" / "fixtures"
_KINDS = {bool: "boolean", int: "number", float: "number", str: "text", type(None): "null"}


def slackwater(*words, typed=""):
    """The exit status, standard output and standard error."""
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    keyboard = io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8")
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", keyboard):
        status = main(["--lang", "en", *map(str, words)])
    return status, out.buffer.getvalue().decode(), err.buffer.getvalue().decode()


def outcome(line):
    """What a line of command-lines.txt does, in the folder that the file describes."""
    with TemporaryDirectory() as folder, chdir(folder), patch.dict(os.environ, SLACKWATER_SAVES="saves"):
        _furnish()
        status, out, err = slackwater(*line.split(), typed="quit\n")
    keys = json_keys(json.loads(out)) if "--json" in line else ()
    return {"status": status, "understood": "usage:" not in err.lower(), "keys": sorted(set(keys))}


def flags(command):
    return sorted(set(re.findall(r"--[a-z][a-z-]*", slackwater(*command.split(), "--help")[1])))


def json_keys(value, path=""):
    if isinstance(value, dict):
        for key, item in value.items():
            yield from json_keys(item, f"{path}.{key}")
    elif isinstance(value, list):
        yield f"{path}: list"
        for item in value:
            yield from json_keys(item, f"{path}[]")
    else:
        yield f"{path}: {_KINDS[type(value)]}"


def _furnish():
    Path("saves/.backups").mkdir(parents=True)
    for copy in ("career.toml", "saves/ada.toml", "saves/.backups/ada.toml.bak"):
        shutil.copy(FIXTURES / "format-1-mid-fight.toml", copy)
    shutil.copy(FIXTURES / "format-1-heir.toml", "friend.toml")
    Path("idle.script").write_text("tick\n", encoding="utf-8")
    Path("failing.script").write_text("expect coins < 0\n", encoding="utf-8")


def _record(release):
    from game.cli.dispatch import SUBCOMMANDS

    lines = (release / "command-lines.txt").read_text(encoding="utf-8").splitlines()
    actions = {" ".join(line.split()[:2]) for line in lines if line.startswith("saves ")}
    record = {
        "rules": json.loads(slackwater("run", "-", "--json")[1])["rules"],
        "flags": {command: flags(command) for command in ("", *SUBCOMMANDS, *sorted(actions))},
        "lines": {line: outcome(line) for line in lines if not line.startswith("#")},
    }
    (release / "command-line.json").write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    _record(Path(sys.argv[1]))
