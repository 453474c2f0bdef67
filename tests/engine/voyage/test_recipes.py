import pytest

from game.engine import commands, views
from game.engine.voyage.recipes import draw_chart
from tests.support import CATALOG, lapse, new_game, refused, settle


def forks(stops):
    at = {(stop.row, stop.lane): stop for stop in stops}
    return [[at[stop.row + 1, lane] for lane in stop.links] for stop in stops if stop.links]


def afloat(water, seed=1):
    game = new_game(seed, water=water)
    game.state.clock.minute = 0
    game.do(commands.Embark())
    return game


def marked(game):
    return {(stop.row, stop.lane) for stop in views.chart(game).stops if stop.marked}


@pytest.mark.parametrize("water", list(CATALOG.waters))
def test_no_fork_offers_the_same_thing_twice_and_the_first_is_a_choice(water):
    world = new_game(water=water).world
    for _ in range(40):
        first, *others = forks(draw_chart(world))
        assert len({stop.ground for stop in first}) == 3
        assert all(len({(stop.kind, stop.ground) for stop in fork}) == len(fork) for fork in others)


@pytest.mark.parametrize("rows", [1, 2, 4, 30])
def test_a_chart_can_have_any_number_of_rows(rows):
    stops = draw_chart(new_game(water="sea").world, rows)
    assert (stops[-1].row, stops[-1].kind, len(stops)) == (rows, "lair", 3 * rows - 1)
    assert len(forks(stops)) == len(stops) - 1


def test_low_water_never_strands_a_boat():
    world = new_game(water="sea").world
    for _ in range(100):
        stops = draw_chart(world)
        assert any(stop.marked for stop in stops)
        assert not any(all(stop.marked for stop in fork) for fork in forks(stops))


def test_a_bank_is_closed_at_low_water_and_opens_again():
    game = afloat("sea")
    game.state.voyage.stops[1].marked = True
    assert not views.chart(game).ways[0].closed
    lapse(game, commands.Wait(views.chart(game).rule_changes_in))
    assert refused(game, commands.Row(1)) == "You cannot row there until high water."
    lapse(game, commands.Wait(views.chart(game).rule_changes_in))
    lapse(game, commands.Row(1))
    assert views.chart(game).marked


def test_the_wind_changes_shores_and_brings_shadows():
    game = afloat("lakes")
    assert {lane for _, lane in marked(game)} == {0}
    lapse(game, commands.Wait(views.chart(game).rule_changes_in))
    assert {lane for _, lane in marked(game)} == {2}
    game.state.voyage.stops[3].ground = "weed-bed"
    lapse(game, commands.Row(3))
    assert (
        game.state.voyage.visit.spare
        == CATALOG.grounds["weed-bed"].spare + game.world.water_rule.modifiers[0].add
    )


def test_the_fog_drifts_and_hides_what_it_covers():
    game = afloat("swamp")
    before, chart = marked(game), views.chart(game)
    assert [way.ground is None for way in chart.ways] == [way.marked for way in chart.ways]
    assert [stop.kind for stop in chart.stops if stop.marked and stop.row == 2] == [None]
    lapse(game, commands.Wait(chart.rule_changes_in))
    assert marked(game) == {(row, (lane + 1) % 3) for row, lane in before}


def test_a_squall_costs_a_plank():
    game = afloat("ocean")
    game.state.voyage.stops[1].marked = True
    lapse(game, commands.Row(1))
    assert game.state.voyage.damage == 1


def test_a_chart_with_no_kinds_of_ground_and_no_marks_is_open_water_under_no_rule():
    game = afloat("lakes")
    for stop in game.state.voyage.stops:
        stop.ground, stop.marked = None, False
    settle(game)
    lapse(game, commands.Row())
    chart = views.chart(game)
    assert (chart.ground.id, chart.water_rule, chart.fish_here) == ("open-water", None, chart.ground.casts)
