import argparse
import io
import json
import re

import pytest

from game.cli import roll


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def ordinary_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)


def run(*words):
    parser = argparse.ArgumentParser()
    roll.add_arguments(parser)
    return roll.main(parser.parse_args(roll.prepare(list(words))))


@pytest.fixture
def output(capsys):
    def of(*words):
        assert run(*words) == 0
        return capsys.readouterr().out

    return of


@pytest.fixture
def on_terminal(monkeypatch):
    def of(encoding, *words):
        terminal = Terminal(io.BytesIO(), encoding=encoding)
        monkeypatch.setattr("sys.stdout", terminal)
        assert run(*words) == 0
        return terminal.buffer.getvalue().decode(encoding)

    return of


def test_a_roll_draws_every_die_and_says_which_was_dropped(output):
    shown = output("4d6kh3+2", "--seed", "3")
    report = json.loads(output("4d6kh3+2", "--seed", "3", "--json"))
    assert shown.count("●") == sum(die["face"] for die in report["rolls"][0]["dice"])
    assert shown.count("dropped") == 1
    assert shown.endswith(f"4d6kh3+2 = {report['totals'][0]}\n")


@pytest.mark.parametrize(
    ("text", "caption", "written"),
    [
        ("d1ro1", "rerolled", "(1r) 1"),
        ("d1mi3", "counts 3", "1→3"),
        ("d1mi300", "=300", "1→300"),
        ("d1mi3+H", "counts 6", "1→3x2"),
        ("4d2>=3!!", "same die", "2!! 1"),
    ],
)
def test_a_roll_shows_what_became_of_each_die(output, text, caption, written):
    assert caption in output(text, "--seed", "2")
    assert written in output(text, "--seed", "2", "--times", "2")


@pytest.mark.parametrize("extra", [[], ["--json"], ["--odds"], ["--times", "3"]])
def test_a_test_meant_for_the_total_gets_a_hint_on_standard_error(capsys, extra):
    assert run("3d6<=12", *extra) == 0
    shown = capsys.readouterr()
    assert shown.err.count("3d6<=12 counts dice") == 1
    assert "counts dice" not in shown.out


def test_a_test_meant_for_the_total_still_counts_dice(output):
    assert json.loads(output("3d6<=12", "--times", "9", "--json"))["totals"] == [3] * 9


def test_a_seed_repeats_its_rolls(output):
    first, again, other = (
        json.loads(output("d100", "--times", "150", "--seed", seed, "--json"))["totals"]
        for seed in ("5", "5", "-5")
    )
    assert len(first) == 150
    assert first == again != other


def test_several_rolls_take_a_line_each(output):
    lines = output("2d1+3", "--times", "2").splitlines()
    assert lines == ["  5 │ 1 1", "  5 │ 1 1", "", "  2 rolls: lowest 5, highest 5, mean 5.00."]


@pytest.mark.parametrize(
    ("words", "expression"),
    [
        (["-2db"], "2db against"),
        (["2db", "against"], "2db against"),
        (["--seed", "-1", "-d6+3"], "-d6+3"),
        (["4d6", "-H", "--seed=4", "+", "1"], "4d6-H+1"),
        (["--", "-2"], "-2"),
    ],
)
def test_whatever_is_not_an_option_is_the_expression(output, words, expression):
    assert json.loads(output(*words, "--json"))["expression"] == expression


def test_odds_as_json(output):
    report = json.loads(output("d6!", "--odds", "--json"))
    assert (report["min"], report["max"], report["mean"]) == (1, None, 4.2)
    assert report["sd"] == pytest.approx(3.261901286)


def test_the_histogram_gives_each_chance_and_the_chance_of_at_least_that(output):
    assert re.search(r"\n +8 │█+\S? +11\.11% +83\.33%\n", output("2d6+3", "--odds"))


@pytest.mark.parametrize(
    "text", ["100d6", "d1000", "d6!", "-3d6!", "30d6*3", "d10x", "d66", "7", "d20*d20-50"]
)
def test_any_histogram_fits_the_screen_and_adds_up(output, text):
    lines = output(text, "--odds").splitlines()
    chances = [float(line.split()[-2].strip("<>%")) for line in lines if "│" in line]
    assert sum(chances) == pytest.approx(100, abs=0.2)
    assert len(chances) <= 40
    assert max(map(len, lines)) <= 80


def test_a_long_shot_is_never_shown_as_impossible(output):
    assert re.search(r"\n +6 │\S +<0\.01% +100\.00%\n +7 │\S +0\.01% +>99\.99%", output("6d6", "--odds"))


def test_bad_dice_get_a_mark_under_the_place(capsys):
    assert run("2d6+4d6k5") == 2
    shown = capsys.readouterr()
    assert shown.out == ""
    assert shown.err == "  2d6+4d6k5\n         ^\n  That keeps or drops 5 dice out of only 4.\n"


def test_a_long_or_hostile_expression_is_quoted_safely(capsys):
    assert run("1+" * 100 + "\x1b[2J" + "+1" * 100) == 2
    quoted, mark, _ = capsys.readouterr().err.splitlines()
    assert quoted[mark.index("^") :].startswith("?[2J")
    assert len(quoted) <= 80


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["10000d6", "--odds"], "too long"), (["10000d6", "--times", "9999"], "too many dice")],
)
def test_too_much_work_is_refused(capsys, words, cause):
    assert run(*words) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("times", ["0", "-1", "many", "1000001"])
def test_times_must_be_a_sensible_number(capsys, times):
    with pytest.raises(SystemExit, match="2"):
        run("d6", "--times", times)
    assert "from 1 to 1,000,000" in capsys.readouterr().err


@pytest.mark.parametrize("extra", [[], ["--odds"], ["--times", "3"]])
def test_a_terminal_without_unicode_gets_plain_ascii(on_terminal, extra):
    shown = on_terminal("latin-1", "d6³*2+d1mi2", *extra)
    assert shown.isascii()
    assert "?" not in shown


def test_colour_is_for_terminals_that_want_it(on_terminal, monkeypatch):
    assert "\x1b[" in on_terminal("utf-8", "3d6")
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[" not in on_terminal("utf-8", "3d6")
