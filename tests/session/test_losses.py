"""A career, a challenge and a lent expedition come through the same mishaps."""

import errno
import shutil

import pytest
from msgspec.structs import replace

from game import bots
from game.engine import commands
from game.engine.creation import Design
from game.saves import SaveError, SaveFolder, disk, dump_save, read_save
from game.script.challenge.result import read_claim
from game.script.challenge.verdict import verify
from game.session import careers
from game.session.results import Results
from tests.session.lent import CHALLENGE, EXPEDITION, open_run
from tests.support import CATALOG, MINUTE

LENT = pytest.mark.parametrize("contest", [CHALLENGE, EXPEDITION], ids=["challenge", "expedition"])
ALL = pytest.mark.parametrize(
    "contest", [None, CHALLENGE, EXPEDITION], ids=["career", "challenge", "expedition"]
)


@pytest.fixture
def saves(tmp_path):
    return tmp_path / "saves"


@pytest.fixture
def break_writing(saves, monkeypatch):
    """Give a switch that fails all writes to the saves folder with an errno. None mends them."""
    write = disk.write_file

    def switch(number):
        def failing(path, *args, **options):
            if number and saves in path.parents:
                raise OSError(number, "")
            write(path, *args, **options)

        monkeypatch.setattr(disk, "write_file", failing)

    return switch


def start(path, contest):
    if contest:
        return open_run(path, contest)
    folder = SaveFolder(path, CATALOG)
    if entry := folder.find("Ada"):
        return careers.resume(folder, entry.path)
    return careers.begin(folder, Design("Ada"), patient=False, seed=1)


def play(session, ticks=MINUTE // 4):
    before = session.game.digest
    for step in bots.play(session.game, "steady", ticks):
        session.tick(step) if isinstance(step, int) else session.do(step)
    session.save()
    assert session.game.digest != before
    return session.game.digest


def assert_goes_on(path, contest, digest):
    """It opens at that moment, and a lent run still ends in a result that a friend can verify."""
    session = start(path, contest)
    assert session.game.digest == digest
    session.do(commands.Ashore())
    session.close()
    if contest:
        (result,) = path.glob("challenges/*.txt")
        assert verify(CATALOG, read_claim(result.read_text("utf-8"))).result == session.result
        assert not Results(SaveFolder(path, CATALOG)).is_unfinished(contest)


@ALL
def test_a_kill_between_any_two_writes_leaves_a_whole_save(saves, tmp_path, contest, monkeypatch):
    session = start(saves, contest)
    before, left, write = play(session), [], disk.write_file

    def copying(*args, **options):
        write(*args, **options)
        left.append(shutil.copytree(saves, tmp_path / f"killed-{len(left)}"))

    session.tick(1) if not session.game.standing_still else session.do(commands.Proceed())
    with monkeypatch.context() as patch:
        patch.setattr(disk, "write_file", copying)
        session.save()
    assert session.game.digest != before
    for path in left:
        assert_goes_on(path, contest, session.game.digest if path is left[-1] else before)
    session.close()


@ALL
def test_a_full_disk_keeps_the_last_save_and_a_retry_catches_up(saves, tmp_path, contest, break_writing):
    session = start(saves, contest)
    before = play(session)
    break_writing(errno.ENOSPC)
    after = play(session)
    assert (session.unsaved, "The disk is full" in str(session.warning)) == (True, True)
    assert_goes_on(shutil.copytree(saves, tmp_path / "killed"), contest, before)
    break_writing(None)
    session.close()
    assert session.warning is None
    assert_goes_on(saves, contest, after)


@ALL
def test_leaving_an_unwritable_folder_makes_a_copy_that_goes_on(saves, contest, break_writing, rescued):
    session = start(saves, contest)
    home = session.store.path.parent
    break_writing(errno.EACCES)
    after = play(session)
    session.close()
    assert str(rescued()[0].parent) in str(session.notices[-1])
    break_writing(None)
    for copy in rescued():
        shutil.copy(copy, home)
    assert_goes_on(saves, contest, after)


@ALL
def test_a_second_game_is_refused(saves, contest):
    first = start(saves, contest)
    with pytest.raises(SaveError, match="open in another game"):
        start(saves, contest)
    after = play(first)
    first.close()
    assert_goes_on(saves, contest, after)


@ALL
def test_a_file_replaced_while_open_is_set_aside(saves, tmp_path, contest):
    session, elsewhere = start(saves, contest), start(tmp_path / "elsewhere", contest)
    play(elsewhere, MINUTE // 2)
    elsewhere.close()
    session.store.path.write_bytes(dump_save(elsewhere.game.state).encode())
    after = play(session)
    session.close()
    (aside,) = saves.rglob("*.toml.replaced-1")
    assert read_save(aside, CATALOG) == elsewhere.game.state
    assert str(aside) in str(*session.notices)
    assert_goes_on(saves, contest, after)


@LENT
def test_a_damaged_run_goes_on_from_its_backup(saves, contest):
    session = start(saves, contest)
    path, before = session.store.path, play(session)
    session.tick(1) if not session.game.standing_still else session.do(commands.Proceed())
    session.close()
    path.write_bytes(path.read_bytes()[:500])
    assert_goes_on(saves, contest, before)


@LENT
def test_a_finished_run_is_kept_until_its_result_is_safe(saves, contest, break_writing):
    session = start(saves, contest)
    play(session)
    break_writing(errno.ENOSPC)
    session.do(commands.Ashore())
    assert (session.unsaved, session.store.path.exists(), list(saves.rglob("*.txt"))) == (True, True, [])
    break_writing(None)
    session.close()
    assert (
        session.warning,
        len(list(saves.rglob("*.txt"))),
        [one.name for one in saves.rglob("*.toml*")],
    ) == (None, 1, ["runs.toml"])


@LENT
def test_a_result_that_could_not_be_written_is_written_at_the_next_start(saves, contest, rescued):
    session = start(saves, contest)
    (obstacle := saves / "challenges" / "verified").touch()
    session.do(commands.Ashore())
    session.tick(5)
    session.close()
    obstacle.unlink()
    (again := start(saves, contest)).close()
    (result,) = saves.rglob("*.txt")
    assert (again.result, result.read_bytes()) == (session.result, rescued()[0].read_bytes())


@LENT
def test_under_other_rules_a_run_goes_on_from_where_it_stands_unranked(saves, contest):
    session = start(saves, contest)
    before = play(session)
    session.close()
    later = replace(CATALOG, rules=replace(CATALOG.rules, number=CATALOG.rules.number + 1))
    for _ in range(2):
        session = open_run(saves, contest, catalog=later)
        assert (session.game.digest, "unranked" in str(*session.notices)) == (before, True)
        session.close()
    (session := open_run(saves, contest, catalog=later)).do(commands.Ashore())
    session.close()
    assert Results(SaveFolder(saves, later)).best(contest).ranked is False
