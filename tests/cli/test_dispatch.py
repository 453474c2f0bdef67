import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from game.cli import main
from game.cli.dispatch import SUBCOMMANDS
from game.phrase import PhrasedError
from game.text.language import current_language, set_language


@pytest.fixture(autouse=True)
def plain_surroundings(monkeypatch, tmp_path):
    monkeypatch.setenv("SLACKWATER_SETTINGS", str(tmp_path / "settings.toml"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("SLACKWATER_DEBUG", raising=False)
    yield
    set_language("en")


@pytest.fixture
def play(monkeypatch):
    """Stands in for the subcommand that opens the screens."""
    module = SimpleNamespace(calls=[], add_arguments=lambda parser: parser.add_argument("name"))
    module.main = module.title = lambda args: module.calls.append(vars(args)) or 0
    monkeypatch.setitem(sys.modules, "game.cli.play", module)
    return module


def test_the_help_lists_every_subcommand(capsys):
    assert main(["--help"]) == 0
    out = capsys.readouterr().out
    assert all(f"\n  {name} " in out for name in SUBCOMMANDS)


@pytest.mark.parametrize("name", SUBCOMMANDS)
def test_each_subcommand_has_its_own_help(name, capsys):
    assert main([name, "--help"]) == 0
    assert f"usage: slackwater {name}" in capsys.readouterr().out


@pytest.mark.parametrize("installed", [True, False])
def test_the_version(capsys, monkeypatch, installed):
    if not installed:
        monkeypatch.setattr("importlib.metadata.Distribution.discover", lambda **_: iter(()))
    assert main(["--version"]) == 0
    assert capsys.readouterr().out.startswith("slackwater 0.")


@pytest.mark.parametrize(
    "words",
    ["--lang ru --saves here play Ada", "play Ada --lang=RU --saves here", "play --saves=here Ada --lang ru"],
)
def test_the_shared_options_go_before_or_after_the_subcommand(play, words):
    assert main(words.split()) == 0
    assert play.calls == [{"lang": "ru", "sound": None, "saves": "here", "name": "Ada"}]
    assert current_language() == "ru"


def test_the_shared_options_stay_out_of_a_dice_expression(capsys):
    assert main(["roll", "-2", "--lang", "en", "+", "5", "--saves", "d6", "--json"]) == 0
    assert '"totals": [3]' in capsys.readouterr().out


def test_the_language_comes_from_the_flag_then_the_settings_then_the_locale(play, monkeypatch, tmp_path):
    main([])
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    main([])
    (tmp_path / "settings.toml").write_text('language = "en"')
    main([])
    main(["--lang", "ru"])
    assert [call["lang"] for call in play.calls] == ["en", "ru", "en", "ru"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [("rol d6", "Did you mean “roll”?"), ("--lang fr", "'fr'"), ("--saves", "--saves"), ("--fast", "--fast")],
)
def test_bad_arguments_are_named(words, cause, capsys):
    assert main(words.split()) == 2
    out, err = capsys.readouterr()
    assert (out, cause in err) == ("", True)


@pytest.mark.parametrize(
    ("error", "status", "message"),
    [
        (PhrasedError("No {thing}.", thing="\x1bboat"), 2, "No boat.\n"),
        (PermissionError(13, "Permission denied", "ada.toml"), 2, "ada.toml: Permission denied\n"),
        (
            KeyError("pike"),
            2,
            "The game has a fault: KeyError('pike'). Set SLACKWATER_DEBUG=1 to see where.\n",
        ),
        (KeyboardInterrupt(), 130, ""),
    ],
)
def test_nothing_ends_in_a_traceback(play, capsys, error, status, message):
    def fail(args):
        raise error

    play.title = fail
    assert (main([]), capsys.readouterr().err) == (status, message)


def test_a_run_needs_no_screen_and_no_unicode():
    program = "import sys, game.cli; game.cli.main(['run', '-']); print('textual' in sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", program],
        input="new Zoë\nstrike".encode(),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert (done.stdout[:4], done.stdout.split()[-1]) == (b"Zoe,", b"False")
    assert done.stderr.strip() == b'Line 2, "strike": Cast first.'


def test_a_reader_that_leaves_costs_neither_a_traceback_nor_the_save(tmp_path):
    command = [sys.executable, "-m", "game", "run", "-", "--save", tmp_path / "a.toml"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        run.stdout.close()
        run.stdin.write(b"sleep")
        run.stdin.close()
        assert (run.stderr.read(), run.wait()) == (b"", 0)
    assert (tmp_path / "a.toml").exists()


@pytest.mark.parametrize(
    ("preferred", "locale", "language"),
    [
        ("ru", "en_US.UTF-8", "ru"),
        ("de:ru_RU:en", "en_US.UTF-8", "ru"),
        ("en_GB:ru", "ru_RU.UTF-8", "en"),
        ("de", "ru_RU.UTF-8", "en"),
        ("", "ru_UA.UTF-8", "ru"),
        ("ru", "C", "en"),
    ],
)
def test_the_language_variable_works_as_in_gettext(play, monkeypatch, preferred, locale, language):
    monkeypatch.setenv("LANGUAGE", preferred)
    monkeypatch.setenv("LC_ALL", locale)
    main([])
    assert play.calls[0]["lang"] == language


def test_closed_output_is_said_to_be_closed_and_the_work_is_done(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["--saves", str(tmp_path), "new", "Ada"]) == 2
    sys.stdout.close()
    assert capsys.readouterr().err == "Standard output is closed, so nothing was printed.\n"
    assert (tmp_path / "ada.toml").exists()


def test_ctrl_c_while_the_game_is_loading_is_no_traceback():
    program = """if True:
        import runpy, sys
        def interrupt(event, given):
            if event == "import" and given[0] == "msgspec":
                raise KeyboardInterrupt
        sys.addaudithook(interrupt)
        runpy.run_module("game", run_name="__main__")
    """
    done = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


def test_russian_survives_a_pipe():
    command = [sys.executable, "-m", "game", "--lang", "ru", "run", "-"]
    done = subprocess.run(command, input="new Алёна\nstrike".encode(), capture_output=True)
    assert done.stdout.decode().startswith("Алёна, уровень 1")
    assert done.stderr.decode().startswith("Строка 2")
