from fractions import Fraction

import pytest

from game.engine import commands, events, views
from game.engine.angler.skills import growth
from game.engine.angler.skills.practice import practise
from game.engine.core.effective import skill_effect
from tests.support import CATALOG, catch, lapse, lie_at, lone_shadow, new_game, only, refused, rest, wait

RULES = CATALOG.rules.growth
# No whole number of points gives a class multiplier of exactly 1, so the table gets rules of its own.
CLASS_ONE = type(RULES)(
    **{name: getattr(RULES, name) for name in RULES.__struct_fields__} | {"class_tenths": (10, 10)}
)


def needed(value, multiplier, level, reflexes=2):
    return growth.needed(CLASS_ONE, value, multiplier, 0, level, reflexes)


def risen(happened):
    return {event.skill.id: event.value for event in only(events.SkillRose, happened)}


@pytest.mark.parametrize(
    ("value", "row"),
    [
        (20, [9, 12, 18, 26, 17, 24, 36, 52]),
        (40, [17, 24, 36, 52, 34, 48, 71, 104]),
        (60, [25, 36, 53, 78, 50, 72, 106, 156]),
        (80, [34, 48, 71, 104, 67, 95, 141, 208]),
    ],
)
def test_the_table_of_needed_uses(value, row):
    assert [needed(value, times, level) for times in (1, 2) for level in (1, 10, 20, 30)] == row


def test_slow_skills_at_value_40_and_level_10():
    assert [needed(40, times, 10) for times in (4, 5, 8, 12, 15, 50)] == [95, 119, 190, 285, 356, 1185]


def test_the_cost_that_floats_get_wrong():
    assert growth.needed(RULES, 25, 50, -8, 1, 2) == 265


def test_each_skills_multiplier():
    by_multiplier = {
        1: "casting luring watercraft swimming mercantile etiquette streetwise",
        2: "hooking reeling stealth climbing lockpicking",
        4: "line-control",
        5: "piloting",
        8: "heaving",
        12: "medical",
        15: "nixie wisp siren",
        50: "rowing",
    }
    expected = {skill: times for times, skills in by_multiplier.items() for skill in skills.split()}
    assert {skill.id: skill.multiplier for skill in CATALOG.skills.values()} == expected


def test_the_class_multiplier_runs_from_three_tenths_to_three():
    multipliers = [growth.class_multiplier(RULES, points) for points in (-12, 0, 40)]
    assert multipliers == [Fraction(3, 10), Fraction(12, 13), 3]


def test_reflexes_count_from_125_to_75_percent_of_uses():
    assert [growth.counted(RULES, 200, reflexes) for reflexes in range(5)] == [250, 225, 200, 175, 150]
    assert growth.counted(RULES, 7, 4) == 5


@pytest.mark.parametrize(
    ("value", "cost"), [(99, 42), (100, 168), (124, 208), (125, 424), (149, 496), (150, 1008), (199, 1328)]
)
def test_mastery_costs_four_eight_and_sixteen_times(value, cost):
    assert needed(value, 1, 1) == cost


def test_no_cost_is_more_than_a_full_counter_counts_for():
    assert [needed(199, 50, 30, reflexes) for reflexes in (0, 2, 4)] == [25_000, 20_000, 15_000]
    game = new_game()
    practise(game.world, "rowing", 25_000)
    assert game.state.skills["rowing"].uses == 20_000


@pytest.mark.parametrize(("minutes", "checked"), [(360, False), (361, True)])
def test_skills_are_checked_after_more_than_360_minutes(minutes, checked):
    game = new_game(skills={"swimming": 20})
    game.state.skills["swimming"].uses = 500
    assert risen(wait(game, minutes)) == ({"swimming": 21} if checked else {})
    assert game.state.skills["swimming"].uses == (0 if checked else 500)


@pytest.mark.parametrize(("reflexes", "uses"), [(0, 7), (2, 8), (4, 11)])
def test_a_skill_rises_when_counted_reaches_needed(reflexes, uses):
    game = new_game(skills={"swimming": 20, "etiquette": 20}, reflexes=reflexes)  # each needs 8
    game.state.skills["swimming"].uses, game.state.skills["etiquette"].uses = uses, uses - 1
    assert [skill.id for skill in views.rising(game)] == ["swimming"]
    assert risen(rest(game)) == {"swimming": 21}
    assert game.state.skills["etiquette"].uses == uses - 1


def test_a_check_restarts_the_interval_even_if_nothing_rises():
    game = new_game()
    assert only(events.SkillsChecked, rest(game)) == [events.SkillsChecked(0)]
    assert not only(events.SkillsChecked, wait(game, 360))
    assert only(events.SkillsChecked, wait(game, 1))


@pytest.mark.parametrize(
    ("command", "checks"),
    [
        (commands.Sleep(), True),
        (commands.Wait(1), True),
        (commands.Travel("river"), True),
        (commands.Train("casting", "anglers-guild"), False),
        (commands.Work("fly-tying", "silk"), False),
    ],
)
def test_only_a_sleep_a_wait_or_a_journey_ends_in_a_check(command, checks):
    game = new_game(water="lakes", coins=1000)
    game.state.bench.salvage["silk"] = 1
    game.state.clock.minute = 1000
    assert bool(only(events.SkillsChecked, game.tick(40) + lapse(game, command))) == checks


@pytest.mark.parametrize(("gained", "level"), [(0, 1), (1, 1), (2, 2), (16, 2), (17, 3)])
def test_level_comes_from_skills(gained, level):
    game = new_game()
    game.state.skills["casting"].value += gained
    assert views.angler(game).level == level


def test_level_counts_three_primaries_two_majors_and_one_minor():
    primary = {"casting": 30, "hooking": 31, "reeling": 32}
    major = {"line-control": 20, "luring": 22, "watercraft": 21}
    game = new_game(skills=primary | major | {"rowing": 40, "medical": 39, "siren": 90})
    assert growth.level_sum(game.state) == 176


def test_a_level_gives_four_to_six_attribute_points():
    points = set()
    for seed in range(20):
        game = new_game(seed)
        game.state.skills["casting"].uses = game.state.skills["hooking"].uses = 100
        assert [event.level for event in only(events.LevelReached, rest(game))] == [2]
        points.add(game.state.angler.points)
    assert points == {4, 5, 6}


@pytest.mark.parametrize(
    ("skills", "after"),
    [
        ({"swimming": 99}, 100),
        ({"swimming": 100}, 100),
        ({"swimming": 95, "casting": 99}, 96),
        ({"swimming": 94, "casting": 100}, 95),
        ({"swimming": 95, "casting": 100}, 95),
        ({"swimming": 95, "luring": 100}, 96),
    ],
)
def test_skills_stop_at_100_and_at_95_once_a_primary_is_mastered(skills, after):
    game = new_game(skills=skills)
    game.state.skills["swimming"].uses = 20_000
    rest(game)
    assert game.state.skills["swimming"].value == after


def test_the_oath_is_for_an_angler_with_a_skill_at_100():
    assert "100" in refused(new_game(skills={"swimming": 99}), commands.TakeOath())
    game = new_game(skills={"casting": 100, "swimming": 95, "climbing": 199, "siren": 200})
    game.do(commands.TakeOath())
    for skill in ("casting", "swimming", "climbing", "siren"):
        game.state.skills[skill].uses = 20_000
    assert risen(rest(game)) == {"casting": 101, "swimming": 96, "climbing": 200}


def test_from_100_surplus_uses_carry_over_and_a_check_still_gives_one():
    game = new_game(skills={"swimming": 100, "etiquette": 99})
    game.do(commands.TakeOath())
    game.state.skills["swimming"].uses = game.state.skills["etiquette"].uses = 400
    assert risen(rest(game)) == {"swimming": 101, "etiquette": 100}
    assert (game.state.skills["swimming"].uses, game.state.skills["etiquette"].uses) == (400 - 156, 0)
    assert risen(rest(game)) == {"swimming": 102}
    assert risen(rest(game)) == {}


@pytest.mark.parametrize(("value", "uses"), [(99, 1), (100, 0)])
def test_from_100_a_trivial_fish_teaches_nothing(value, uses):
    game = new_game(skills={"hooking": value})
    lone_shadow(game, "roach")
    catch(game)
    assert game.state.skills["hooking"].uses == uses


def test_a_master_still_learns_from_a_rare_fish_far_out():
    game = new_game(water="ocean", rod="titanium", skills={"hooking": 199})
    lie_at(game, row=9)
    lone_shadow(game, "long-admiral")
    catch(game)
    assert game.state.skills["hooking"].uses == 1 + 3 * 2  # the strike, and the test of a named fish


@pytest.mark.parametrize(("value", "effect"), [(100, 100), (104, 101), (200, 125)])
def test_a_point_above_100_has_a_quarter_of_the_effect(value, effect):
    assert skill_effect(CATALOG, new_game(skills={"reeling": value}).state, "reeling") == effect


def test_attributes_tackle_and_the_size_of_the_catch_never_change_the_uses():
    def uses(rod, attribute, species):
        game = new_game(rod=rod)
        for one in game.state.attributes.values():
            one.value = attribute
        lone_shadow(game, species)
        catch(game)
        return [game.state.skills[skill].uses for skill in ("casting", "watercraft", "hooking")]

    assert uses("grandfather", 40, "gudgeon") == uses("titanium", 100, "barbel") == [1, 1, 1]
