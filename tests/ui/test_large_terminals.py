"""A large terminal is used, and not padded."""

from itertools import product

from game.engine.game import Game
from game.ui import theme
from game.ui.settings.screen import SettingsScreen
from game.ui.widgets import Detail
from tests.support import new_game
from tests.ui.harness import catalog
from tests.ui.tour import old_hand, touring

LARGE = 120, 36
BLANKS = {tuple(bytes.fromhex(colour[1:])) for colour in (theme.PAPER, theme.PANEL)}


def is_used(glyph, style):
    paper = style and style.bgcolor
    return glyph not in " │─" or not paper or tuple(paper.get_truecolor(foreground=False)) not in BLANKS


def share_in_use(screen):
    """Of the patches of 10×2 cells between the bars, those that hold words or a picture."""
    strips = screen._compositor.render_strips()[2:-2]
    grid = [[is_used(glyph, part.style) for part in strip for glyph in part.text] for strip in strips]
    patches = list(product(range(0, len(grid), 2), range(0, len(grid[0]), 10)))
    return sum(any(any(row[x : x + 10]) for row in grid[y : y + 2]) for y, x in patches) / len(patches)


async def test_no_place_leaves_most_of_a_large_terminal_blank():
    async with touring(Game(catalog(), old_hand()), LARGE) as player:
        used = {}
        for name, keys in {
            "shop": "b",
            "rest": "r",
            "quests": "g",
            "angler": "c",
            "rivals": "n6",
            "help": "?",
        }.items():
            await player.press(*keys)
            used[name] = share_in_use(player.screen)
            assert not any(pane.max_scroll_y for pane in player.screen.query(Detail)), name
        await player.app.push_screen(SettingsScreen())
        await player.settle()
        used["settings"] = share_in_use(player.screen)
    assert not {name: share for name, share in used.items() if share <= 0.5}


async def test_the_shop_shows_its_other_pages_and_what_has_been_bought_until_the_window_shrinks():
    game = new_game(coins=5000)
    async with touring(game, LARGE) as player:
        await player.press("b")
        await player.click("The Lakes")
        assert "► The Lakes" in player.text
        await player.click("Extra stores")
        assert game.state.angler.coins == 5000
        await player.press("enter")
        news = player.lines[-2].strip()
        assert "Messages" in player.text
        assert player.text.count(news[:30]) == 2
        await player.pilot.resize_terminal(80, 24)
        await player.settle()
        assert "► Extra stores" in player.text
        assert "Messages" not in player.text
        assert "The Lakes" not in player.text
