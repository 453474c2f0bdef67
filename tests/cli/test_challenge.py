import io
import sys
from copy import deepcopy
from datetime import UTC, datetime

import pytest

from game.cli import main
from game.content import load_catalog
from game.engine import commands
from game.engine.game import Game
from game.saves import write_save
from game.script.challenge.codes import daily_code
from game.script.challenge.contest import Contest, par
from tests import support
from tests.session.lent import CHALLENGE, open_run, play_until
from tests.session.lent import played_result as result

CODE = CHALLENGE.code


@pytest.fixture
def verify(tmp_path, capsys):
    def verify(text, encoding="utf-8"):
        (path := tmp_path / "result.script").write_text(text, encoding=encoding)
        return main(["--lang", "en", "challenge", "verify", str(path)]), *capsys.readouterr()

    return verify


def test_an_honest_result_is_confirmed_even_from_notepad(verify):
    text, coins = result()
    said = f"Confirmed: Ada L scored {coins:,} in challenge {CODE}.\n"
    assert verify(text.replace("\n", "\r\n"), "utf-16") == (0, said, "")


def test_par_is_what_the_steady_bot_scores():
    assert par(load_catalog(), Contest(CODE)).coins == result()[1] > 0


def test_patient_mode_is_labelled(verify):
    status, out, _ = verify(result(patient=True)[0])
    assert (status, out.endswith("in patient mode.\n")) == (0, True)


def test_a_patient_result_with_its_patient_line_cut_plays_differently_and_is_refused(verify):
    lines = result(patient=True)[0].splitlines()
    lines.remove("patient on")
    assert verify("\n".join(lines))[:2] == (1, "")


def test_a_go_line_is_enough_to_label_a_result_as_patient(verify):
    status, out, _ = verify(f"challenge {CODE}\nrules {load_catalog().rules.number}\nscore 0\ngo\nashore")
    assert (status, out.endswith("in patient mode.\n")) == (0, True)


def test_a_raised_score_is_refused(verify):
    text, coins = result()
    status, out, err = verify(text.replace(f"score {coins}", f"score {coins + 1}"))
    assert (status, out) == (1, "")
    assert f"the voyage scores {coins:,}" in err


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("bot steady 1s\nashore", "A bot's play does not count"),
        ("ashore\nembark\nashore", "no part of a challenge"),
        ("rival Bo level 1\nashore", "no part of a challenge"),
        ("date 2027-01-04\nashore", "no part of a challenge"),
        ("seed 1\nashore", "no part of a challenge"),
        ("new Ada poacher\nashore", "no part of a challenge"),
        ("ashore\ncast", "The voyage was over"),
        ("strike\nashore", "Cast first"),
        ("tick 24h\nashore", "hours at most"),
        ("row", "not finished"),
    ],
)
def test_anything_but_the_one_voyage_is_refused(verify, lines, cause):
    opening = f"challenge {CODE}\nrules {load_catalog().rules.number}\nscore 0\n"
    assert verify(opening + "ashore")[0] == 0
    status, _, err = verify(opening + lines)
    assert (status, cause in err) == (1, True), err


def test_a_result_from_other_rules_is_called_so(verify):
    status, _, err = verify(f"challenge {CODE}\nrules 999\nscore 0\nashore")
    assert (status, "another version of the rules (999;" in err) == (1, True)


def test_a_file_that_is_no_result_is_bad_input(verify):
    status, _, err = verify("cast")
    assert (status, "not a challenge's result" in err) == (2, True)


def test_the_code_is_todays_unless_one_is_typed(monkeypatch):
    opened = []
    monkeypatch.setattr(
        "game.cli.challenge._play",
        lambda args, contest: opened.append((contest.code, args.patient)) or 0,
    )
    before = datetime.now(UTC).date()
    assert main(["challenge"]) == main(["challenge", *CODE.lower().split("-"), "--patient"]) == 0
    assert main(["challenge", "ABC"]) == 2
    assert opened[0][0] in (daily_code(before), daily_code(datetime.now(UTC).date()))
    assert opened[1:] == [(CODE, True)]


@pytest.fixture
def in_lines(tmp_path, monkeypatch, capsys):
    def play(typed):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        assert main(["--saves", str(tmp_path), "challenge", CODE, "--plain"]) == 0
        return capsys.readouterr().out.splitlines()

    return play


def test_in_lines_the_end_of_the_voyage_is_told_before_the_score(in_lines):
    *_, last_news, scored, _, _, card_title, _, how_to_play = said = in_lines("ashore\nlook\n")
    assert any(line.startswith("You give up the voyage") for line in said)
    assert last_news.startswith("0 coins. 0 stops and 0 fish")
    assert scored == f"Challenge {CODE}: you scored 0."
    assert (card_title, how_to_play) == (f"Slackwater · Challenge {CODE}", f"slackwater challenge {CODE}")


def test_in_lines_nothing_is_played_that_a_result_cannot_hold(in_lines, tmp_path, verify):
    said = in_lines("bot expert 30m voyage\nrival Bo level 1\nrename Cy\nashore\n")
    assert {"A bot's play does not count.", "That is no part of a challenge's voyage."} <= set(said)
    (written,) = tmp_path.glob("challenges/*.txt")
    assert verify(written.read_text(encoding="utf-8"))[1].startswith("Confirmed: Cy scored 0 ")


def test_an_angler_whose_name_was_lengthened_by_hand_can_take_a_challenge(in_lines, tmp_path):
    state = support.fresh_game().state
    state.angler.name = "Ada Augusta King, Countess of Lovelace"
    write_save(tmp_path / "ada.toml", state)
    assert any(line.startswith("Ada Augusta King, Counte, level") for line in in_lines("quit\n"))


@pytest.mark.parametrize("has_room_elsewhere", [True, False])
def test_a_result_that_cannot_go_to_its_folder_is_offered_another_way(
    tmp_path, monkeypatch, capsys, rescued, verify, has_room_elsewhere
):
    (tmp_path / "challenges").touch()
    if not has_room_elsewhere:
        (tmp_path / "temporary").rmdir()
    monkeypatch.setattr(sys, "stdin", io.StringIO("ashore\n"))
    assert main(["--saves", str(tmp_path), "challenge", CODE, "--plain"]) == 2
    out, err = capsys.readouterr()
    assert "Cannot write" in err
    if has_room_elsewhere:
        (copy,) = rescued()
        assert f"The unsaved run is in {copy.parent}" in err
        out = copy.read_text(encoding="utf-8")
    assert verify(out[out.rindex(f"challenge {CODE}") :])[0] == 0


def test_a_way_home_played_by_hand_is_confirmed(verify, tmp_path):
    def needs_dice(state):
        if session.game.refusal(commands.BeginHome()):
            return False
        (trial := Game(session.game.catalog, deepcopy(state))).do(commands.BeginHome())
        return trial.state.voyage

    play_until(session := open_run(tmp_path), needs_dice)
    assert session.do(commands.BeginHome())
    session.do(commands.RunHome())
    session.close()
    (written,) = tmp_path.glob("challenges/*.txt")
    assert "begin home\nrun home\n" in (text := written.read_text(encoding="utf-8"))
    assert verify(text)[0] == 0
