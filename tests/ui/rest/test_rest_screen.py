import re

from game.engine import commands, events, views
from game.ui.event_screens.ceremony import CeremonyScreen
from tests.support import fresh_game
from tests.ui.anglers import ready_to_rise
from tests.ui.harness import catalog, playing


async def test_the_inn_promises_a_rise_and_the_ceremony_shows_it_until_any_key():
    game = ready_to_rise("reeling")
    before = game.state.skills["reeling"].value
    rise = re.compile(rf"Reeling +{before} +→ +{before + 1}")
    async with playing(game, "rest") as player:
        assert rise.search(player.text)
        await player.press("enter")
        await player.settle()
        assert isinstance(player.screen, CeremonyScreen)
        assert rise.search(player.text)
        await player.press("b")
        assert type(player.screen).__name__ == "FishingScreen"


async def test_a_wait_of_any_length_warns_when_it_is_too_short_for_skills():
    game = ready_to_rise("reeling")
    async with playing(game, "rest") as player:
        await player.press("end", "right")
        assert "Too short" in player.text
        await player.press("enter")
    assert views.lapse(game).minutes == 120


async def test_an_angler_who_is_not_sleepy_is_offered_the_shortest_useful_wait():
    game = ready_to_rise()
    game.do(commands.Sleep())
    async with playing(game, "rest") as player:
        await player.press("enter")
    assert views.lapse(game).minutes == 361


async def test_the_ceremony_has_room_for_every_skill_a_level_and_a_profession():
    happened = [events.SkillRose(skill, 100) for skill in catalog().skills.values()]
    happened += [events.LevelReached(3, 5), events.ProfessionChanged(catalog().professions["scout"])]
    async with playing() as player:
        player.app.look = type(player.app.look)(calm=True)
        player.app.push_screen(CeremonyScreen(happened))
        await player.settle()
        assert player.text.count("99 → 100") == len(catalog().skills)
        for words in ("Level 3!", "call you Scout", "Any key"):
            assert words in player.text


def test_a_rest_checks_skills_from_361_minutes_on():
    game = ready_to_rise("reeling")
    assert [bool(views.respite(game, minutes).rising) for minutes in (360, 361)] == [False, True]


async def test_the_inn_names_the_next_technique_and_stays_open_while_they_are_changed():
    game = fresh_game()
    game.state.skills["watercraft"].value = 24
    async with playing(game, "rest") as player:
        assert "Learn Read the rise at Watercraft 25" in player.text
        await player.press("right", "enter")
        assert "○ Long cast" in player.text
    assert game.state.angler.carried == ["second-set", "pump-and-wind"]


async def test_the_inn_says_what_a_rise_will_do_and_the_technique_that_it_opens():
    game = ready_to_rise("luring")
    game.state.skills["luring"].value = 24
    async with playing(game, "rest") as player:
        assert game.catalog.skills["luring"].does[:20] in player.text
        assert "Then you can learn Tease" in player.text


def test_a_night_brings_the_skills_level_and_gains_that_were_foreseen():
    game = ready_to_rise("casting", "hooking", "reeling", "luring")
    night, accuracy = views.respite(game), game.world.stats["accuracy"]
    risen = [one.skill for one in game.do(commands.Sleep()) if isinstance(one, events.SkillRose)]
    assert risen == [skill for skill, _ in night.rising]
    assert night.level == views.angler(game).level == 2
    assert night.gains["accuracy"] == game.world.stats["accuracy"] - accuracy > 0
