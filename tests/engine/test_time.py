import pytest

from game.engine import commands, events, views
from game.engine.core.arithmetic import percent, rounded
from game.engine.core.daytime import day_and_minute, is_night
from tests.support import (
    CATALOG,
    MINUTE,
    fresh_game,
    hook,
    lapse,
    lie_at,
    new_game,
    only,
    refused,
    row_to,
    wait,
)


def test_halves_round_up():
    assert [rounded(125, 2), rounded(5, 2), rounded(1249, 20), percent(250, 25)] == [63, 3, 62, 63]


def test_a_career_starts_on_day_one_at_two_with_no_coins():
    state = fresh_game().state
    assert day_and_minute(CATALOG, state.clock.minute) == (1, 14 * 60)
    assert (state.angler.coins, state.clock.played) == (0, 0)
    assert (state.angler.rod, state.angler.lure, state.angler.licences) == ("grandfather", "bread", ["river"])


@pytest.mark.parametrize(("minute", "night"), [(239, False), (240, True), (959, True), (960, False)])
def test_day_is_from_six_to_eighteen(minute, night):
    assert is_night(CATALOG, minute) == night


def test_twenty_ticks_on_the_water_are_a_game_minute():
    game = new_game()
    game.tick(19)
    assert game.state.clock.minute == 0
    game.tick()
    assert (game.state.clock.minute, game.state.clock.played) == (1, 20)


def test_a_menu_command_costs_a_second_and_a_half_of_play_and_no_game_time():
    game = new_game(coins=20)
    game.do(commands.Upgrade("rod"))
    assert (game.state.clock.played, game.state.clock.minute) == (30, 0)
    refused(game, commands.Upgrade("rod"))
    game.do(commands.Cast())
    assert game.state.clock.played == 30


def test_a_wait_takes_two_seconds_an_hour():
    game = new_game()
    happened = wait(game, 300)
    assert (game.state.clock.minute, game.state.clock.played) == (300, 30 + 5 * 40)
    assert only(events.LightChanged, happened) == [events.LightChanged(night=True)]


@pytest.mark.parametrize("minutes", [0, 1441])
def test_a_wait_has_limits(minutes):
    assert refused(new_game(), commands.Wait(minutes)) == "A wait lasts from a minute to 24 hours."


def test_a_key_ends_a_wait():
    game = new_game()
    game.do(commands.Wait(600))
    game.tick(80)
    assert refused(game, commands.Cast()) == "Not while the hours are passing."
    assert only(events.RestEnded, game.do(commands.StopWaiting())) == [events.RestEnded("wait", 120)]
    assert views.lapse(game) is None


def test_there_is_no_waiting_or_sleeping_in_a_fight():
    game = new_game()
    hook(game, "roach")
    for command in (commands.Wait(60), commands.Sleep()):
        assert refused(game, command) == "Not with a fish on the line."


def test_waiting_on_a_voyage_spends_daylight_and_stores():
    game = new_game()
    voyage = lie_at(game)
    stores = voyage.stores
    wait(game, 2 * 60 * CATALOG.rules.voyage.meal_hours)
    assert voyage.stores == stores - 2
    assert game.world.night


@pytest.mark.parametrize("start", list(CATALOG.waters))
def test_a_journey_takes_one_to_three_hours_and_trains_nothing(start):
    for end in CATALOG.waters.keys() - {start}:
        game = new_game(water="ocean")
        game.state.angler.water = start
        lapse(game, commands.Travel(end))
        clock = game.state.clock
        assert (clock.minute, clock.played) in [(60, 70), (120, 110), (180, 150)]
        assert game.state.angler.water == end
        assert not any(skill.uses for skill in game.state.skills.values())


def test_a_journey_needs_a_licence():
    assert refused(new_game(), commands.Travel("lakes")) == "You have no licence for the Lakes."


def test_sleep_is_eight_hours_at_once_and_once_in_ten_minutes_of_play():
    game = new_game()
    game.do(commands.Sleep())
    assert (game.state.clock.minute, game.state.clock.played) == (480, 30)
    game.tick(10 * MINUTE - 31)
    assert refused(game, commands.Sleep()) == "Not sleepy yet. Fish for another 0 min 1 s."
    game.tick()
    assert only(events.Slept, game.do(commands.Sleep())) == [events.Slept(8)]


def test_on_a_voyage_sleep_needs_a_camp():
    game = new_game()
    row_to(game, "ground")
    assert refused(game, commands.Sleep()) == "On a voyage you can only sleep at a camp."
    row_to(game, "camp")
    assert only(events.Slept, game.do(commands.Sleep()))


def test_skipped_time_gives_no_uses_but_a_nights_medical():
    game = new_game()
    wait(game, 300)
    game.do(commands.Sleep())
    assert {name: skill.uses for name, skill in game.state.skills.items() if skill.uses} == {"medical": 8}


def test_the_forecast_comes_true():
    game, seen = new_game(), set()
    for hour in range(5000):
        if hour > 100 and seen == CATALOG.weathers.keys():
            break
        clock = game.state.clock
        promised = clock.forecast if clock.weather_hours == 1 else clock.weather
        wait(game, 60)
        assert clock.weather == promised
        seen.add(promised)
    assert seen == CATALOG.weathers.keys()
