"""The small harbour at a lock."""

import pytest
from msgspec.structs import replace

from game.dice import parse
from game.engine import commands, views
from game.engine.core import ledger
from game.engine.core.effective import skill_effect
from game.engine.voyage import home_solver
from tests.engine.expedition.support import moored, run_for_the_lock, set_out
from tests.support import CATALOG, lie_at, refused, settle, wait

LESSON = commands.Train("hooking", "anglers-guild")


def test_a_lock_has_time_for_two_errands_and_any_amount_of_tackle_is_one():
    game = moored()
    game.state.voyage.damage = 2
    for command in (
        commands.Buy("fibreglass"),
        commands.Upgrade("rod"),
        commands.Buy("worm"),
        commands.Sleep(),
    ):
        game.do(command)
    assert views.expedition(game).lock.errands == ("tackle", "sleep")
    for command in (commands.Repair(), LESSON, commands.Buy("oak-strakes"), commands.Provision("stores")):
        assert "no time" in refused(game, command)
    assert not game.refusal(commands.Upgrade("lure"))
    assert "once" in refused(game, commands.Sleep())


@pytest.mark.parametrize(
    "command",
    [commands.Buy("sea"), commands.Travel("lakes"), commands.Join("weir-shrine"), commands.Embark()],
)
def test_the_purse_buys_nothing_that_outlasts_the_expedition(command):
    assert "Not on an expedition" in refused(moored(spare=10**6), command)


def test_nobody_goes_hungry_at_a_lock():
    game = set_out()
    game.state.voyage.stores = 0
    wait(game, 12 * 60)
    assert "starving" in game.state.body.conditions
    run_for_the_lock(game)
    game.do(commands.Sleep())
    assert not {"dehydrated", "starving"} & set(game.state.body.conditions)


def test_a_scene_that_cannot_be_answered_does_not_strand_the_boat(monkeypatch):
    game = set_out()
    lie_at(game, "the-nixies-comb")
    assert "needs an answer" in refused(game, commands.Row())
    monkeypatch.setattr("game.engine.voyage.scenes.cost_of", lambda world, choice: 1)
    assert not game.refusal(commands.Row())


def test_the_helm_spends_a_store_to_save_planks_that_will_not_be_mended_free():
    course, means = (
        home_solver.Course(((6, 1),), parse("d6"), 0, (1, 2), (980, 850)),
        home_solver.Means(4, 10, 1, 0),
    )
    assert not home_solver.plan(course, means, (1, 1, 1, 1), True, 0).reroll
    assert home_solver.plan(replace(course, plank=2, sound=10), means, (1, 1, 1, 1), True, 0).reroll


def test_nothing_is_sold_between_locks():
    assert "wait for the lock" in refused(set_out(), commands.Buy("fibreglass"))


def test_repairs_go_as_far_as_the_purse():
    game = moored()
    voyage, price = game.state.voyage, views.expedition(game).lock.plank_price
    voyage.damage, voyage.wear = 5, 40
    ledger.move_at_once(game.state, 3 * price + 1 - game.state.angler.coins)
    game.do(commands.Repair())
    assert (voyage.damage, voyage.wear, game.state.angler.coins) == (2, 0, 1)
    assert "more" in refused(game, commands.Repair())


def test_a_lesson_counts_until_the_expedition_ends():
    game = moored()
    before = skill_effect(CATALOG, game.state, "hooking")
    game.do(LESSON)
    assert skill_effect(CATALOG, game.state, "hooking") == before + CATALOG.rules.expedition.lesson
    game.do(commands.Ashore())
    assert skill_effect(CATALOG, game.state, "hooking") == before


def test_a_lock_names_the_rod_for_the_next_named_fish_and_adds_up_the_steps_to_it():
    game = moored()
    assert views.expedition(game).legs[1].rod_wanted == (CATALOG.rods["carbon"], 150 + 23 + 53 + 90 + 500)
    game.state.angler.rod = "carbon"
    settle(game)
    assert views.expedition(game).legs[1].rod_wanted is None


@pytest.mark.parametrize(("tide", "counts_for"), [(4, 100), (5, 70), (8, 60), (10, 50)])
def test_high_tides_cap_what_skills_bring(tide, counts_for):
    assert skill_effect(CATALOG, set_out(tide, skills={"reeling": 100}).state, "reeling") == counts_for


def test_the_king_tide_asks_more_until_the_named_fish_is_landed():
    game = set_out(10)
    without = views.toll(game).toll
    game.state.voyage.named_landed = True
    settle(game)
    assert views.toll(game).toll * (100 + CATALOG.tides["tide-10"].tribute) == without * 100


def test_a_charter_changes_the_terms_of_the_whole_run():
    plain, collier = moored(), moored(charter="collier")
    assert views.expedition(collier).lock.errands_allowed == 3
    assert views.toll(collier).toll == views.toll(plain).toll * 120 // 100
