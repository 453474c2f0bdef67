import pytest

from game.content.harbour_art import HarbourArt, Room, harbour_art
from game.ui.scene import Colours, Look
from game.ui.widgets import pictures
from tests.ui.harness import catalog


def test_every_school_has_a_room_and_all_tackle_a_picture():
    assert set(catalog().schools) <= set(harbour_art().rooms)
    assert all(pictures.goods_picture(one.id, Look()) for one in (catalog().rods | catalog().lures).values())


@pytest.mark.parametrize("look", [Look(ascii=True), Look(Colours.NONE)])
def test_a_terminal_without_half_blocks_gets_no_picture(look):
    assert pictures.lines_of(pictures.room("shop", 40), look) == []


def test_a_room_with_a_prop_that_nobody_drew_is_refused():
    with pytest.raises(ValueError, match="no prop called piano"):
        HarbourArt({}, {}, {"inn": Room(("#000000", "#000000"), "#000000", [("piano", 0, 0)])})
