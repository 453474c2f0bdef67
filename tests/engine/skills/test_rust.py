import pytest

from game.engine import commands, events, views
from game.engine.angler.skills import rust
from game.engine.angler.skills.practice import practise
from game.engine.core.clock import pass_time
from game.engine.core.effective import craft_effect, skill_effect
from tests.support import CATALOG, new_game, only, settle

LAYER = 2048 * 5  # game minutes


def sheet(game, name):
    view = views.angler(game)
    return next(one for one in view.skills + view.crafts if one.ability.id == name)


def test_every_ability_has_the_default_rates():
    assert {one.rates for one in (*CATALOG.skills.values(), *CATALOG.crafts.values())} == {(100, 8, 16, 16)}


@pytest.mark.parametrize(
    ("minutes", "counters", "layers"),
    [
        (4, (0, 0, 0), 0),
        (5, (1, 0, 0), 0),
        (35, (7, 0, 0), 0),
        (40, (0, 1, 0), 0),
        (640, (0, 0, 1), 0),
        (LAYER - 1, (7, 15, 15), 0),
        (LAYER, (0, 0, 0), 1),
    ],
)
def test_three_counters_carry_into_a_layer(minutes, counters, layers):
    game = new_game(xp={"cooking": 500})
    pass_time(game.world, minutes)
    for name in ("casting", "cooking"):
        assert (sheet(game, name).rust_counters, sheet(game, name).rust) == (counters, layers)


@pytest.mark.parametrize(("layers", "counters"), [(5, (2, 1, 0)), (6, (0, 0, 0))])
def test_at_six_layers_the_counters_stop(layers, counters):
    game = new_game()
    game.state.skills["casting"].rust = layers
    pass_time(game.world, 50)
    assert sheet(game, "casting").rust_counters == counters
    pass_time(game.world, 2 * LAYER)
    assert (sheet(game, "casting").rust, sheet(game, "casting").rust_counters) == (6, (0, 0, 0))


@pytest.mark.parametrize(
    ("value", "layers", "effect"),
    [(90, 1, 83), (90, 5, 55), (90, 6, 48), (60, 4, 32), (60, 5, 30), (5, 6, 3)],
)
def test_a_layer_costs_seven_points_and_all_at_most_half(value, layers, effect):
    game = new_game(skills={"reeling": value})
    game.state.skills["reeling"].rust = layers
    assert skill_effect(CATALOG, game.state, "reeling") == effect
    assert sheet(game, "reeling").value == value


@pytest.mark.parametrize(("layers", "effect"), [(1, 9), (5, 5), (6, 5)])
def test_a_layer_costs_a_craft_one_rank(layers, effect):
    game = new_game(xp={"cooking": 9500})  # rank 10
    game.state.crafts["cooking"].rust = layers
    assert craft_effect(CATALOG, game.state, "cooking") == effect


def test_a_use_zeroes_the_counters_and_a_few_shed_a_layer():
    game = new_game()
    pass_time(game.world, 2 * LAYER + 100)
    settle(game)
    practise(game.world, "casting", 1)
    assert (sheet(game, "casting").rust_counters, sheet(game, "casting").rust) == ((0, 0, 0), 2)
    practise(game.world, "casting", CATALOG.rules.rust.shed_uses - 1)
    assert only(events.RustChanged, settle(game)) == [events.RustChanged(CATALOG.skills["casting"], 1, True)]


def test_a_lesson_takes_the_rust_off():
    game = new_game(coins=100)
    game.state.skills["reeling"].rust = 6
    game.do(commands.Train("reeling", "anglers-guild"))
    assert game.state.skills["reeling"].rust == 0


def test_legendary_skills_and_crafts_never_rust():
    game = new_game(skills={"casting": 100, "luring": 99}, xp={"cooking": 18_000, "gaffing": 17_999})
    pass_time(game.world, LAYER)
    assert [sheet(game, name).rust for name in ("casting", "luring", "cooking", "gaffing")] == [0, 1, 0, 1]


@pytest.mark.parametrize(
    ("rank", "layers", "label"),
    [
        (0, 6, None),
        (1, 0, None),
        (1, 1, "rusty"),
        (2, 1, "rusty"),
        (3, 1, None),
        (3, 2, "rusty"),
        (3, 4, "rusty"),
        (4, 2, None),
        (4, 3, "very-rusty"),
        (8, 5, None),
        (8, 6, "very-rusty"),
        (9, 6, None),
    ],
)
def test_labels(rank, layers, label):
    assert rust.label(CATALOG.rules.rust, rank, layers) == label
