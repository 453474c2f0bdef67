import io
import json
import os
import subprocess
import sys

import pytest

from game.cli import main
from game.content import load_catalog
from game.engine import commands
from game.script import Recorder, parse_script, start_game
from game.text.language import say, set_language

HOOKED = "seed 7\nnew Ада\ncast\nuntil bite\nstrike\ntick 0.5s\n"


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(text, *options, encoding="utf-8"):
        (tmp_path / "a.script").write_bytes(text.encode(encoding))
        return main(["--lang", "en", "run", "a.script", *options]), *capsys.readouterr()

    return run


def test_a_run_tells_what_happened_and_sums_up(run):
    status, out, err = run("new Ada\nsleep")
    *told, summary = out.splitlines()
    assert (status, err, bool(told)) == (0, "", True)
    assert summary.startswith("Ada, level 1, at ")


def test_a_fight_split_by_a_save_ends_on_the_same_digest(run):
    rest = "expect fighting\nbot steady 30s\n"
    assert run(HOOKED, "--save", "half.toml")[0] == 0
    assert run(rest, "--load", "half.toml", "--json") == run(HOOKED + rest, "--json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_script_from_notepad_plays_the_same(run, encoding):
    assert run(HOOKED.replace("\n", "\r\n"), "--json", encoding=encoding) == run(HOOKED, "--json")


def test_a_script_can_come_on_standard_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"wait 2h")))
    assert main(["run", "-", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["minute"] == 120


def test_a_refusal_reports_where_the_script_stopped_and_saves_nothing(run, tmp_path):
    status, out, err = run("wait 1h\nstrike\nwait 1h", "--json", "--save", "a.toml")
    report = json.loads(out)
    assert (status, err) == (1, "Line 2, “strike”: Cast first.\nNothing was saved.\n")
    assert (report["minute"], report["error"]) == (60, {"line": 2, "reason": "Cast first."})
    assert not (tmp_path / "a.toml").exists()


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("sleep\ncsat", [], "Line 2"),
        ("sleep\nexpect luck > 1", [], "Line 2"),
        ("format = 1", [], "This is a save, not a script"),
        ("", ["--seed", "-1"], "is not a whole number from 0"),
        ("", ["--load", "missing.toml"], "missing.toml"),
        ("new Bo", ["--load", "ada.toml"], "makes a new angler"),
        ("", ["--load", "ada.toml", "--seed", "1"], "its own seed"),
    ],
)
def test_bad_input_plays_nothing(run, text, options, cause):
    run("new Ada", "--save", "ada.toml")
    status, out, err = run(text, *options)
    assert (status, out, cause in err) == (2, "", True), err


def test_an_empty_file_holds_nothing_to_lose_and_is_saved_to(run, tmp_path):
    (tmp_path / "tmp.X7").touch()
    assert run(HOOKED, "--save", "tmp.X7")[0] == 0
    assert run("expect fighting", "--load", "tmp.X7")[0] == 0
    assert not (tmp_path / ".backups").exists()


def test_a_slip_in_an_id_is_answered_with_the_nearest(run):
    assert run("buy fiberglass")[2].endswith("There is no “fiberglass”. Did you mean “fibreglass”?\n")


def test_other_rules_are_mentioned_beside_the_json(run):
    status, out, err = run("rules 999\nexpect digest 0", "--json")
    assert (status, json.loads(out)["coins"], "rules 999" in err) == (0, 0, True)


def test_a_recording_finds_the_save_beside_it(tmp_path, capsys):
    game = start_game(parse_script("seed 5\nnew Bo"), load_catalog())
    recorder = Recorder(tmp_path / "bo.script", game)
    game.do(commands.Cast())
    recorder.command(commands.Cast())
    recorder.close()
    assert main(["run", str(recorder.path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["digest"] == game.digest


def test_the_digest_does_not_depend_on_the_hash_seed(run, tmp_path, pytestconfig):
    text = "seed 7\ndate 2027-01-04\nbot steady 1m\nashore\nbot steady 2m voyage\nashore\nwait 7h"
    digests = {json.loads(run(text, "--json")[1])["digest"]}
    for hash_seed in ("1", "2"):
        command = [sys.executable, "-m", "game", "run", tmp_path / "a.script", "--json"]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        report = subprocess.check_output(command, env=environment, cwd=pytestconfig.rootpath)
        digests.add(json.loads(report)["digest"])
    assert len(digests) == 1


@pytest.mark.parametrize("command", ["run", "watch"])
def test_a_refused_angler_is_a_failed_script_on_screen_as_off_it(command, tmp_path, capsys):
    (script := tmp_path / "a.script").write_text("new Ada pirate")
    assert main([command, str(script)]) == 1
    assert "There is no “pirate”" in capsys.readouterr().err


@pytest.mark.parametrize("words", ["run nowhere/a", "play Ada --plain --record nowhere/a"])
def test_why_a_file_cannot_be_opened_is_said_in_the_players_language(words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    try:
        assert main(["--lang", "ru", "--saves", "saves", *words.split()]) == 2
        assert capsys.readouterr().err.endswith(f"{say('There is no such file or folder.')}\n")
    finally:
        set_language("en")


def test_a_new_career_saved_over_another_sets_it_aside_for_good(run, tmp_path):
    run("wait 1h", "--save", "a.toml")
    first = (tmp_path / "a.toml").read_bytes()
    status, _, err = run("wait 2h", "--save", "a.toml")
    kept = tmp_path / ".backups" / "a.toml.replaced-1"
    assert (status, err) == (0, f"a.toml held another career. It is kept as {kept}\n")
    for options in ([], ["--load", "a.toml"], ["--load", "a.toml"]):
        assert run("wait 2h", "--save", "a.toml", *options)[2] == ""
    assert kept.read_bytes() == first


def test_a_tilde_is_the_home_folder(run, home):
    assert run("wait 1h", "--save=~/a.toml")[0] == run("expect minute 60", "--load=~/a.toml")[0] == 0
    assert (home / "a.toml").exists()
