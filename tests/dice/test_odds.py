import random
import statistics
import subprocess
import sys
import tomllib
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from game.dice import DiceError, parse

CASES = tomllib.loads(Path(__file__).with_name("cases.toml").read_text(encoding="utf-8"))["cases"]
every_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case["expr"])


@every_case
def test_the_odds_match_the_known_figures(case):
    expression = parse(case["expr"])
    odds = expression.odds()
    assert (odds.minimum, odds.maximum) == (case["min"], case.get("max"))
    assert float(expression.mean) == pytest.approx(case["mean"], abs=1e-9)
    assert float(sum(total * chance for total, chance in odds.table.items())) == pytest.approx(
        case["mean"], abs=1e-9
    )
    assert odds.deviation == pytest.approx(case["sd"], abs=1e-9)


@every_case
def test_sampled_rolls_match_the_known_figures(case):
    expression, stream, rolls = parse(case["expr"]), random.Random(1), 1200
    totals = [expression.roll(stream).total for _ in range(rolls)]
    assert case["min"] <= min(totals) <= max(totals) <= case.get("max", max(totals))
    assert statistics.fmean(totals) == pytest.approx(case["mean"], abs=4 * case["sd"] / rolls**0.5)
    assert statistics.pstdev(totals) == pytest.approx(case["sd"], rel=0.1)


def test_four_dice_less_the_lowest():
    odds = parse("4d6-L").odds()
    assert odds.chance(3) == Fraction(1, 1296)
    assert odds.chance(18) == Fraction(7, 432)


def test_the_chance_of_passing_a_check():
    odds = parse("2d6+3").odds()
    assert [odds.at_least(need) for need in (-9, 5, 8, 15, 16)] == [1, 1, Fraction(5, 6), Fraction(1, 36), 0]
    assert odds.quantile(Fraction(1, 2)) == 10


@pytest.mark.parametrize(
    ("text", "count", "sides", "model"),
    [
        ("4d6-L-H", 4, 6, lambda d: d[1] + d[2]),
        ("4d6-L+H", 4, 6, lambda d: d[1] + d[2] + 2 * d[3]),
        ("5d4kh3dl1", 5, 4, lambda d: d[3] + d[4]),
        ("5d4dh1kh2", 5, 4, lambda d: d[2] + d[3]),
        ("4d4kc1kh1kl1", 4, 4, lambda d: d[0] + d[2] + d[3]),
        ("4d6kl2=3", 4, 6, lambda d: d[:2].count(3)),
        ("4d6kh3>=5*2-1", 4, 6, lambda d: 2 * sum(face >= 5 for face in d[1:]) - 1),
        ("3dFkh2", 3, 3, lambda d: d[1] + d[2] - 4),
        ("3dF=-1", 3, 3, lambda d: d.count(1)),
        ("-3d4/2", 3, 4, lambda d: -sum(d) // 2),
        ("10-2db", 2, 6, lambda d: 10 - d[1]),
        ("-(2db)", 2, 6, lambda d: -d[1]),
        ("-3db+1", 3, 6, lambda d: d[0] + 1),
        ("2x(2x(d3)+1)", 4, 3, lambda d: sum(d) + 2),
        ("12/(2*d4-5)", 1, 4, lambda d: 12 // (2 * d[0] - 5)),
    ],
)
def test_combined_forms_match_a_count_of_every_way_to_fall(text, count, sides, model):
    ways = Counter(model(sorted(dice)) for dice in product(range(1, sides + 1), repeat=count))
    odds = parse(text).odds()
    assert odds.table == {total: Fraction(way, sides**count) for total, way in ways.items()}
    assert (odds.minimum, odds.maximum) == (min(ways), max(ways))


@pytest.mark.parametrize(
    ("text", "bounds"),
    [
        ("-d6!", (None, -1)),
        ("d6!-d6!", (None, None)),
        ("d6!<=2", (3, None)),
        ("d6!p=1", (2, 6)),
        ("d6!>6", (1, 6)),
        ("d6!*0", (0, 0)),
        ("6/d6!", (0, 6)),
        ("d6<=2!", (0, 1)),
        ("0d6", (0, 0)),
        ("d6!!mi3ma20", (3, 20)),
        ("d6!ma0", (0, 0)),
        ("d6=12!!", (0, 0)),
        ("d6=13!!", (0, 1)),
    ],
)
def test_bounds_of_odd_corners(text, bounds):
    assert (parse(text).minimum, parse(text).maximum) == bounds


@pytest.mark.parametrize("text", ["d3!p=1", "dF!p", "d6!<=2"])
def test_cutting_an_explosion_short_invents_no_total(text):
    odds = parse(text).odds()
    assert odds.minimum in (None, odds.totals[0])
    assert odds.maximum in (None, odds.totals[-1])


def test_a_kept_die_is_its_whole_chain():
    # Both chains must stop on their first die for the better one to stay below 7.
    assert float(parse("2d6!kh1").odds().at_least(7)) == pytest.approx(11 / 36, abs=1e-12)


def test_a_huge_die_with_few_outcomes_has_odds():
    assert parse("d1000000r<999999").odds().table == {999_999: Fraction(1, 2), 1_000_000: Fraction(1, 2)}
    assert parse("d1000000ma2").odds().chance(1) == Fraction(1, 1_000_000)


def test_the_better_of_two_very_large_dice():
    assert parse("2d1000kh1").odds().chance(1000) == Fraction(1999, 1_000_000)


@pytest.mark.parametrize(
    "text",
    [
        *("10000d6", "d1000000", "500d100kh250", "3d1000kh2", "d1000!>1", "999x(d100)"),
        *("10000d6ro1", "d1000000r1", "d1000000mi2", "d1000>5000!!>1", "500d100!!ma150kh250"),
    ],
)
def test_odds_that_are_too_hard_are_refused_but_the_dice_still_roll(text):
    expression = parse(text)
    with pytest.raises(DiceError, match="too long"):
        expression.odds()
    assert expression.roll(random.Random(1)).total >= expression.minimum


def test_plain_means_never_load_the_odds_library():
    program = (
        "import sys; from game.dice import parse;"
        "print(parse('(5000d6-d4)*d8+3').mean, parse('d6!').mean, 'icepool' in sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert result.stdout.split() == ["314967/4", "21/5", "False"]
