"""Places arrive in the tabs, the menu, the palette, the key bar and the line mode alike."""

import io
from datetime import date

from game import plain
from game.engine import views
from game.session import Session
from tests.support import fresh_game
from tests.ui.harness import playing


async def everywhere(player):
    """Read the key bar, the tabs, the menu and the palette."""
    texts = [player.lines[-1]]
    for key in ("b", "escape", "ctrl+p"):
        await player.press(key)
        texts.append(player.lines[1] if key == "b" else player.text)
        await player.press("escape")
    return [text.lower() for text in texts]


async def test_a_new_angler_has_the_water_and_the_shop_and_a_key_opens_any_other_place():
    async with playing(Session(fresh_game())) as player:
        assert list(player.app.open_places) == ["shop"]
        assert "go after the Tollkeeper" in player.text
        assert "lv 1" not in player.text
        assert not any("trainers" in text for text in await everywhere(player))
        await player.press("t", "escape")
        assert all("trainers" in text for text in await everywhere(player))


async def test_a_setting_shows_every_place_and_leaves_the_save_alone(settings_file):
    settings_file.parent.mkdir()
    settings_file.write_text("all_places = true\n")
    async with playing(Session(game := fresh_game())) as player:
        assert player.app.open_places.keys() == player.app.PLACES.keys()
        await player.press("t")
        assert "trainers" not in game.state.journal.taught


async def test_an_arrival_is_told_with_its_key():
    game = fresh_game()
    game.state.journal.taught = ["nerve", "rest"]
    game.state.skills["casting"].uses = 5000
    game.state.journal.taught_at = game.state.clock.played = 1
    async with playing(Session(game)) as player:
        assert "A skill is ready to rise, and will when you rest: r." in player.text
        assert "go after the Tollkeeper" in player.text


def heard(game, typed):
    plain.play(Session(game), print, io.StringIO(typed), said := io.StringIO(), lambda: date(2027, 1, 4))
    return said.getvalue()


def test_the_line_mode_lists_a_place_once_it_has_been_asked_for():
    game = fresh_game()
    before = heard(game, "help\n")
    assert "go after the Tollkeeper" in before
    assert "quests" not in before
    assert "It pays" in heard(game, "quests\n")
    assert views.unfolded(game) == {"quests"}
    assert "quests" in heard(game, "help\n")


def test_the_line_mode_tells_of_an_arrival():
    assert "will when you rest: “rest”." in heard(fresh_game(), "bot novice 9m fish\n")
