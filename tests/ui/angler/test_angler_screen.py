import re

from game.engine import views
from tests.ui.anglers import veteran
from tests.ui.harness import new_game, playing


def rusty_stunned_master():
    game = new_game(name="[b]Ada[/")
    game.state.skills["casting"].value, game.state.skills["casting"].rust = 154, 2
    game.state.body.conditions["stunned"] = 30
    return game


def test_every_lost_point_is_accounted_for():
    casting = views.angler(rusty_stunned_master()).skills[0]
    assert (casting.lost_to_rust, casting.lost_to_mastery, casting.lost_to_conditions) == (14, 30, 55)
    assert casting.effect == 55


async def test_a_skill_says_why_it_works_below_its_value():
    async with playing(rusty_stunned_master(), "angler", size=(120, 30)) as player:
        assert "[b]Ada[/" in player.lines[2]
        for reason in ("It works as 55, not 154", "-14 +Rust: 2/6", "-30 +Points above 100", "-55 +Stunned"):
            assert re.search(reason, player.text)


async def test_the_sheet_opens_on_the_bandage_when_one_would_help_and_then_on_unspent_points():
    game = veteran()
    strength = game.state.attributes["strength"].value
    async with playing(game, "angler") as player:
        await player.press("enter")
        assert "stunned" not in game.state.body.conditions
        await player.press("escape", "c", "enter")
    assert game.state.attributes["strength"].value == strength + 1


async def test_the_sheet_shows_how_far_an_unused_skill_is_towards_rust():
    game = new_game()
    game.state.skills["casting"].unused = 3 + 8 * (2 + 16 * 5)
    async with playing(game, "angler") as player:
        assert "neglect" not in player.text
        await player.press("=")
        explanation = " ".join(" ".join(line.partition("│")[2] for line in player.lines).split())
        assert "idle 3/8, neglect 2/16, decay 5/16" in explanation
