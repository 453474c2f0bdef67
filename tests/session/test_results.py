"""Results as people send them, and the tables, cards and streaks that are made of them."""

import io
import sys
from datetime import date, datetime, timedelta, timezone

import pytest

from game.cli import main
from game.saves import SaveFolder
from game.script.challenge.contest import Contest
from game.script.directives import Score
from game.session import streaks
from game.session.results import Results
from tests.session.lent import CHALLENGE, EXPEDITION, give_up, open_run, played_result
from tests.support import CATALOG

CODE = CHALLENGE.code
LOS_ANGELES = timezone(timedelta(hours=-8))
AS_SENT = {
    "quoted": lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
    "quoted twice": lambda text: (
        "On Monday, Ada wrote:\n" + "".join(f">> {line}\r\n" for line in text.splitlines())
    ),
    "double-spaced": lambda text: text.replace("\n", " \n\n"),
    "with a note": lambda text: "# Hi\n" * 9 + text,
    "in a letter": lambda text: (
        f'Hi "Tom,\nmy go at the challenge of today:\n\n{text}\nBeat that!\n-- \nAda\nsleep'
    ),
    "fenced": lambda text: f"Ada, 12:01\n```{text.rstrip()}```",
    "in a chat": lambda text: "[04/01/2027, 12:01] Ada: " + text.replace('"Ada L"', "“Ada L”"),
    "from a web page": lambda text: text.replace(" ", "\xa0").upper().replace("ADA", "Ada"),
}


@pytest.fixture
def saves(tmp_path):
    return tmp_path / "saves"


@pytest.fixture
def cli(saves, monkeypatch, capsys):
    def cli(*words, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed) if isinstance(typed, str) else typed)
        return main(["--saves", str(saves), *map(str, words)]), *capsys.readouterr()

    monkeypatch.setattr("game.session.results.par", lambda catalog, contest: Score(0))
    return cli


@pytest.fixture
def file(tmp_path):
    def file(text, name="result.txt"):
        (path := tmp_path / name).write_bytes(text.encode())
        return path

    return file


def friends(saves):
    board = Results(SaveFolder(saves, CATALOG)).scoreboard(CHALLENGE, with_par=False)
    return sorted((one.name, one.coins, one.patient) for whose, one in board.standings if whose == "friend")


@pytest.mark.parametrize("form", AS_SENT)
def test_a_result_reads_as_the_clean_one_does_however_it_was_sent(cli, file, saves, form):
    text, coins = played_result(patient=True)
    assert cli("challenge", "import", file(AS_SENT[form](text)))[0] == 0
    assert friends(saves) == [("Ada L", coins, True)]
    (stored,) = saves.glob("challenges/friends/*")
    assert stored.read_text("utf-8").lower() == text.lower()


@pytest.mark.parametrize("verb", ["verify", "import"])
@pytest.mark.parametrize("claimed", ["score ", "score 1"])
def test_no_name_steers_the_terminal(cli, file, verb, claimed):
    text = played_result()[0].replace("Ada L", "Pat\x1b[8m\u202e").replace("score ", claimed)
    _, out, err = cli("challenge", verb, file(text))
    assert "Pat[8m " in out + err
    assert not {"\x1b", "\u202e"} & set(out + err)


def test_a_bad_file_is_named_and_namesakes_are_both_kept(cli, file, saves):
    (first, steady), (second, novice) = played_result(), played_result(bot="novice")
    files = file(first, "a.txt"), file("milk", "b.txt"), file(second, "c.txt")
    status, _, err = cli("challenge", "import", *files, files[0])
    assert (status, err.startswith(f"{files[1]}: This is not")) == (2, True)
    assert friends(saves) == sorted([("Ada L", steady, False), ("Ada L", novice, False)])
    assert cli("challenge", "import", files[2], "--as", "Bo")[0] == 0
    assert friends(saves) == [("Ada L", steady, False), ("Bo", novice, False)]


@pytest.mark.parametrize("rules", [2, CATALOG.rules.number, 999])
@pytest.mark.parametrize("locks", [5, 9])
def test_a_file_of_ones_own_that_claims_a_score_is_not_believed(cli, saves, rules, locks):
    (saves / "challenges").mkdir(parents=True)
    claim = f"expedition lent code {EXPEDITION.code}\nrules {rules}\nscore 99999999 locks {locks}\n"
    (saves / "challenges" / f"{EXPEDITION.stem}-1.txt").write_text(claim)
    assert "You have no result yet." in cli("expedition", "scores", EXPEDITION.code)[1]
    assert not any(Results(SaveFolder(saves, CATALOG)).ladder().values())


def test_a_result_is_played_again_only_once(cli, saves, monkeypatch):
    text, coins = played_result()
    (saves / "challenges").mkdir(parents=True)
    (saves / "challenges" / "from my laptop.txt").write_text(text)
    assert f"Your best: {coins:,} coins." in cli("challenge", "scores", CODE)[1]
    monkeypatch.delattr("game.session.results.read_claim")
    assert f"Your best: {coins:,} coins." in cli("challenge", "scores", CODE)[1]


def test_a_long_file_is_refused_at_its_first_fault_or_for_its_length(cli, file):
    opening = f"challenge {CODE}\nrules {CATALOG.rules.number}\nscore 1\nstrike\n"
    assert "Line 4" in cli("challenge", "verify", file(opening + "nonsense\n" * 9000))[2]
    assert "lines at most" in cli("challenge", "verify", file(opening + "reel\n" * 1_500_000))[2]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("contest", [CHALLENGE, Contest(EXPEDITION.code, True, 3)])
def test_a_card_is_printed_again_and_its_code_is_found_in_it(cli, saves, contest, language):
    _, kind, *which = contest.command.split()
    assert cli(kind, "card", *which)[0] == 2
    ending = cli(kind, *which, "--plain", "--lang", language, typed="ashore\n")[1]
    status, card, _ = cli(kind, "card", *which, "--lang", language)
    assert (status, ending.endswith(card)) == (0, True)
    for pasted in (f"look-here! {card}", card.splitlines()[0], card.splitlines()[-1]):
        assert Contest.found_in(pasted, not contest.expedition, 1) == contest


def test_someone_with_no_career_is_asked_for_a_name_once(cli):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    first = cli("challenge", CODE, "--plain", typed=Terminal("Old Tom\nashore\n"))[1]
    second = cli("challenge", CODE, "--plain", typed=Terminal("ashore\n"))[1]
    assert ["What name" in first, "What name" in second, "Old Tom: 0 coins" in second] == [True, False, True]


def play_at(monkeypatch, saves, day, hour, expedition=False):
    monkeypatch.setattr(streaks, "now", lambda: datetime(2027, 1, day, hour, tzinfo=LOS_ANGELES))
    session = give_up(saves, streaks.current(expedition))
    return session.results.scoreboard(session.contest, with_par=False).streak


@pytest.mark.parametrize("hours", [(12, 12, 19), (19, 12, 12), (12, 19, 12)])
def test_a_streak_holds_whatever_the_hour_of_play(monkeypatch, saves, hours):
    assert [play_at(monkeypatch, saves, day, hour) for day, hour in enumerate(hours, 4)] == [1, 2, 3]
    assert play_at(monkeypatch, saves, 9, 12) == 1
    assert (streaks.next_turn(False), streaks.next_turn(True)) == ("2027-01-09 16:00", "2027-01-10 16:00")


def test_a_streak_of_weeks_holds_on_a_sunday_evening(monkeypatch, saves):
    assert [play_at(monkeypatch, saves, day, hour, True) for day, hour in ((6, 12), (17, 19))] == [1, 2]


def test_a_streak_waits_for_today_and_breaks_at_a_gap(monkeypatch):
    played = [(Contest.of_the_day(date(2027, 1, day), False).code, None) for day in (1, 3, 4)]
    for today, days in ((4, 2), (5, 2), (6, 0)):
        monkeypatch.setattr(streaks, "now", lambda day=today: datetime(2027, 1, day, 9, tzinfo=LOS_ANGELES))
        assert streaks.streak(played, False) == days


def test_when_the_week_has_turned_the_way_back_to_last_weeks_run_is_told(cli, saves):
    open_run(saves, last := Contest(EXPEDITION.code, True, 2)).close()
    assert f"To go on with it: {last.command}\n" in cli("expedition", "--plain", typed="quit\n")[2]
