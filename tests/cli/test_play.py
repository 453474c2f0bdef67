import io
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from game.cli import launch, main
from game.phrase import PhrasedError
from game.saves import SaveFolder

PLAIN = "import sys; from game.cli import main; sys.exit(main(sys.argv[1:]) or 'textual' in sys.modules)"


@pytest.fixture(autouse=True)
def own_files(tmp_path, monkeypatch):
    monkeypatch.setenv("SLACKWATER_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("SLACKWATER_SETTINGS", str(tmp_path / "settings.toml"))


@pytest.mark.parametrize("words", [[], ["play", "Ada"], ["challenge"]])
def test_without_a_terminal_the_screens_say_so_and_make_no_save(words, tmp_path, capsys):
    assert main([*words, "--lang", "en"]) == 2
    assert "need a terminal" in capsys.readouterr().err
    assert not (tmp_path / "saves").exists()


def test_plain_play_saves_and_records_without_textual(tmp_path, catalog, capsys):
    script = tmp_path / "play.txt"
    words = ["play", "Ada", "--plain", "--seed", "3", "--record", str(script)]
    played = subprocess.run([sys.executable, "-c", PLAIN, *words], input=b"cast\nquit\n", capture_output=True)
    assert played.returncode == 0, played.stderr
    assert SaveFolder(tmp_path / "saves", catalog).find("Ada").state.journal.tally["casts"] == 1
    assert main(["run", str(script)]) == 0


@pytest.fixture
def in_lines(monkeypatch, capsys):
    def play(*words):
        monkeypatch.setattr(sys, "stdin", io.StringIO("quit\n"))
        return main(["play", "Ada", "--plain", *map(str, words)]), "".join(capsys.readouterr())

    return play


def test_recording_over_a_file_says_where_it_is_kept(in_lines, home):
    (home / "notes.txt").write_text("worms")
    status, said = in_lines("--record", "~/notes.txt")
    kept = home / ".backups" / "notes.replaced-1.txt"
    assert (status, kept.read_text(), said.count(str(kept))) == (0, "worms", 1)
    assert main(["run", "~/notes.txt"]) == 0


def test_a_second_file_of_the_name_is_mentioned(in_lines, tmp_path):
    in_lines()
    shutil.copy(tmp_path / "saves" / "ada.toml", tmp_path / "saves" / "ada (1).toml")
    assert "This is ada.toml, and not ada (1).toml." in in_lines()[1]


@pytest.mark.parametrize("words", ["play Ada --plain", "run - --save a.toml", "saves import -"])
def test_closed_input_is_said_to_be_closed(words, monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", None)
    assert main(words.split()) == 2
    assert capsys.readouterr().err.endswith("Standard input is closed.\n")
    assert not any(tmp_path.iterdir())


def test_the_screens_need_a_terminal_where_textual_draws(monkeypatch):
    terminal, pipe = SimpleNamespace(isatty=lambda: True), SimpleNamespace(isatty=lambda: False)
    monkeypatch.setenv("TERM", "xterm")
    streams = SimpleNamespace(stdin=terminal, stdout=pipe, stderr=terminal, platform="linux")
    monkeypatch.setattr(launch, "sys", streams)
    launch.need_a_terminal()
    streams.platform = "win32"
    with pytest.raises(PhrasedError, match="need a terminal"):
        launch.need_a_terminal()
    monkeypatch.setenv("TEXTUAL_DRIVER", "textual.drivers.web_driver:WebDriver")  # as `textual serve` does
    launch.need_a_terminal()
