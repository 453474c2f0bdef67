import io
import json
import os
import sys
import threading

import pytest
from rich.text import Text

from game.cli import main
from game.engine.state import digest
from game.saves import disk, read_save, write_save
from tests.saves.anglers import angler
from tests.saves.editing import FIRST_CAST, MID_FIGHT, ODD_NAMES, edited
from tests.support import CATALOG

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no FIFOs")


@pytest.fixture
def saves(tmp_path, capsys, monkeypatch):
    """Runs `slackwater saves …` in an empty folder, and gives what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*words, status=0):
        assert main(["--lang", "en", "--saves", "anglers", "saves", *map(str, words)]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out + printed.err

    return run


def test_show_describes_a_career(saves):
    text = saves("show", MID_FIGHT)
    assert text.startswith("Ada, ")
    assert "A fish is on the line." in text
    assert "Мирон" in text


def test_show_gives_tools_one_object(saves):
    report, state = json.loads(saves("show", MID_FIGHT, "--json")), read_save(MID_FIGHT, CATALOG)
    assert report.keys() >= {"earned", "level", "minute", "water", "rules", "class_points", "reflexes"}
    assert (report["name"], report["edited"], report["digest"]) == ("Ada", False, digest(state))
    assert (report["coins"], report["played"]) == (state.angler.coins, state.clock.played // 20)
    assert report["landed"] == sum(record.landed for record in state.journal.species.values())
    assert report["voyages"] == {"made": state.journal.tally["voyages"], "wrecked": 0}
    assert report["skills"]["casting"].keys() == {"value", "uses", "needed", "multiplier", "rust"}


def test_an_angler_goes_in_and_comes_out_the_same(saves):
    assert "There are no saves" in saves("list")
    saves("import", MID_FIGHT)
    assert saves("list").splitlines()[1].startswith("Ada ")
    saves("export", "ada", "copy.toml")
    assert (
        saves("show", "copy.toml", "--json")
        == saves("show", "Ada", "--json")
        == saves("show", MID_FIGHT, "--json")
    )
    assert sorted(os.listdir()) == ["anglers", "copy.toml"]


def test_a_namesake_gets_a_number(saves):
    saves("import", MID_FIGHT)
    assert "Imported Ada 2" in saves("import", FIRST_CAST)
    listed = json.loads(saves("list", "--json"))["saves"]
    assert {one["name"]: (bool(one["landed"]), one["edited"]) for one in listed} == {
        "Ada": (True, False),
        "Ada 2": (False, False),
    }


def test_a_rival_brings_records_and_is_no_angler_here(saves, tmp_path):
    saves("import", FIRST_CAST)
    (tmp_path / "bob.toml").write_text(edited(MID_FIGHT, {("angler", "name"): "B" * 500}), encoding="utf-8")
    assert "no angler called Eve" in saves("import", "bob.toml", "--rival-of", "Eve", status=2)
    saves("import", "bob.toml", "--rival-of", "Ada")
    (path,) = (tmp_path / "anglers").glob("*.toml")
    host, records = read_save(path, CATALOG), json.loads(saves("show", "bob.toml", "--json"))["records"]
    assert [(rival.name, rival.records) for rival in host.journal.rivals] == [("B" * 24, records)]
    assert not host.angler.edited


def test_export_never_overwrites_unasked_and_never_what_is_no_save(saves, tmp_path):
    saves("import", MID_FIGHT)
    (old := tmp_path / "old.toml").write_bytes(FIRST_CAST.read_bytes())
    (notes := tmp_path / "notes.txt").write_text("worms")
    assert "exists already" in saves("export", "Ada", old, status=2)
    assert "not overwritten" in saves("export", "Ada", notes, "--replace", status=2)
    assert (old.read_bytes(), notes.read_text()) == (FIRST_CAST.read_bytes(), "worms")
    saves("export", "Ada", old, "--replace")
    assert read_save(old, CATALOG).voyage


def test_export_to_a_folder_names_the_file(saves, tmp_path):
    saves("import", MID_FIGHT)
    saves("export", "Ada", ".")
    assert read_save(tmp_path / "ada.toml", CATALOG).angler.name == "Ada"
    assert "no such file or folder" in saves("export", "Ada", "nowhere/ada.toml", status=2)


def test_a_dash_is_standard_input_or_output(saves, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(MID_FIGHT.read_bytes())))
    saves("import", "-")
    assert saves("export", "Ada", "-").split("\n\n")[1].startswith('[angler]\nname = "Ada"\n')


@pytest.mark.parametrize("action", ["show", "import"])
@pytest.mark.parametrize(
    ("file", "message"),
    [
        (".", "It is a folder"),
        ("lost.toml", "no such file"),
        ("Nobody", "no file or angler"),
        (os.devnull, "no seal"),
    ],
)
def test_what_is_no_save_is_refused_in_words(saves, action, file, message):
    assert message in saves(action, file, status=2)
    assert os.listdir() == []


@unix_only
def test_a_pipe_is_read_and_one_that_nobody_writes_to_does_not_hang(saves, tmp_path, monkeypatch):
    os.mkfifo(pipe := tmp_path / "pipe")
    writer = threading.Thread(target=pipe.write_bytes, args=[MID_FIGHT.read_bytes()], daemon=True)
    writer.start()
    saves("import", pipe)
    writer.join()
    monkeypatch.setattr(disk, "_PIPE_WAIT", 0)
    assert "no seal" in saves("show", pipe, status=2)
    assert "Nothing is reading" in saves("export", "Ada", pipe, status=2)
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        saves("export", "Ada", pipe)
        assert reader.read().startswith(b"format = ")


def test_compare_stars_the_better_record(saves):
    rows = {line.split("  ")[0]: line for line in saves("compare", FIRST_CAST, MID_FIGHT).splitlines()}
    assert rows["Angler"].split() == ["Angler", "Ada", "Ada"]
    assert rows["Roach"].split()[1] == "—"
    assert rows["Roach"].endswith("g *")


def test_a_damaged_save_is_listed_with_its_cause_and_can_be_restored(saves, tmp_path):
    saves("import", FIRST_CAST)
    saves("import", MID_FIGHT, "--rival-of", "Ada")
    (tmp_path / "anglers" / "ada.toml").write_text("format = 1\n")
    listing = saves("list")
    assert all(words in listing for words in ("(damaged)", "cut short", 'saves restore "Ada"'))
    assert "The last good copy" in saves("export", "Ada", "copy.toml", status=2)
    saves("restore", "Ada")
    assert saves("show", "Ada") == saves("show", FIRST_CAST)


@pytest.mark.parametrize("name", ODD_NAMES, ids=lambda name: ascii(name[:9]))
def test_an_odd_name_is_printed_as_text(saves, tmp_path, name):
    (tmp_path / "odd.toml").write_text(
        edited(FIRST_CAST, {("angler", "name"): f"\x1b{name}"}), encoding="utf-8"
    )
    for words in (["import", "odd.toml"], ["list"], ["show", name], ["compare", "odd.toml", name]):
        printed = saves(*words)
        assert name[:24] in printed
        assert "\x1b" not in printed


def test_run_does_not_overwrite_a_file_that_fails_to_load(tmp_path, capsys):
    (script := tmp_path / "script").write_text("cast\n")
    (save := tmp_path / "ada.toml").write_bytes(damaged := FIRST_CAST.read_bytes()[:900])
    assert main(["--lang", "en", "run", str(script), "--save", str(save)]) == 2
    assert "cut short" in capsys.readouterr().err
    assert save.read_bytes() == damaged


def test_a_tilde_is_the_home_folder(saves, home):
    saves("import", FIRST_CAST)
    saves("export", "Ada", "~")
    saves("export", "Ada", "~/x.toml")
    assert sorted(os.listdir(home)) == ["ada.toml", "x.toml"]
    assert "Imported Ada 2" in saves("import", "~/x.toml")


@pytest.mark.parametrize("name", ["Алёна", "Zoë 🎣", "back\\ё"])
def test_an_export_survives_a_shell_that_decodes_it_by_a_code_page(saves, tmp_path, name):
    write_save("in.toml", angler(name))
    saves("import", "in.toml")
    (tmp_path / "out.toml").write_bytes(saves("export", name, "-").encode().decode("cp437").encode("utf-16"))
    assert read_save("out.toml", CATALOG) == angler(name)


@pytest.mark.parametrize("name", ["nul.txt", "CON", "ada.toml", os.devnull])
def test_an_angler_named_like_a_device_or_a_file_is_found(saves, name):
    write_save("in.toml", angler(name))
    saves("import", "in.toml")
    assert json.loads(saves("show", name, "--json"))["name"] == name


def test_a_copy_is_mentioned_and_can_be_named_by_its_file(saves, tmp_path):
    saves("import", MID_FIGHT)
    (tmp_path / "anglers" / "ada (copy).toml").write_bytes(FIRST_CAST.read_bytes())
    notice = "More than one file holds Ada. This is ada.toml, and not ada (copy).toml.\n"
    assert saves("show", "Ada") == saves("show", MID_FIGHT) + notice
    assert saves("show", "ada (copy).toml") == saves("show", FIRST_CAST)


def test_a_table_on_a_terminal_has_a_rule_and_shows_markup_as_text(saves, monkeypatch):
    write_save("in.toml", angler("[red]:fish:[/"))
    saves("import", "in.toml")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    _, rule, row, *_ = (Text.from_ansi(line).plain for line in saves("list").splitlines())
    assert row.startswith("[red]:fish:[/ ")
    assert len(rule) == len(row)
    assert len(set(rule)) == 1
