from tests.support import CATALOG, wait
from tests.ui.anglers import with_coins
from tests.ui.harness import playing


async def test_one_key_takes_a_sure_lesson_and_the_next_has_to_wait():
    game = with_coins(500)
    game.state.skills["luring"].value = 22  # nearer to a technique than a major skill can start
    async with playing(game, "trainers") as player:
        assert "Tease" in next(line for line in player.lines if "►" in line)
        assert "chance of a point: 100%" in player.text
        await player.press("enter")
        assert "It will rise when you rest" in player.text
        await player.press("down")
        assert "The next lesson is in 12h 00m." in player.text
    assert game.world.tally("lessons") == 1


async def test_a_shrine_is_found_in_the_directory_and_joined():
    game = with_coins(5000)
    async with playing(game, "trainers") as player:
        await player.press("right", "right")
        await player.click("Shrine of the Heron")
        await player.press("enter", "enter")
        assert "You are a member" in player.text
    assert "heron-shrine" in game.state.angler.schools


async def test_the_masters_hear_only_an_angler_with_a_skill_at_100():
    game = with_coins(0)
    async with playing(game, "trainers") as player:
        await player.press("left", "enter")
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
    price = CATALOG.rules.techniques.tiers[0][1]
    game = with_coins(price + 300)
    game.state.skills["heaving"].value = 25
    game.state.upbringing.starting_sum += 20  # still at level 1, with three places
    async with playing(game, "trainers") as player:
        assert f"Learn it for {price:,} coins" in player.text
        await player.press("enter")
        assert "Set another aside" in player.text
        await player.press("right", "enter", "end", "enter")
    assert game.state.angler.carried == ["second-set", "pump-and-wind", "from-the-knees"]
    assert game.state.angler.coins == 300


async def test_a_technique_that_only_guilds_teach_leads_to_the_way_in():
    game = with_coins(10**6)
    game.state.skills["mercantile"].value = 25
    guild = CATALOG.schools["scales-guild"]
    async with playing(game, "trainers") as player:
        assert "See how to join" in player.text
        await player.press("enter")
        assert f"Join for {guild.admission.fee:,} coins" in player.text


async def test_a_skill_past_teaching_has_no_odds_and_no_price():
    game = with_coins(0)
    game.state.skills["casting"].value = 50
    async with playing(game, "trainers") as player:
        player.screen.list_detail.go_to("anglers-guild")
        await player.settle()
        assert ["Casting", "50", "-", "-"] in [line[2:39].split() for line in player.lines]
