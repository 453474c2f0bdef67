"""The fishing screen, played by keys and by mouse."""

from datetime import date

import pytest
from rich.console import Console
from textual import events

from game import script as scripts
from game.engine import commands, views
from game.engine.angler.conditions import afflict
from game.engine.events import WeatherChanged
from game.phrase import Phrase
from game.session import Session
from game.text.narration import Remark
from game.ui.fishing.ticker import Ticker
from game.ui.frames.pace import Pace
from tests import support
from tests.ui.harness import catalog, new_game, playing

BADGES = {"CAST": "space", "STRIKE": "space", "HEAVE": "space", "REEL": "up", "GIVE LINE": "down"}


def in_a_fight(patient=False):
    game = support.new_game()
    game.do(commands.SetPatient(patient))
    support.hook(game, next(each.id for each in catalog().species.values() if each.water == "river"), 100)
    return game


async def do_as_the_badge_says(player, until):
    """A newcomer who looks up three times a second, and presses each key once."""
    last = None
    for _ in range(90):
        badge = next((word for word in BADGES if word in player.lines[-7][:17]), None)
        if until():
            return
        if badge and badge != last:
            await player.press(BADGES[badge])
        last = badge
        await player.tick(7)


async def test_a_newcomer_lands_a_fish_in_half_a_minute_and_the_recording_ends_on_the_same_digest(tmp_path):
    game, path = new_game(seed=7), tmp_path / "play.txt"
    session = Session(game, recorder=scripts.Recorder(path, game))
    async with playing(session, today=lambda: date(2027, 1, 4)) as player:
        await do_as_the_badge_says(player, until=lambda: game.world.tally("landed"))
        assert game.world.tally("landed") == 1
        assert player.now < 30
        assert "New species!" in player.text
        await player.press("space")
        assert game.state.fishing.line, "the card holds nothing up"
    session.close()

    script = scripts.parse_script(f"seed 7\nnew Ada\n{path.read_text()}")
    again = scripts.start_game(script, catalog())
    scripts.run(again, script)
    assert again.digest == game.digest
    assert again.state.quests.served == ["2027-01-04"]


async def test_a_loaded_fight_waits_and_goes_on_after_a_countdown():
    async with playing(in_a_fight()) as player:
        before = player.game.digest
        await player.tick(40)
        assert "Paused" in player.text
        await player.press("p")
        await player.tick(25)
        assert "Ready" in player.text
        assert player.game.digest == before
        await player.tick(10)
        assert player.game.digest != before


async def test_losing_focus_a_menu_and_a_small_window_each_stop_the_world():
    async with playing() as player:
        player.app.post_message(events.AppBlur())
        await player.settle()
        await player.tick(5)
        await player.press("p", "escape")
        await player.tick(5)
        await player.press("escape")
        await player.pilot.resize_terminal(60, 20)
        await player.tick(5)
        assert "80×23" in player.text
        assert player.game.state.clock.played == 0
        await player.pilot.resize_terminal(200, 60)
        await player.tick(5)
        assert player.game.state.clock.played == 5
        assert "CAST" in player.text


@pytest.mark.parametrize("first_repeat", [0.25, 0.66])
async def test_a_held_space_casts_once(first_repeat):
    async with playing() as player:
        await player.press("space")
        await player.tick(catalog().rules.cast.flight + 1)
        await player.hold("space", first_repeat)
        assert player.game.state.fishing.line


async def test_a_held_key_does_not_skip_the_waits_of_a_patient_fight():
    async with playing(in_a_fight(patient=True)) as player:
        await player.press("down")
        await player.tick(200)
        assert player.game.standing_still
        await player.hold("down")
        assert player.game.standing_still
        await player.press("enter")
        assert not player.game.standing_still


async def test_caps_lock_and_a_russian_layout_set_the_same_stances():
    async with playing(in_a_fight()) as player:
        await player.press("p")
        for key, stance in {"S": "give", "ф": "left", "Д": "right", "k": "reel"}.items():
            await player.press(key)
            assert views.fight(player.game).stance == stance


async def test_the_mouse_reels_while_it_is_held_and_has_buttons_for_the_rest():
    async with playing(in_a_fight()) as player:
        await player.click("pause")
        await player.click("→ lean")
        assert views.fight(player.game).stance == "right"
        await player.pilot.mouse_down(offset=(40, 10))
        assert views.fight(player.game).stance == "reel"
        await player.pilot.mouse_up(offset=(40, 10))
        assert views.fight(player.game).stance == "give"


async def test_a_click_aims_at_a_shadow_and_a_second_casts():
    async with playing() as player:
        other = next(each.number for each in views.water(player.game).shadows if not each.aimed)
        scene = player.screen.scene
        x, y = next((x, y) for y in range(16) for x in range(80) if scene.shadow_at(x, y) == other)
        for _ in range(2):
            assert not player.game.state.fishing.line
            await player.pilot.click(scene, offset=(x, y))
        assert player.game.state.fishing.line.target == other


async def test_any_key_ends_a_wait():
    game = new_game()
    game.do(commands.Wait(600))
    async with playing(game) as player:
        await player.tick(10)
        assert "The hours pass" in player.text
        await player.press("x")
        assert views.lapse(game) is None
        assert game.state.clock.minute < 600


async def test_a_stop_that_is_fished_out_leads_to_the_chart():
    game = support.new_game()
    support.row_to(game, "ground")
    game.state.voyage.visit.stock = 0
    support.hook(game, game.state.fishing.shadows[0].species, 100)
    async with playing(game) as player:
        await player.press("p")
        while fight := views.fight(game):
            player.app.session.do(support.safely(fight))
            player.app.session.tick()
        await player.tick(200)
        assert "CHART" in player.text
        assert "Planks" in player.text
        await player.press("space")
        assert type(player.screen).__name__ == "ChartScreen"


def test_a_stall_is_not_caught_up():
    times = iter([0, 0.051, 0.099, 5.1, 5.15])
    pace = Pace(lambda: next(times))
    assert [pace.due() for _ in range(4)] == [1, 1, 3, 1]


async def test_the_catch_card_does_not_wait_behind_a_menu():
    async with playing(new_game(seed=7)) as player:
        await do_as_the_badge_says(player, until=lambda: player.game.world.tally("landed"))
        assert "New species!" in player.text
        await player.press("g", "escape")
        assert "New species!" not in player.text


async def test_a_paused_fight_keeps_its_gauges_when_the_window_grows():
    async with playing(in_a_fight()) as player:
        await player.pilot.resize_terminal(120, 42)
        await player.settle()
        player.screen.dashboard.on_resize()  # a real terminal may tell the dashboard last
        assert "Tension" in player.text


async def test_a_new_moves_lesson_stays_for_as_long_as_a_patient_player_thinks():
    game = support.new_game(water="lakes", rod="carbon")
    game.state.journal.moves.remove("run")
    game.do(commands.SetPatient(True))
    support.hook(game, "bream")
    async with playing(game) as player:
        while (fight := views.fight(game)).move.id != "run":
            player.app.session.do(support.safely(fight))
            player.app.session.tick(200)
        await player.tick(200)
        assert "New: Run for a snag" in player.text


async def test_the_weather_does_not_push_away_the_reason_for_a_loss():
    game = support.new_game()
    support.hook(game, "roach")
    async with playing(game) as player:
        player.app.session.do(commands.Ashore())
        for weather in ("rain", "fog", "storm"):
            player.app.session.settle([WeatherChanged(game.catalog.weathers[weather])])
            player.screen.paint()
        assert "You let it go" in player.text


async def test_at_a_stop_with_no_fish_the_keys_offer_no_cast():
    game = support.new_game()
    support.lie_at(game).visit.stock = 0
    async with playing(game) as player:
        await player.press("escape")
        assert "CHART" in player.text
        assert "cast" not in player.lines[-1]


async def test_the_keys_offer_no_cast_once_the_last_fish_of_a_stop_is_lost():
    game = support.new_game()
    support.lie_at(game).visit.stock = 0
    support.hook(game, "roach")
    game.state.fishing.fight.grip = 0
    async with playing(game) as player:
        player.app.session.tick()
        player.screen.paint()
        assert "CHART" in player.text
        assert "cast" not in player.lines[-1]


def badge_row(player):
    return player.lines[-7]


async def test_a_quirk_puts_a_doubt_on_the_badge_and_says_what_to_do():
    async with playing(support.facing("leap", quirks=["spitter"])) as player:
        assert "GIVE LINE?" in badge_row(player)
        assert f"Spitter: {catalog().quirks['spitter'].text}" in player.text


async def test_keys_stake_the_last_catch_and_change_the_lure():
    game = support.new_game(water="lakes", rod="carbon")
    game.state.journal.tally["landed"], game.state.angler.lure = 100, "worm"
    support.hook(game, "rudd")
    support.fight_out(game)
    async with playing(game) as player:
        worth = views.bait(game).worth
        assert "e LIVE BAIT" in badge_row(player)
        assert f"% to win {worth} × nerve" in badge_row(player)
        await player.press("f")
        assert "Tied on: Bread." in player.text
        await player.press("e")
        assert (game.state.angler.coins, views.line(game).phase) == (0, "flying")


async def test_a_trance_does_not_hide_the_stance():
    afflict((game := support.facing("surge")).world, "trance")
    async with playing(game) as player:
        await player.press("p")
        await player.tick()
        assert "trance" in player.text
        assert "you: reeling" in player.text


async def test_a_new_move_is_told_once():
    game = support.new_game()
    game.state.journal.moves = []
    async with playing(game) as player:
        support.lone_shadow(game, "chub", 900)
        await player.press("space")
        await do_as_the_badge_says(player, until=lambda: "New: " in player.text)
        assert player.text.count("New: ") == 1


def remark(words):
    return Remark(Phrase("{words}", words=words), "good")


def page(ticker, latest, frame, room=1):
    ticker.follow(latest, frame, width=9, room=room)
    return [row.plain.strip() for row in ticker.rows(room, frame)]


def test_old_news_stops_coming_up_once_a_menu_has_been_opened():
    ticker = Ticker(Console())
    assert page(ticker, [remark("first one"), remark("second")], 0) == ["first one"]
    assert page(ticker, [], 500) == ["first one"]


def test_a_long_tip_is_shown_whole_on_a_page_of_its_own():
    ticker, latest = Ticker(Console()), [remark("short"), remark("a longer tip")]
    assert page(ticker, latest, 0, room=2) == ["short"]
    assert page(ticker, latest, 45, room=1) == ["a longer", "tip"]


def test_news_that_finds_no_room_is_kept():
    ticker, latest = Ticker(Console()), [remark("two")]
    assert page(ticker, [remark("one")], 0, room=0) == page(ticker, latest, 200, room=0) == []
    assert page(ticker, latest, 400) == ["one  two"]
