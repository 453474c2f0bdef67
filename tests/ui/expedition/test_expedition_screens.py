"""An expedition by its screens: setting out, the run for a lock, its errands, and the end."""

from game.engine import commands, views
from game.ui.expedition.screen import ExpeditionScreen
from tests.engine.expedition.support import TOLLS, at_the_lair, moored, set_out
from tests.support import new_game
from tests.ui.harness import playing


async def test_a_career_sets_out_from_the_chart_and_the_toll_stays_in_sight():
    async with playing(new_game(water="swamp", coins=77)) as player:
        await player.press("v", "down", "enter")
        assert "One boat and one build" in player.text
        await player.press("enter")
        player.app.session.do(commands.Skip())
        for key in ("o", "escape", "escape", "b"):
            await player.press(key)
            assert f"0 coins, toll {TOLLS[0]:,}" in player.text


async def test_the_chart_warns_of_a_toll_that_cannot_be_paid_and_the_summary_says_by_how_much():
    at_the_lair(game := set_out(), takings=0)
    async with playing(game) as player:
        await player.press("enter")
        assert f"You are {TOLLS[0]:,} short of the toll" in player.text
        await player.press("up", "enter", "enter", "x", "enter")
        assert f"Ada was {TOLLS[0]:,} short at the lock of the River" in player.text


async def test_a_paid_toll_opens_the_lock_whose_shop_leads_back_to_it():
    at_the_lair(game := set_out(), takings=5000)
    async with playing(game) as player:
        await player.press("enter", "up", "enter", "enter", "x", "enter")
        assert "Time for 2 errands" in player.text
        await player.press("enter", "enter", "escape")
        assert (game.state.angler.rod, type(player.screen)) == ("fibreglass", ExpeditionScreen)
        assert "Time for 1 errand." in player.text
        await player.press(*["down"] * 5, "enter")
        assert "Leg 2 of 3" in player.text


async def test_a_locks_receipt_adds_up_to_the_purse_and_outlasts_an_errand():
    game = moored()
    leg, purse = game.state.expedition.done[0], game.state.angler.coins
    receipt = f"Purse 0 + hold {leg.takings:,} − toll {TOLLS[0]:,} = {purse:,}"
    async with playing(game, "chart", size=(80, 23)) as player:
        assert receipt in player.text
        await player.press("enter", "enter", "escape")
        assert game.state.angler.coins < purse
        assert receipt in player.text


async def test_the_way_on_from_a_lock_is_not_cut_short_by_the_price_of_repairs():
    game = moored()
    game.state.voyage.damage = 2
    async with playing(game, "chart") as player:
        assert "hull " in player.text
        assert "Row on to the Lakes" in player.text


async def test_a_locks_lesson_opens_on_the_schools_and_shows_what_it_adds():
    async with playing(game := moored(), "chart") as player:
        await player.press(*["down"] * 3, "enter")
        assert "All schools" in player.text
        await player.press("enter", "down")
        lesson = views.trainers(game).schools[0].lessons[0]
        assert f"{lesson.value} → {lesson.value + 20}, until the" in player.text


async def test_a_locks_fittings_open_on_the_boats_page_of_the_shop():
    async with playing(moored(), "chart") as player:
        await player.press(*["down"] * 4, "enter")
        assert player.screen.list_detail.page.key == "boat"


async def test_a_lock_keeps_its_cursor_while_a_counter_is_open():
    async with playing(moored(), "chart") as player:
        await player.press(*["down"] * 4, "enter", "escape", "enter")
        assert player.screen.list_detail.page.key == "boat"


async def test_a_counters_key_opens_it_again_from_the_lock():
    async with playing(moored(), "chart") as player:
        await player.press("b", "escape", "b")
        assert player.screen.list_detail.page.key == "tackle"


async def test_a_lent_angler_is_promised_no_prize():
    async def promises(game):
        async with playing(game, "chart") as player:
            await player.press("end", "up")
            leg = player.text
            await player.press("down", "enter")
            return "Prize" in leg, "prize" in player.text

    (lent := moored()).state.angler.challenge = "R2RQ-73BM"
    assert (await promises(moored()), await promises(lent)) == ((True, True), (False, False))


async def test_repairs_that_are_done_are_no_longer_promised():
    game = moored()
    game.state.voyage.damage, game.state.voyage.wear, game.state.angler.coins = 2, 10, 1000
    async with playing(game, "chart") as player:
        assert "hull 8/10" in player.text
        await player.press("down")
        assert "A new line, and 2 planks." in player.text
        await player.press("enter")
        assert (game.state.voyage.damage, "A new line" in " ".join(player.lines[:-3])) == (0, False)


async def test_giving_up_is_asked_about_first():
    async with playing(game := moored()) as player:
        await player.press("end", "enter", "enter")
        assert game.state.expedition
        await player.press("end", "enter", "down", "enter")
        assert "Prize: " in player.text
