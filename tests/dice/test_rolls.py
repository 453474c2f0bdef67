import random

import pytest

from game.dice import Choice, Cubed, Die, Fate, parse


class Loaded:
    """Dice that fall as told, by the place of each face from 1."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def randrange(self, stop):
        assert self.faces[0] <= stop
        return self.faces.pop(0) - 1


def roll(text, *faces, chooser=None):
    stream = Loaded(*faces)
    result = parse(text).roll(stream, chooser)
    assert not stream.faces
    return result


def test_a_roll_keeps_each_die_in_the_order_it_fell():
    result = roll("4d6kh3+d8+2", 5, 1, 6, 3, 7)
    assert result.total == 23
    assert result.dice == (Die(5, 5), Die(1, 0, Fate.DROPPED), Die(6, 6), Die(3, 3), Die(7, 7))
    assert [(throw.notation, throw.total) for throw in result.throws] == [("4d6kh3", 14), ("d8", 7)]


def test_the_highest_die_can_count_twice():
    assert roll("2d6+H", 2, 5).dice == (Die(2, 2), Die(5, 10, Fate.DOUBLED))


def test_a_repeat_rolls_again_where_a_product_does_not():
    assert roll("3x(d6)", 1, 2, 4).total == 7
    assert roll("3*(d6)", 4).total == 12


def test_a_penetrating_die_explodes_on_its_face_and_counts_one_less():
    assert roll("d6!p", 6, 6, 1).dice == (Die(6, 6, exploded=True), Die(6, 5, exploded=True), Die(1, 0))


def test_a_chain_is_added_up_before_it_is_dropped():
    result = roll("2d6!kl1", 6, 1, 5)
    assert result.total == 5
    assert [die.fate for die in result.dice] == [Fate.DROPPED, Fate.DROPPED, Fate.KEPT]


def test_a_pool_counts_added_dice_on_their_own():
    result = roll("2d10>=8!", 10, 8, 3)
    assert result.total == 2
    assert [die.fate for die in result.dice] == [Fate.HIT, Fate.HIT, Fate.MISS]


def test_a_pool_that_keeps_tests_each_chain_as_one_die():
    assert roll("2d6kh1>=8!", 6, 2, 5).total == 1


def test_a_rerolled_die_stays_in_the_result_and_is_not_the_one_dropped():
    rerolled = Die(1, 0, Fate.REROLLED)
    assert roll("2d6r1k1", 1, 1, 4, 2).dice == (rerolled, rerolled, Die(4, 4), Die(2, 0, Fate.DROPPED))


def test_a_single_reroll_stands():
    assert roll("d6ro<3", 2, 1).dice == (Die(2, 0, Fate.REROLLED), Die(1, 1))


def test_a_die_that_nearly_always_rerolls_is_soon_drawn_from_the_faces_left():
    dice = parse("d1000000r<1000000").roll(random.Random(1)).dice
    assert [die.fate for die in dice] == [Fate.REROLLED] * 10 + [Fate.KEPT]
    assert dice[-1].value == 1_000_000
    assert [roll("d6r2r3r4", *[3] * 10, place).total for place in (1, 2, 3)] == [1, 5, 6]


def test_rerolls_count_towards_the_size_of_a_roll():
    assert parse("2x(-100d2ro1)+d6").size == 301


def test_a_floor_and_a_cap_change_the_value_and_not_the_face():
    assert roll("3d6mi2ma5", 1, 3, 6).dice == (Die(1, 2), Die(3, 3), Die(6, 5))


def test_a_cap_limits_each_exploding_roll_but_the_whole_of_a_compounding_die():
    assert [die.value for die in roll("d6!ma5", 6, 6, 3).dice] == [5, 5, 3]
    assert [die.value for die in roll("d6!!ma8", 6, 6, 3).dice] == [6, 2, 0]


def test_a_compounding_die_is_one_success():
    assert [die.value for die in roll("2d6r1>=4!!", 1, 6, 1, 5, 3).dice] == [0, 1, 0, 0, 0]


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("3d6+2", [10, 10, 16, 9, 11, 12, 15, 15]),
        ("4d6!pkh3", [10, 12, 15, 13, 19, 9, 12, 17]),
        ("9d10>=8!", [4, 3, 2, 4, 2, 2, 5, 4]),
        ("4d6kh3>=7!", [0, 0, 1, 0, 2, 0, 1, 2]),
        ("4dF.1!+d66", [21, 33, 52, 33, 10, 31, 55, 33]),
    ],
)
def test_a_seed_gives_the_rolls_that_it_gave_in_release_1(text, totals):
    stream = random.Random(1)
    assert [parse(text).roll(stream).total for _ in totals] == totals


def test_the_third_die_is_the_degree():
    result = roll("d666+1", 2, 3, 6)
    assert (result.total, result.degree) == (6, 6)


@pytest.mark.parametrize(
    ("faces", "report"),
    [((5, 2, 2), Cubed(True, 2, 2)), ((1, 4, 6), Cubed(False, 1, None)), ((4, 3, 4), Cubed(True, 3, 4))],
)
def test_cubed_dice_report_the_mark_the_lowest_and_a_pair(faces, report):
    result = roll("d6³", *faces)
    assert (result.total, result.cubed) == (sum(faces), report)


@pytest.mark.parametrize(
    ("text", "choice", "total"),
    [
        ("3db", Choice((4, 6, 2), 1, False), 4),
        ("-3db", Choice((4, 6, 2), 1, True), 4),
        ("3d6kc1kh1", Choice((4, 2), 1, False), 10),
    ],
)
def test_a_chooser_is_offered_the_dice_still_free(text, choice, total):
    asked = []

    def first(offer):
        asked.append(offer)
        return [0]

    assert roll(text, 4, 6, 2, chooser=first).total == total
    assert asked == [choice]


def test_with_no_chooser_each_side_suits_itself():
    assert roll("2db", 2, 5).total == 5
    assert roll("2db against", 2, 5).total == 2


@pytest.mark.parametrize("answer", [[0], [0, 0], [0, 3], [0, -1], [0, 1, 2]])
def test_a_chooser_must_pick_the_right_number_of_real_dice(answer):
    with pytest.raises(ValueError, match="must pick 2 of 3"):
        roll("3d6kc2", 1, 2, 3, chooser=lambda _: answer)
