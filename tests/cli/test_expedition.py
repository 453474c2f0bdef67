"""Lent expeditions from the command line, and the tables that results are compared in."""

import io
import json
import sys

import pytest

from game.cli import main
from game.engine import commands
from game.pages.contest import Result
from game.saves import SaveFolder
from game.script import parse_script, run, start_game
from game.script.directives import Score
from game.session.contests import fresh_expedition
from game.session.results import Results
from tests.session.lent import EXPEDITION, open_run, play_until
from tests.support import CATALOG

CONTEST = EXPEDITION


@pytest.fixture
def quick_par(monkeypatch):
    """A bot's whole expedition is too long to play in every test."""
    monkeypatch.setattr("game.session.results.par", lambda catalog, contest: Score(5000, 2))


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys, quick_par):
    def cli(*words, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        return main(["--lang", "en", "--saves", str(tmp_path), *map(str, words)]), *capsys.readouterr()

    return cli


def session_in(path, name="Ada"):
    return open_run(path, CONTEST, name)


@pytest.fixture(scope="module")
def friends_result(tmp_path_factory):
    """Left in mid-fight, taken up again, and given up beyond the first lock."""
    path = tmp_path_factory.mktemp("friend")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.session.results.par", lambda catalog, contest: Score(5000, 2))
        first = session_in(path, "Bo [b]")
        play_until(first, lambda state: state.voyage.landed > 1 and state.fishing.fight)
        first.close()
        second = session_in(path, "Somebody else")
        assert second.game.digest == first.game.digest
        play_until(second, lambda state: state.expedition.moored)
        assert second.do(commands.Row())
        second.do(commands.Ashore())
        second.close()
    (result,) = path.glob("challenges/*.txt")
    return result


def test_a_result_is_confirmed_across_a_break_and_joins_the_table_once(cli, friends_result):
    assert cli("expedition", "verify", friends_result)[1].startswith("Confirmed: Bo [b] scored ")
    assert cli("expedition", "import", friends_result, friends_result)[0] == 0
    _, *table = cli("expedition", "scores", CONTEST.code)[1].splitlines()
    assert table[0] == "Par: 5,000 coins, 2 of 5 tolls."
    assert (table[1].startswith("Bo [b]: "), table[1].endswith("1 of 5 tolls.")) == (True, True)
    assert table[2:] == ["You have no result yet."]
    assert "Bo" not in cli("expedition", "scores", CONTEST.code, "--tide", 1)[1]


@pytest.mark.parametrize(("honest", "forged"), [("locks 1", "locks 5"), ("lent code", "lent tide 9 code")])
def test_a_forged_result_is_not_imported(cli, tmp_path, friends_result, honest, forged):
    (path := tmp_path / "forged.txt").write_text(friends_result.read_text().replace(honest, forged))
    status, _, err = cli("challenge", "import", path)
    assert (status, "Not confirmed" in err, (tmp_path / "challenges").exists()) == (1, True, False)


def test_in_lines_it_is_saved_on_leaving_and_ends_on_a_card(cli):
    play = ("expedition", CONTEST.code, "--plain", "--tide", 2)
    assert "Par: 5,000" in cli(*play, typed="choose 1\nquit\n")[1]
    out = cli(*play, typed="choose 1\nhome\nbot steady 1m\nashore\n")[1]
    assert "nothing to choose from" in out
    assert "does not turn back" in out
    assert out.splitlines()[-4:-2] == [
        f"Slackwater · Expedition {CONTEST.code}, tide 2",
        "□□□□□ Angler: 0 coins, 0 of 5 tolls, patient · par 5,000",
    ]
    assert out.splitlines()[-1] == f"slackwater expedition {CONTEST.code} --tide 2"
    assert "Your best: 0 coins" in cli("expedition", "scores", CONTEST.code, "--tide", 2)[1]


def test_nothing_is_done_on_screen_that_would_stop_it_being_taken_up(tmp_path):
    session = session_in(tmp_path)
    play_until(session, lambda state: state.fishing.last_catch)
    assert [session.do(one) for one in (commands.Keep(), commands.AddRival("Bo", 1, ()))] == [None, None]
    session.close()
    (again := session_in(tmp_path)).close()
    assert (again.game.digest, again.notices) == (session.game.digest, [])


def test_the_ladder_counts_the_tides_that_each_background_has_won_in_order(tmp_path):
    results = Results(SaveFolder(tmp_path, CATALOG))
    first, second, *_ = CATALOG.backgrounds
    for background, tide, locks in ((second, 0, 5), (second, 1, 5), (second, 3, 5), (first, 0, 4)):
        contest = fresh_expedition(CATALOG, background, tide)
        results.add_own(contest, Result(name="Ada", coins=9, locks=locks, rules=3), contest.stem)
    (tmp_path / "challenges" / "notes.txt").write_text("milk")
    assert {name: won for name, won in results.ladder().items() if won} == {second: 2}


def test_a_script_lends_an_angler_by_its_seed():
    lines = "seed 9\nexpedition lent tide 3\nexpect on-expedition\nashore\nexpect expeditions.made 1"
    run(game := start_game(script := parse_script(lines), CATALOG), script)
    assert (game.state.chance.seed, game.state.journal.expeditions[0].tide) == (9, 3)


def test_progression_accounts_for_every_expedition(cli):
    status, out, _ = cli(
        "progression", "--expedition", "--tide", 10, "--bot", "novice", "--careers", 2, "--json"
    )
    found = json.loads(out)["expeditions"]
    assert (status, found["won"] + sum(leg["short"] + leg["wrecked"] for leg in found["legs"])) == (0, 2)
    assert cli("progression", "--tide", 1)[0] == cli("progression", "--expedition", "--landings")[0] == 2
