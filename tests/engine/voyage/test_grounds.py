from itertools import combinations

import pytest
from msgspec.structs import replace

from game.engine import commands, events, views
from game.engine.fishing import shadows
from game.engine.fishing.grounds import open_ground
from game.engine.fishing.tables import draw_species, present_table
from tests.support import CATALOG, catch, lapse, new_game, only, refused


def at(ground, water="lakes", seed=1, minute=0):
    """At the first stop of a chart whose every ground is of this kind, with no rule of the water on it."""
    game = new_game(seed, water=water, rod="titanium")
    game.state.clock.minute = minute
    game.state.journal.tally["landed"] = 20  # past the gentle fish, and short of quirks
    game.do(commands.Embark())
    for stop in game.state.voyage.stops[1:-1]:
        stop.kind, stop.ground, stop.marked = "ground", ground, False
    lapse(game, commands.Row())
    return game


def make_all(game, *species):
    for shadow, name in zip(game.state.fishing.shadows, species, strict=False):
        shadow.species, shadow.grams, shadow.quirks = name, 1000, []


def land(game, species):
    make_all(game, *[species] * 6)
    (landed,) = only(events.Landed, catch(game))
    return landed


@pytest.mark.parametrize("ground", CATALOG.grounds.values(), ids=CATALOG.grounds)
def test_a_ground_shows_more_shadows_than_casts_from_its_own_table(ground):
    for water, listed in ground.tables.items():
        game = at(ground.id, water)
        seen = views.water(game)
        assert seen.ground is ground
        assert seen.stock == ground.casts < len(seen.shadows)
        assert not listed or {one.species for one in game.state.fishing.shadows} <= set(listed)


def test_a_ground_is_fished_once_when_its_casts_are_spent_and_the_rest_leave():
    game = at("weed-bed")
    fished = [only(events.GroundFished, catch(game)) for _ in range(3)]
    assert fished == [
        [],
        [],
        [events.GroundFished(CATALOG.grounds["weed-bed"])],
    ]
    assert not views.water(game).shadows
    assert refused(game, commands.Cast()) == "No casts are left here."


def test_frightening_every_fish_off_does_not_fish_a_ground():
    game, happened = at("weed-bed"), []
    for _ in range(3):
        game.do(commands.Cast())
        while views.line(game):
            happened += game.tick()
    assert (views.water(game).stock, only(events.GroundFished, happened)) == (0, [])


def test_a_ground_is_fished_when_all_that_is_left_would_snap_the_line():
    game = at("weed-bed")
    for shadow in game.state.fishing.shadows[1:]:
        shadow.grams = 10**6
    game.do(commands.Aim(1))
    assert only(events.GroundFished, catch(game))


def test_live_bait_takes_a_cast():
    game = at("weed-bed")
    land(game, "rudd")
    game.state.journal.tally["landed"] = 100
    game.do(commands.Bait())
    while views.line(game):
        game.tick()
    assert views.water(game).stock == 1
    land(game, "rudd")
    assert game.refusal(commands.Bait())


def test_a_fight_in_the_shallows_scares_off_a_neighbour_and_costs_no_more_casts():
    game = at("shallows")
    for shadow, distance in zip(game.state.fishing.shadows, (5, 10, 11, 16, 20, 24), strict=True):
        shadow.distance = distance
    game.do(commands.Aim(2))
    catch(game)
    assert [shadow.distance for shadow in views.water(game).shadows] == [5, 16, 20, 24]
    assert views.water(game).stock == 2


def test_fish_under_the_willows_fatten():
    game = at("willows")
    land(game, "rudd")
    assert {shadow.grams for shadow in game.state.fishing.shadows} == {1150}


def test_a_shoal_has_a_cast_more_by_night():
    assert [views.water(at("night-shoal", minute=minute)).stock for minute in (0, 600)] == [3, 4]


def test_a_deep_hole_doubles_one_fish_and_no_other():
    def weights(ground):
        game = at("deep-hole")
        shadows.clear(game.world)
        open_ground(game.world, ground)
        return [one.grams for one in game.state.fishing.shadows]

    hole = CATALOG.grounds["deep-hole"]
    pairs = zip(weights(hole), weights(replace(hole, great=0)), strict=True)
    assert sorted(great / plain for great, plain in pairs) == [1, 1, 1, 2]


def test_a_ground_shows_fewer_alike_than_its_table_would():
    game = at("weed-bed")
    make_all(game, *["tench"] * 5)
    weights = present_table(game.world)
    tench = sum(draw_species(game.world).id == "tench" for _ in range(300)) / 300
    assert tench < 0.25 * weights["tench"] / sum(weights.values())


def test_a_fork_shows_who_is_known_to_live_at_a_ground_and_what_the_lure_would_draw():
    game = at("weed-bed")
    game.state.angler.lure, game.state.journal.rumours = "spinner", ["pike", "tench"]

    def shares():
        return {one.species.id: one.share for one in views.chart(game).ways[0].ground.dwellers}

    with_spinner = shares()
    game.do(commands.Tie("worm"))
    assert views.chart(game).ways[0].ground.strangers == len(present_table(game.world)) - 2
    table = CATALOG.grounds["weed-bed"].tables["lakes"]
    odds = table["pike"] / table["tench"]
    assert with_spinner["pike"] / with_spinner["tench"] == pytest.approx(5 * odds, rel=0.15)
    assert shares()["pike"] / shares()["tench"] == pytest.approx(odds / 5, rel=0.15)


@pytest.mark.parametrize(("ground", "nearest"), [("reef", 5), ("drop-off", 10)])
def test_shadows_at_one_depth_are_kept_apart(ground, nearest):
    for seed in range(10):
        seen = views.water(at(ground, "sea", seed)).shadows
        assert min(one.distance for one in seen) >= nearest
        assert all(b.distance - a.distance >= 3 for a, b in combinations(seen, 2) if a.depth == b.depth)


def test_a_known_fish_is_named_and_priced_at_a_ground_but_not_in_a_black_pool():
    def first(ground):
        game = at(ground, "swamp")
        game.state.journal.rumours = ["glowfin"]
        make_all(game, "glowfin")
        return game, views.water(game).shadows[0]

    assert (first("black-pool")[1].species, first("black-pool")[1].price) == (None, None)
    game, shadow = first("weed-bed")
    assert shadow.species.id == "glowfin"
    game.do(commands.Aim(1))
    (landed,) = only(events.Landed, catch(game))
    assert shadow.price == landed.price
