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
