import pytest
from rich.console import Console, Group

from game.content.harbour_art import HarbourArt, Room, harbour_art
from game.ui.harbour import pictures
from game.ui.scene import Colours, Look
from tests.ui.harbour.anglers import veteran
from tests.ui.harness import catalog, new_game, playing

PLACES = ("shop", "trainers", "rest", "angler", "bench", "quests")


@pytest.mark.parametrize("angler", [new_game, veteran])
async def test_every_explanation_fits_the_smallest_screen_without_scrolling(angler):
    too_long = []
    async with playing(angler()) as player:
        for place in PLACES:
            player.app.open_place(place)
            await player.settle()
            width, height = player.screen.query_one("#notes").size
            console = Console(width=width - 2)
            for item in (row.value for page in player.screen.desk.pages for row in page.rows if row.value):
                verdict = 2 if item.why_not else 1 if item.verb else 0
                if len(console.render_lines(Group(*item.explain()))) + verdict > height:
                    too_long.append((place, item.key))
    assert not too_long


def test_every_school_has_a_room_and_all_tackle_a_picture():
    assert set(catalog().schools) <= set(harbour_art().rooms)
    assert all(pictures.tackle_picture(one, Look()) for one in (catalog().rods | catalog().lures).values())


@pytest.mark.parametrize("look", [Look(ascii=True), Look(Colours.NONE)])
def test_a_terminal_without_half_blocks_gets_no_picture(look):
    assert pictures.lines_of(pictures.room("shop", 40), look) == []


def test_a_room_with_a_prop_that_nobody_drew_is_refused():
    with pytest.raises(ValueError, match="no prop called piano"):
        HarbourArt({}, {}, {"inn": Room(("#000000", "#000000"), "#000000", [("piano", 0, 0)])})
