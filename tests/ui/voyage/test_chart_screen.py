import re

import pytest
from msgspec.structs import replace

from game.engine import commands, views
from game.engine.effects import describe
from game.pages.voyage import stop, ways
from game.phrase import Phrase
from game.plain.lines import aloud, written
from game.text import effects
from game.text.amounts import percent
from game.text.language import say
from game.ui.fishing.screen import FishingScreen
from game.ui.shop.screen import ShopScreen
from game.ui.voyage.screen import ChartScreen
from game.ui.voyage.summary import SummaryScreen
from game.ui.widgets import Menu
from tests.engine.expedition.support import set_out
from tests.engine.voyage.test_homeward import far_out
from tests.support import CATALOG, hook, lie_at, new_game, rig, row_to, some_boons, stow, wait
from tests.ui.harness import playing


async def row(player):
    while views.lapse(player.game):
        player.now += 1
        await player.tick()


async def test_setting_out_and_rowing_to_a_ground_leads_straight_to_the_water():
    game = new_game()
    async with playing(game, "chart") as player:
        assert "A voyage is a chart of stops" in player.text
        await player.press("enter")
        await player.press("1")  # the first boon
        way = next(n for n, way in enumerate(views.chart(game).ways, 1) if way.kind == "ground")
        await player.press(str(way))
        assert "Rowing on to" in player.text
        await row(player)
        assert isinstance(player.screen, FishingScreen)
        assert views.chart(game).here == "ground"


@pytest.mark.parametrize(("passing", "verdict"), [(True, "Passed!"), (False, "Failed!")])
async def test_a_choice_shows_its_stakes_before_and_its_dice_after(passing, verdict):
    game = rig(new_game(), passing)
    lie_at(game, "the-nixies-comb")
    choice = views.chart(game).choices[0]
    async with playing(game, "chart") as player:
        assert effects.trial(choice.trial) in player.text
        assert all(say(describe(one)) in player.text for one in choice.success + choice.failure)
        await player.press("enter")
        assert verdict in player.text
        assert "●" in "".join(line[:16] for line in player.lines[14:17])
        assert say(describe((choice.success if passing else choice.failure)[0])) in player.text


async def test_a_choice_that_could_take_the_last_plank_says_so():
    game = new_game()
    voyage = lie_at(game, "the-nixies-comb")
    voyage.damage = views.chart(game).hull[1] - 1
    assert [choice.may_sink for choice in views.chart(game).choices] == [True, True, False, False]
    async with playing(game, "chart") as player:
        assert "could sink the boat" in player.text


def test_the_odds_a_row_on_allow_for_dusk_falling_on_the_way():
    game = new_game()
    lie_at(game, row=2)
    wait(game, views.chart(game).light_changes_in - 5)
    promised = views.chart(game).turning_next
    row_to(game, "shrine")
    assert views.chart(game).night
    assert views.chart(game).turning.whole == promised.whole


async def test_no_repeated_key_turns_for_home():
    game = rig(new_game(), passing=True)
    lie_at(game, row=CATALOG.waters["river"].passage.rows)
    async with playing(game, "chart") as player:
        await player.press("x", "x", "x", "enter", "enter", "enter")
        assert game.state.voyage
        await player.press("x", "1")
        assert isinstance(player.screen, SummaryScreen)
        await player.press("enter")
        assert isinstance(player.screen, FishingScreen)


async def test_a_full_hold_asks_which_fish_goes_and_a_look_inside_loses_none():
    game = new_game()
    voyage = lie_at(game)
    stow(game, *range(40 + views.chart(game).hold_size, 39, -1))
    async with playing(game, "chart") as player:
        assert "Which fish goes back?" in player.text
        await player.press("enter", "i", "enter")
        assert min(catch.price for catch in voyage.hold) == 41
        assert "Row on" in player.text


async def test_a_shrine_shows_a_curse_and_the_boon_comes_aboard():
    game = new_game()
    row_to(game, "shrine")
    boon = next(boon for boon in CATALOG.boons.values() if boon.curse)
    game.state.voyage.visit.offered = [boon.id]
    async with playing(game, "chart") as player:
        assert "Curse:" in player.text
        await player.press("enter", "o")
        assert game.state.voyage.boons == [boon.id]
        assert CATALOG.families[boon.family].name in player.text


async def test_an_outcome_is_read_before_its_sequel_opens():
    scene, number, sequel = next(
        (scene, number, CATALOG.scenes[choice.success.then])
        for scene in CATALOG.scenes.values()
        for number, choice in enumerate(scene.choices, 1)
        if choice.success.then and not (choice.cost or choice.takes or choice.after)
    )
    game = rig(new_game(), passing=True)
    lie_at(game, scene.id)
    async with playing(game, "chart") as player:
        await player.press(str(number))
        assert sequel.name not in player.text
        await player.press("enter")
        assert sequel.name in player.text


async def test_the_mouse_alone_rows_to_a_stop_on_the_map():
    game = new_game()
    game.do(commands.Embark())
    game.do(commands.Skip())
    game.state.voyage.stops[3].kind = "peddler"
    async with playing(game, "chart") as player:
        await player.click("$ Peddler")
        assert not game.state.voyage.path
        await player.click("$ Peddler")
        await row(player)
        assert game.state.voyage.path == [2]
        assert isinstance(player.screen, ChartScreen)


async def test_a_crowded_camp_keeps_its_ways_on_one_row_and_never_scrolls():
    game = new_game()
    camp = max(CATALOG.scenes.values(), key=lambda scene: (scene.kind == "camp", len(scene.choices)))
    voyage = lie_at(game, camp.id)
    for place in voyage.stops:
        place.links = [0, 1, 2] if place.row == 1 else place.links
    async with playing(game, "chart") as player:
        player.app.session.tell(Phrase("A message takes a line too."))
        player.screen.update()
        await player.settle()
        menu = player.screen.query_one(Menu)
        assert len(menu.entries) <= menu.size.height
        await player.click("Row on…")
        await player.click("Row on…")
        await player.press("3")
        await row(player)
        assert voyage.path == [1, 2]


@pytest.mark.parametrize("ironman", [False, True])
async def test_a_first_departure_says_what_a_wreck_can_cost(ironman):
    async with playing(new_game(ironman=ironman), "chart") as player:
        assert ("drown" in player.text, "never your" in " ".join(player.text.split())) == (
            ironman,
            not ironman,
        )


async def test_a_key_that_was_rebound_goes_before_the_charts_own():
    game = new_game()
    row_to(game, "ground")
    async with playing(game, "chart") as player:
        player.app.settings.keys = {"up": "x"}
        player.app.settings_changed()
        await player.press("x")
        assert player.screen.query_one(Menu).entry.key == "home"
        await player.press(player.screen.own_keys()["x"])
        assert "End the voyage here?" in player.text


@pytest.mark.parametrize("afloat", [False, True])
async def test_with_a_fish_on_the_chart_offers_the_fight_and_no_way_to_leave_it(afloat):
    game = new_game()
    if afloat:
        row_to(game, "ground")
    hook(game, "roach")
    async with playing(game, "chart") as player:
        for keys in ((), ("x",), ("z",)):
            await player.press(*keys)
            assert [entry.label for entry in player.screen.query_one(Menu).entries] == ["Back to the fight"]
        assert "home" not in player.lines[-1]
        await player.press("enter")
        assert isinstance(player.screen, FishingScreen)
        assert views.fight(game)


@pytest.mark.parametrize(
    ("gauge", "opened"),
    [
        ("Hold", "The hold is empty."),
        ("Stores", "Nothing to spend."),
        ("from here", "End the voyage here?"),
    ],
)
async def test_a_click_on_a_gauge_opens_its_page(gauge, opened):
    lie_at(game := new_game())
    async with playing(game, "chart") as player:
        await player.click(gauge)
        assert opened in player.text


def numbers_on(player):
    """Every figure on the screen. The digit that chooses a row is a key."""
    text = re.sub(r"(?m)^[► ] \d ", "", player.text)
    return re.findall(r"\d+(?:[,.:]\d+)*", text)


def far_from_home():
    game = far_out(needs=(4, 6, 6), row=6, planks=3)
    game.state.voyage.boons, game.state.journal.rumours = some_boons(5), list(CATALOG.species)
    for place in game.state.voyage.stops[1:-1]:
        place.kind, place.ground, place.marked = "ground", "open-water", True
    return game


def past_the_toll():
    lie_at(game := set_out())
    stow(game, 5000)
    return game


@pytest.mark.parametrize("fork", [far_from_home, past_the_toll])
async def test_a_fork_shows_fifteen_numbers_at_most_and_the_rest_on_request(fork):
    async with playing(fork(), "chart", size=(80, 24)) as player:
        for _ in player.screen.query_one(Menu).entries:
            assert len(numbers_on(player)) <= 15, player.text
            await player.press("down")
        assert "dice" not in player.text
        await player.press("=")
        assert len(numbers_on(player)) > 15
        assert "dice (" in player.text


async def test_a_fork_says_what_the_next_stop_would_risk_and_why():
    chart = views.chart(game := far_from_home())
    here, onward = percent(chart.turning.whole), percent(chart.turning_next.whole)
    async with playing(game, "chart") as player:
        assert f"Everything home from here: {here}. From the next stop: {onward}." in player.text
        assert "The way home gets harder: Narrows." in player.text
        assert f"A wreck: {percent(1 - chart.turning.arriving)}." in player.text


async def test_a_sound_boat_near_home_hears_nothing_of_a_wreck():
    async with playing(far_out(needs=(2, 3, 4), row=4), "chart") as player:
        assert "Everything home from here" in player.text
        assert "wreck" not in player.text


def test_a_first_voyage_hears_of_the_named_fishs_rule_from_half_way():
    game = new_game(water="lakes")
    for row, told in ((4, False), (5, True)):
        lie_at(game, row=row)
        chart = views.chart(game)
        assert (say(chart.lair_rule.words) in aloud(stop.opening(chart))) == told


def test_a_fish_that_is_very_rare_at_a_ground_is_not_listed_at_no_chance():
    chart = views.chart(far_from_home())
    way = chart.ways[0]
    rare = replace(way.ground, dwellers=(replace(way.ground.dwellers[0], share=0),))
    assert " <1%" in next(written([ways.way_on(chart, replace(way, ground=rare))], in_full=True))


async def test_a_covered_toll_offers_a_run_for_the_lair():
    lie_at(game := set_out())
    async with playing(game, "chart") as player:
        assert "Run for the lair" not in player.text
        stow(game, 5000)
        player.screen.update()
        await player.press("up", "enter")
        await row(player)
        assert views.chart(game).here == "lair"


async def test_a_light_rod_is_warned_of_and_the_departure_leads_to_a_stronger_one():
    async with playing(new_game(water="lakes", rod="grandfather"), "chart") as player:
        assert "desperate" in player.text
        await player.press("2")
        assert isinstance(player.screen, ShopScreen)


async def test_the_departure_sells_the_levels_that_the_rod_in_hand_lacks():
    wanted = {
        one: views.departures(new_game(water=one, rod="grandfather"))[0].rod_wanted for one in CATALOG.waters
    }
    water, rod, level = next((one, *needs) for one, needs in wanted.items() if needs and needs[1] > 1)
    game = new_game(water=water, rod=rod.id, coins=10_000_000)
    game.state.angler.rod_level = level - 1
    async with playing(game, "chart") as player:
        await player.press("2")
        assert game.state.angler.rod_level == level
        assert "Raise the rod" not in player.text


@pytest.mark.parametrize(("rows", "more"), [(60, False), (23, True)])
async def test_help_offers_more_only_while_there_is_more(rows, more):
    lie_at(game := new_game())
    async with playing(game, "chart", size=(80, rows)) as player:
        await player.press("?")
        await player.settle()
        assert ("more" in player.lines[-1]) == more
        await player.press(*["pagedown"] * 9)
        assert "more" not in player.lines[-1]
