import copy
import pickle
import random
import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.dice import DiceError, parse


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("7", "7"),
        ("-2", "-2"),
        (" 1D20 – 10\n", "d20-10"),
        ("\ufeff3\u00a0Д6 х 2", "3d6*2"),
        ("5d10 ≥ 8 !", "5d10>=8!"),
        ("4d6 - l", "4d6-L"),
        ("8k6", "8d10kh6"),
        ("8к6", "8d6"),
        ("4d6k(3)", "4d6kh3"),
        ("2d20kh", "2d20kh1"),
        ("d10x", "d10*d10"),
        ("d10x5", "d10*5"),
        ("1d10x", "d10!"),
        ("d10X", "d10!"),
        ("d6*-2", "d6!-2"),
        ("d6×-2", "d6*(-2)"),
        ("4d6xd4", "4d6*d4"),
        ("4d6xdl1", "4d6!dl1"),
        ("d6x(2)", "d6*2"),
        ("3X(d6)", "3x(d6)"),
        ("4d6!kh3>=5", "4d6kh3>=5!"),
        ("-2db", "2db against"),
        ("3db FOR", "3db"),
        ("d6^3", "d6³"),
        ("2d666", "2x(d666)"),
        ("4D6 R=1 K3", "4d6r1kh3"),
        ("4d6k3!ro≤2max5r1min2", "4d6r1ro<=2mi2ma5!kh3"),
        ("4dFr-1ma0-1", "4dFr-1ma0-1"),
        ("5d6>=8!!", "5d6>=8!!"),
        ("d%!!p>90", "d100!!p>90"),
        ("2d6max5x2", "2d6ma5*2"),
        ("8k6r1", "8d10r1kh6"),
        ("d666*-2", "d666*(-2)"),
        ("((1+2))*3-(4-5)", "(1+2)*3-(4-5)"),
    ],
)
def test_what_people_type_has_one_printed_form(typed, printed):
    assert str(parse(typed)) == printed
    assert {parse(typed)} == {parse(printed)}


@pytest.mark.parametrize(
    ("text", "position", "cause"),
    [
        ("  ", 0, "nothing to roll"),
        ("2d6+", 4, "should come here"),
        ("2d6 fish", 4, "not dice notation"),
        ("6d6 d4", 4, "missing"),
        ("4d6к3", 3, "missing"),
        ("d6*1.5", 4, "whole numbers"),
        ("1+(d6", 2, "never closed"),
        ("d6)", 2, "never opened"),
        ("2d6+3>=8", 5, "straight after its dice"),
        ("4d6+2-L", 6, "L and H"),
        ("3d0", 2, "at least one face"),
        ("4dd1", 2, "Write the sides"),
        ("4d6k", 4, "how many"),
        ("5d10>=", 6, "needs a number"),
        ("4d6k5", 3, "5 dice out of only 4"),
        ("4d6kh3kl2", 6, "5 dice out of only 4"),
        ("4d6dl2kh3", 6, "3 dice out of only 2"),
        ("d1!", 2, "always explodes"),
        ("d6!>=1", 2, "always explodes"),
        ("d6!!!", 4, "already explode"),
        ("d1!!", 2, "^This die always explodes"),
        ("d6r<6!", 5, "After its rerolls this die always explodes"),
        ("d2!!r1", 2, "After its rerolls this die always explodes"),
        ("d6r<7", 2, "always rerolls"),
        ("d2r1r2", 4, "always rerolls"),
        ("4d6rk3", 4, "which faces"),
        ("4d6ro<", 6, "needs a number"),
        ("4d6min", 6, "floor or a cap needs a number"),
        ("4d6mi5ma2", 6, "floor of 5 is above the cap of 2"),
        ("4d6ma0mi1", 6, "floor of 1 is above the cap of 0"),
        ("4d6mi0mi3", 6, "already have a floor"),
        ("4d6ma2ma3", 6, "already have a cap"),
        ("d6mi" + "9" * 101, 4, "too large"),
        ("2d6 minus 1", 4, "not dice notation"),
        ("4d6+2r1", 5, "modifier goes straight after"),
        ("(2d6)!!", 5, "modifier goes straight after"),
        ("d666r1", 4, "d666 is a form of its own"),
        ("2db>=4", 3, "2db is a form of its own"),
        ("d10xmi2", 4, "d10x is a form of its own"),
        ("d6>2>3", 4, "already have a test"),
        ("-2db for", 5, "opponent"),
        ("d6/0", 3, "can be 0"),
        ("d6/dF", 3, "can be 0"),
        ("d6/(d6!-600)", 3, "might be 0"),
        ("10001d6", 0, "too many dice"),
        ("5000d6+5001d6", 7, "too many dice"),
        ("101x(100d6)", 0, "too many dice"),
        ("d1000001", 1, "too many sides"),
        ("d1000000!>1", 0, "explode too often"),
        ("9" * 101, 0, "too large"),
        ("(" * 51 + "1" + ")" * 51, 50, "too deep"),
        ("1+" * 250 + "1", 500, "too long"),
    ],
)
def test_bad_dice_are_refused_with_the_place_and_the_cause(text, position, cause):
    with pytest.raises(DiceError, match=cause) as refusal:
        parse(text)
    assert (refusal.value.text, refusal.value.position) == (text, position)


@pytest.mark.parametrize(
    "text",
    ["10000d6", "100x(100d6)", "d1000000", "(" * 50 + "1" + ")" * 50, "d+" * 249 + "10", "-" * 498 + "d6"],
)
def test_dice_right_at_a_limit_still_roll(text):
    expression = parse(text)
    assert expression.minimum <= expression.roll(random.Random(1)).total <= expression.maximum


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("3d6<=12", "counts dice, and every die meets"),
        ("3d6<=12!", "counts dice, and every die meets"),
        ("4d6mi3>=3", "counts dice, and every die meets"),
        ("2d6>=8", "counts dice, and no die can"),
        ("2d6>=8!", "counts dice, and no die can"),
        ("3d6=10", "counts dice, and no die can"),
        ("3d6=6!!", "counts dice, and no die can"),
        ("4d6kh3>=15", "counts dice, and no die can"),
        ("1-2x(-2d6>7)+2d6>7", "^2d6>7 counts dice"),
        ("2d6r7", "reroll that never happens"),
        ("2d6r2ro<1", "reroll that never happens"),
        ("5d6!!>=8", "one before it counts dice"),
        ("d6r6!", "rerolled first"),
        ("3d6mi8", "limits each die"),
        ("3d6!ma12", "limits each die"),
    ],
)
def test_a_modifier_that_cannot_do_what_it_seems_to_gets_one_hint(text, hint):
    (given_hint,) = parse(text).hints
    assert re.search(hint, str(given_hint))


@pytest.mark.parametrize(
    "text", ["3d6", "d20>=15", "5d6>=8!!", "2d6kh1>=8!", "3d6<=0!p", "4d6r1ro2mi3", "3d6!!ma12", "d6!pmi0"]
)
def test_dice_that_do_what_they_say_get_no_hint(text):
    assert parse(text).hints == ()


def test_an_expression_is_a_value():
    expression = parse("4d6-L")
    assert pickle.loads(pickle.dumps(expression)) == copy.deepcopy(expression) == expression != parse("4d6-H")
    with pytest.raises(AttributeError):
        expression.mean = 3


modifiers = st.sampled_from(
    [
        *("k1", "kl1", "kc1", "d1", "dh1", "-L", "+H", "!", "!p", "!<2", "!p=1", "X", ">=3", "<2", "=1"),
        *("r1", "r>2", "ro<3", "!!", "!!p", "mi2", "ma3", "ma0"),
    ]
)
dice_terms = st.builds(
    lambda count, die, tail: count + die + "".join(tail),
    st.sampled_from(["", "2", "3"]),
    st.sampled_from(["d3", "d4", "д6", "dF", "dF.1"]),
    st.lists(modifiers, max_size=3),
)
texts = st.recursive(
    dice_terms | st.sampled_from(["0", "2", "7", "2db", "-2db", "d66", "d666", "d6³", "d10x", "3k2"]),
    lambda inner: (
        st.builds("{}{}{}".format, inner, st.sampled_from("+-*×x/"), inner)
        | st.builds(str.format, st.sampled_from(["({})", "-{}", "2x({})"]), inner)
    ),
    max_leaves=4,
)


def accepted(text):
    try:
        return parse(text)
    except DiceError:
        assume(False)


@settings(derandomize=True, deadline=None, max_examples=120)
@given(texts)
def test_printing_and_parsing_again_gives_the_same_expression(text):
    expression = accepted(text)
    again = parse(str(expression))
    assert again == expression
    assert again.roll(random.Random(1)) == expression.roll(random.Random(1))


@settings(derandomize=True, deadline=None, max_examples=80)
@given(texts)
def test_a_roll_lies_within_its_odds(text):
    expression, stream = accepted(text), random.Random(1)
    try:
        odds = expression.odds()
    except DiceError:
        assume(False)
    assert all(odds.chance(expression.roll(stream).total) > 0 for _ in range(20))
    assert odds.minimum is None or odds.minimum <= odds.totals[0]
    assert odds.maximum is None or odds.maximum >= odds.totals[-1]
