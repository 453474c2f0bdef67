import subprocess
import sys

import pytest

from game.cli import main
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
