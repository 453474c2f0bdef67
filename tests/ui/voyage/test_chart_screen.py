import pytest

from game.engine import commands, views
from game.engine.effects import describe
from game.phrase import Phrase
from game.text import effects
from game.text.language import say
from game.ui.fishing.screen import FishingScreen
from game.ui.voyage.screen import ChartScreen
from game.ui.voyage.summary import SummaryScreen
from game.ui.widgets import Menu
from tests.support import CATALOG, hook, lie_at, new_game, rig, row_to, stow, wait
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
    promised = views.chart(game).way_home_next
    row_to(game, "shrine")
    assert views.chart(game).night
    assert views.chart(game).way_home == promised


async def test_no_repeated_key_turns_for_home():
    game = rig(new_game(), passing=True)
    lie_at(game, row=CATALOG.waters["river"].passage.rows)
    async with playing(game, "chart") as player:
        await player.press("x", "x", "x", "enter", "enter", "enter")
        assert game.state.voyage
        await player.press("x", "1", "enter", "enter", "enter")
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
    for stop in voyage.stops:
        stop.links = [0, 1, 2] if stop.row == 1 else stop.links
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


async def test_the_charts_own_keys_go_before_a_key_that_was_rebound():
    game = new_game()
    row_to(game, "ground")
    async with playing(game, "chart") as player:
        player.app.settings.keys = {"up": "x"}
        player.app.settings_changed()
        await player.press("x")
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
        ("Fatigue", "Nothing to spend."),
        ("Dusk in", "Ship the oars"),
        ("Way home", "End the voyage here?"),
    ],
)
async def test_a_click_on_a_gauge_opens_its_page(gauge, opened):
    lie_at(game := new_game())
    async with playing(game, "chart") as player:
        await player.click(gauge)
        assert opened in player.text
