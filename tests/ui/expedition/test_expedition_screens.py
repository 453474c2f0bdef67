"""An expedition by its screens: the route, a lock's wares, and each way that it ends."""

from game.engine import commands, views
from game.text.language import say
from game.ui.expedition.lock import LockScreen
from tests.engine.expedition.support import TOLLS, at_the_lair, moored, run_for_the_lock, set_out
from tests.support import CATALOG, new_game
from tests.ui.harness import playing


def at_the_last_lair(named_landed):
    game = set_out()
    for _ in range(2):
        run_for_the_lock(game, 500)
        game.do(commands.Row())
    at_the_lair(game, 2 * TOLLS[2])
    game.state.voyage.named_landed = named_landed
    return game


async def run_for_home(player):
    player.app.session.do(commands.TurnHome())
    await player.settle()


async def test_the_route_shows_every_toll_and_hardship_from_the_start():
    (game := new_game(water="swamp")).do(commands.BeginExpedition())
    async with playing(game) as player:
        for leg, toll in zip(views.expedition(game).legs, TOLLS, strict=False):
            assert any(
                f"{toll:,}  {leg.hardship.name}: {say(leg.hardship.words)}" in one for one in player.lines
            )


async def test_a_career_sets_out_from_the_chart():
    async with playing(game := new_game(water="swamp")) as player:
        await player.press("v")
        for _ in range(2):
            await player.click("Expedition…")
        assert "One boat and one set of boons" in player.text
        await player.press("enter")
        assert game.state.expedition


async def test_a_lock_shows_its_wares_with_the_purse_the_next_toll_and_the_next_hardship():
    (game := moored()).state.expedition.hardships = list(CATALOG.hardships)[:2]
    async with playing(game, "chart") as player:
        run = views.expedition(game)
        wanted = [f"{run.next.purse:,} to spend", f"a toll of {TOLLS[1]:,}", run.next.hardship.name]
        wanted += [ware.subject.name.lower() for ware in run.lock.wares if ware.subject]
        assert [words for words in wanted if words.lower() not in player.text.lower()] == []


async def test_a_ware_is_bought_by_keys_or_by_two_clicks_and_only_once():
    async with playing(game := moored(), "chart") as player:
        purse, wares = game.state.angler.coins, game.state.expedition.wares
        await player.press("enter", "enter")
        assert (wares[0].boon in game.state.voyage.boons, game.state.angler.coins) == (
            True,
            purse - wares[0].price,
        )
        await player.click("Carbon")
        assert (game.state.angler.rod, "Holds fish of up to" in player.text) == ("fibreglass", True)
        await player.click("Carbon")
        assert game.state.angler.rod == "carbon"
        await player.click("Row on to the Lakes")
        await player.click("Row on to the Lakes")
        assert (game.state.angler.water, isinstance(player.screen, LockScreen)) == ("lakes", False)


def test_a_lesson_or_a_rod_gives_what_it_said_it_would():
    for place, ware in enumerate(views.expedition(moored()).lock.wares, 1):
        if ware.kind in ("lesson", "tackle"):
            before = dict((game := moored()).world.stats)
            game.do(commands.Choose(place))
            after = game.world.stats
            assert ware.gains == {
                stat: after[stat] - before[stat] for stat in after if after[stat] != before[stat]
            }


async def test_a_sixth_boon_asks_which_to_give_up_and_costs_nothing_if_none_is():
    game = moored()
    on_sale = [ware.boon for ware in game.state.expedition.wares]
    game.state.voyage.boons = [boon for boon in CATALOG.boons if boon not in on_sale][:5]
    held, purse = list(game.state.voyage.boons), game.state.angler.coins
    async with playing(game, "chart") as player:
        await player.press("enter")
        assert "Which boon will you give up" in player.text
        await player.press("escape")
        assert (game.state.voyage.boons, game.state.angler.coins, "to spend" in player.text) == (
            held,
            purse,
            True,
        )
        await player.press("enter", "1")
        assert set(game.state.voyage.boons) == {*held[1:], on_sale[0]}
        assert game.state.angler.coins < purse


async def test_a_short_hold_is_told_where_and_by_how_much():
    at_the_lair(game := set_out(), takings=0)
    async with playing(game) as player:
        await run_for_home(player)
        assert f"Ada was {TOLLS[0]:,} short at the lock of the River" in player.text


async def test_a_last_fish_that_got_away_is_named_as_the_cause():
    async with playing(at_the_last_lair(named_landed=False)) as player:
        await run_for_home(player)
        assert f"Ada did not land {CATALOG.named_fish('swamp')[0].name}" in player.text


async def test_a_win_tells_what_it_opened_and_the_boat_may_row_on():
    async with playing(game := at_the_last_lair(named_landed=True)) as player:
        await run_for_home(player)
        assert ("The expedition is won" in player.text, "Tide 1 is open" in player.text) == (True, True)
        await player.press("down", "enter")
        assert f"a toll of {2 * TOLLS[2]:,}" in player.text
        await player.press("=", "end", "enter", "down", "enter")
        assert "Ada won, and then paid 0 tolls off the chart" in player.text
        assert [run.ending for run in game.state.journal.expeditions] == ["won"]


async def test_a_lent_angler_has_no_prize_and_no_harbour():
    async def offered(game):
        async with playing(game, "chart") as player:
            await player.press("=", "down")
            prize = "Prize" in player.text
            await player.press("escape", "g")
            return prize, not isinstance(player.screen, LockScreen)

    (lent := moored()).state.angler.challenge = "R2RQ-73BM"
    assert (await offered(moored()), await offered(lent)) == ((True, True), (False, False))


async def test_giving_up_is_asked_about_first():
    async with playing(game := moored(), "chart") as player:
        await player.press("=", "end", "enter", "enter")
        assert game.state.expedition
        await player.press("end", "enter", "down", "enter")
        assert "Prize: " in player.text
