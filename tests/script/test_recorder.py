import pytest

from game import bots
from game.content import load_catalog
from game.engine import commands
from game.saves import read_save
from game.script import Recorder, ScriptError, parse_script, run, start_game, starting_save


@pytest.fixture
def game():
    script = parse_script("seed 3\ncast\ntick 7")
    game = start_game(script, load_catalog())
    run(game, script)
    return game


def record(game, recorder, steps):
    for step in steps:
        game.take(step)
        (recorder.ticks if isinstance(step, int) else recorder.command)(step)


def replay(path):
    script = parse_script(path.read_text(encoding="utf-8"))
    game = start_game(script, load_catalog(), state=read_save(starting_save(path), load_catalog()))
    run(game, script)
    return game


def test_a_recording_plays_again_to_the_same_digest(game, tmp_path):
    path = tmp_path / "evening.script"
    recorder = Recorder(path, game)
    record(game, recorder, [commands.Wait(420), *[1] * 50, commands.StopWaiting()])
    record(game, recorder, bots.play(game, "steady", 4000))
    recorder.close()
    lines = path.read_text(encoding="utf-8").splitlines()
    assert lines[0] == f"rules {game.catalog.rules.number}"
    assert lines[2:5] == ["begin wait 7h", "tick 50", "stop"]
    assert sum(line.startswith("expect digest") for line in lines) > 3
    assert replay(path).digest == game.digest


def test_a_recording_that_was_never_closed_holds_its_last_command(game, tmp_path):
    recorder = Recorder(tmp_path / "cut.script", game)
    record(game, recorder, [20, commands.Ashore()])
    assert replay(recorder.path).digest == game.digest
    recorder.close()


def test_a_recording_never_overwrites_a_save(game, tmp_path):
    (save := tmp_path / "ada.toml").write_text("precious")
    with pytest.raises(ScriptError, match="is for a save"):
        Recorder(save, game)
    Recorder(tmp_path / "ada.script", game).close()
    assert save.read_text() == "precious"


def test_a_place_that_cannot_be_written_is_named(game, tmp_path):
    with pytest.raises(ScriptError, match=r"Cannot write .*nowhere"):
        Recorder(tmp_path / "nowhere" / "a.script", game)


def test_an_older_recording_is_set_aside_and_still_plays(game, tmp_path):
    path, digests = tmp_path / "evening.script", []
    for _ in range(3):
        recorder = Recorder(path, game)
        record(game, recorder, [20])
        recorder.close()
        digests.append(game.digest)
    kept = [tmp_path / ".backups" / f"evening.replaced-{number}.script" for number in (1, 2)]
    assert [replay(one).digest for one in (*kept, path)] == digests
    assert str(recorder.notices[0]) == f"The old evening.script is kept as {kept[1]}"
