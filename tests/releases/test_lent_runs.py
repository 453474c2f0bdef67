"""The results and the unfinished expedition that release 2 stored outlive its rules."""

import shutil
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from game.engine import commands
from game.pages.contest import table
from game.plain.lines import written
from game.saves import SaveFolder
from game.script.challenge.contest import Contest
from game.script.challenge.result import read_claim
from game.session import older_runs, streaks
from game.session.results import Results
from game.ui.expedition.lobby import LobbyScreen
from tests.session.lent import EXPEDITION, give_up, open_run
from tests.support import CATALOG
from tests.ui.harness import playing

STORED = Path(__file__).parent / "2" / "stored"
UNFINISHED = Contest("XH9Y-CSAS", expedition=True)


@pytest.fixture
def saves(tmp_path):
    return shutil.copytree(STORED, tmp_path / "saves")


def test_the_results_the_streak_and_the_ladder_are_kept(saves, monkeypatch):
    monkeypatch.setattr(streaks, "now", lambda: datetime(2027, 1, 2, 12, tzinfo=UTC))
    results = Results(SaveFolder(saves, CATALOG))
    assert {name: won for name, won in results.ladder().items() if won} == {"angler": 3}
    best, streak = written(
        table(CATALOG, results.scoreboard(Contest.of_the_day(date(2027, 1, 1), False), False))
    )
    assert (best.startswith("Your best: "), best.endswith("rules 2."), streak) == (
        True,
        True,
        "3 days in a row.",
    )
    today = give_up(saves, streaks.current(expedition=False))
    assert today.results.scoreboard(today.contest, with_par=False).streak == 4


def test_the_unfinished_expedition_goes_on_from_its_last_lock(saves):
    results = Results(SaveFolder(saves, CATALOG))
    assert results.other_unfinished(EXPEDITION) == [UNFINISHED]
    session = open_run(saves, UNFINISHED)
    state = session.game.state
    assert (state.angler.name, state.expedition.moored, len(state.expedition.done)) == ("Old Tom", True, 2)
    assert len(state.voyage.boons) > 2
    assert ["from lock 2" in str(session.notices[0]), "unranked" in str(session.notices[1])] == [True, True]
    session.close()
    (kept,) = saves.rglob("*.unfinished")
    assert kept.read_bytes() == (STORED / "challenges" / "XH9Y-CSAS-tide-0.unfinished").read_bytes()
    again = open_run(saves, UNFINISHED)
    assert again.game.digest == session.game.digest
    again.do(commands.Ashore())
    again.close()
    assert (again.result.locks, again.result.ranked, results.is_unfinished(UNFINISHED)) == (2, False, False)


@pytest.mark.parametrize(
    ("moves", "locks"),
    [
        ("begin row,cast", 0),
        ("begin row,begin home,choose 1", 0),
        ("begin row,begin home,choose 1,buy worm", 1),
        ("begin row,begin home,reroll,home,sleep,begin row 2,cast", 1),
        ("begin row,home,begin row,begin home,choose 2,begin row,home", 3),
    ],
)
def test_the_locks_passed_are_read_from_the_moves(moves, locks):
    text = "expedition lent code XH9Y-CSAS\nrules 2\n" + moves.replace(",", "\n")
    assert older_runs.locks_passed(read_claim(text)) == locks


async def test_the_lobby_shows_how_far_the_unfinished_expedition_has_been_rebuilt(saves, monkeypatch):
    monkeypatch.setattr(streaks, "current", lambda expedition: UNFINISHED)
    monkeypatch.setattr(LobbyScreen, "_find_par", lambda self, contest: None)
    Results(SaveFolder(saves, CATALOG)).keep_name("Ada")
    async with playing(title=True, folder=saves) as player:
        await player.press("5")
        headings = []
        monkeypatch.setattr(player.app, "_display", lambda screen, frame: headings.append(player.lines[0]))
        await player.press("enter")
        assert [one.split()[1:] for one in headings[:2]] == [[n, "of", "2", "done"] for n in "01"]
        assert len(player.game.state.expedition.done) == 2
