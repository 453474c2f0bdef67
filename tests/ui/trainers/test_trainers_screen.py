from game.engine import commands
from game.pages import trainers
from tests.support import wait
from tests.ui.anglers import with_coins
from tests.ui.harness import playing


async def test_one_key_takes_a_sure_lesson_towards_a_technique_and_the_next_has_to_wait():
    game = with_coins(500)
    async with playing(game, "trainers") as player:
        assert "Luring" in next(line for line in player.lines if "►" in line)
        assert "100% to reach" in player.text
        assert "you can learn Tease" in player.text
        await player.press("enter")
        assert "The next lesson is in 12h 00m." in player.text
    assert game.world.tally("lessons") == 1


def test_the_first_page_offers_a_technique_a_lesson_and_a_school_that_can_all_be_had():
    game = with_coins(5000)
    game.state.skills["heaving"].value = 25
    offers = [entry.offer for entry in trainers.pages(game)[0].entries if not entry.heading]
    assert [type(offer.command) for offer in offers] == [commands.Learn, commands.Train, commands.Join]
    assert not any(offer.refusal for offer in offers)


async def test_a_shrine_is_found_in_the_directory_and_joined():
    game = with_coins(5000)
    async with playing(game, "trainers") as player:
        await player.press("left")
        await player.click("Shrine of the Lamp")
        await player.press("enter")
    assert "lamp-shrine" in game.state.angler.schools


async def test_the_masters_hear_only_an_angler_with_a_skill_at_100():
    game = with_coins(0)
    async with playing(game, "trainers") as player:
        player.screen.list_detail.go_to("oath")
        await player.press("enter")
        assert not game.state.angler.oath
        game.state.skills["casting"].value = 100
        await player.press("enter")
        assert "You have taken the oath" in player.text


async def test_nightfall_during_a_lesson_does_not_crowd_out_what_was_learned():
    game = with_coins(500)
    wait(game, 3 * 60)
    async with playing(game, "trainers") as player:
        await player.press("enter")
        assert "lesson" in player.lines[-3]
        assert "Night falls" not in player.text
        assert any("Night falls" in str(said.phrase) for said in player.app.session.messages)


async def test_it_opens_on_a_technique_that_can_be_learnt_which_is_then_swapped_in():
    game = with_coins(500)
    game.state.skills["heaving"].value = 25
    game.state.upbringing.starting_sum += 20  # still at level 1, with three places
    async with playing(game, "trainers") as player:
        assert "Learn it for 200 coins" in player.text
        await player.press("enter")
        assert "Set another aside" in player.text
        await player.press("right", "enter", "down", "enter")
    assert game.state.angler.carried == ["second-set", "pump-and-wind", "from-the-knees"]
    assert game.state.angler.coins == 300


async def test_a_technique_that_only_guilds_teach_leads_to_the_way_in():
    game = with_coins(12200)
    game.state.skills["mercantile"].value = 25
    async with playing(game, "trainers") as player:
        await player.press("right", "down", "down", "down")
        assert "See how to join" in player.text
        await player.press("enter")
        assert "Join for 12,000 coins" in player.text


def test_the_directory_has_the_cheapest_lesson_in_each_skill_that_is_still_taught():
    game = with_coins(5000)
    game.state.skills["casting"].value = 50
    entries = trainers.pages(game)[2].entries
    lessons = {one.offer.command.skill: one.offer.command.school for one in entries if "lesson:" in one.key}
    assert set(lessons) == set(game.catalog.skills) - {"casting"}
    assert (lessons["hooking"], lessons["stealth"]) == ("anglers-guild", "heron-shrine")
