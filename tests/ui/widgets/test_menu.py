from textual import events

from game.ui.widgets import Menu
from tests.ui.anglers import with_coins
from tests.ui.harness import playing


def rows(player):
    at = player.screen.query_one(Menu).region
    return [line[at.x : at.right] for line in player.lines[at.y : at.bottom]]


async def test_a_long_list_keeps_a_row_beyond_the_cursor_in_sight_and_marks_what_is_hidden():
    async with playing(screen="angler") as player:
        assert (rows(player)[0].strip(), rows(player)[-1][-1]) == ("Primary", "▼")
        await player.press("end")
        assert (rows(player)[0][-1], rows(player)[-1][0]) == ("▲", "►")
        await player.press("down")
        assert (rows(player)[0].strip(), rows(player)[1][0]) == ("Primary", "►")
        assert sum("►" in row for row in rows(player)) == 1


async def test_the_wheel_moves_the_cursor_over_headings_and_stops_at_the_end():
    async with playing(screen="angler") as player:
        menu = player.screen.query_one(Menu)
        for kind in (events.MouseScrollUp, *[events.MouseScrollDown] * 3):
            menu.post_message(kind(menu, 1, 1, 0, 0, 0, False, False, False))
            await player.settle()
        assert (menu.entry.key, menu.scroll_y) == ("line-control", 0)


async def test_a_first_click_only_selects_and_a_heading_takes_none():
    game = with_coins(100)
    async with playing(game, "shop") as player:
        menu = player.screen.query_one(Menu)
        before = menu.index
        await player.click("Rods")
        assert menu.index == before
        await player.click("Grandfather's rod")
        assert (menu.entry.key, game.state.angler.coins) == (game.state.angler.rod, 100)
        await player.click("► Grandfather's rod")
    assert game.state.angler.rod_level == 2
