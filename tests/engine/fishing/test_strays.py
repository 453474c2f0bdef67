import pytest

from game.engine import commands, events, views
from game.engine.fishing import shadows
from game.engine.state.journal import SpeciesRecord
from tests.support import CATALOG, catch, lie_at, new_game, only

RULES = CATALOG.rules.cast


def knowing_all_but(*missing, water="sea", rod="titanium", landed=30):
    """An angler who has seen nothing new for long enough."""
    game = new_game(water=water, rod=rod)
    game.state.journal.species = {
        name: SpeciesRecord(landed=landed, grams=1, minute=0)
        for name in CATALOG.species
        if name not in missing
    }
    game.state.clock.played = RULES.stray_after
    return game


def strays(game):
    shadows.clear(game.world)
    shadows.fill(game.world)
    return [shadow.species for shadow in game.state.fishing.shadows if shadow.stray]


def test_a_stray_comes_when_the_wait_is_up_and_not_a_tick_sooner():
    game = knowing_all_but("conger")  # a fish of the night, and it is day
    game.state.clock.played -= 1
    assert strays(game) == []
    game.state.clock.played += 1
    assert strays(game) == ["conger"]
    assert only(events.StrayCame, game.tick()) == [events.StrayCame()]


@pytest.mark.parametrize(
    ("missing", "comes"),
    [
        (("cod", "moonfish", "wahoo"), ["cod"]),
        (("moonfish", "wahoo"), ["moonfish"]),
        (("wahoo", "perch"), ["wahoo"]),
        (("perch", "barn-door"), []),
    ],
)
def test_it_is_of_the_nearest_water_that_has_one_and_never_a_named_fish(missing, comes):
    assert strays(knowing_all_but(*missing)) == comes


def test_a_fish_of_the_voyages_strays_only_on_one_but_at_any_row():
    game = knowing_all_but("bishop-fish")
    assert strays(game) == []
    lie_at(game).visit.stock = 4
    assert strays(game) == ["bishop-fish"]


def test_a_newcomer_does_not_stray_before_it_has_arrived():
    game = knowing_all_but("bishop-fish", landed=1)
    lie_at(game).visit.stock = 4
    assert strays(game) == []


def test_no_stray_is_too_much_for_the_rod():
    assert strays(knowing_all_but("swordfish", rod="carbon")) == []


def test_one_that_got_away_is_followed_by_another_after_a_pause():
    game = knowing_all_but("conger")
    assert strays(game) == ["conger"]
    assert strays(game) == []
    game.state.clock.played += RULES.stray_again
    assert strays(game) == ["conger"]


def test_the_aim_finds_the_stray_and_landing_it_starts_the_wait_again():
    game = knowing_all_but("moonfish", "glowfin")
    game.state.clock.played -= 1
    shadows.fill(game.world)
    shadows.remove(game.world, game.state.fishing.shadows[0])
    game.tick()
    (aimed,) = (shadow for shadow in views.water(game).shadows if shadow.aimed)
    assert aimed.stray
    assert only(events.SpeciesFound, catch(game))
    game.state.clock.played += RULES.stray_after - 1
    assert strays(game) == []


def test_a_stray_does_not_take_an_aim_that_the_angler_chose():
    game = knowing_all_but("conger")
    game.state.clock.played -= 1
    shadows.fill(game.world)
    shadows.remove(game.world, game.state.fishing.shadows[0])
    game.do(commands.Aim(1))
    game.tick()
    assert [shadow.aimed for shadow in views.water(game).shadows if shadow.stray] == [False]
