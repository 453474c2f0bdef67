"""The small harbour at a lock."""

import pytest

from game.engine import commands
from game.engine.core import ledger
from game.engine.core.effective import skill_effect
from tests.engine.expedition.support import moored, run_for_the_lock, set_out
from tests.support import CATALOG, lie_at, refused, some_boons, wait

RULES = CATALOG.rules.expedition


def buy(game, kind):
    """Give the first ware of a kind that is still for sale, and the command that buys it."""
    wares = enumerate(game.state.expedition.wares, 1)
    return next(
        (ware, commands.Choose(number)) for number, ware in wares if ware.kind == kind and not ware.sold
    )


def moored_with(*boons):
    game = set_out()
    game.state.voyage.boons, game.state.voyage.damage = list(boons), 3
    run_for_the_lock(game, 50_000)
    return game


@pytest.mark.parametrize(
    "command",
    [
        commands.Buy("sea"),
        commands.Buy("carbon"),
        commands.Train("hooking", "anglers-guild"),
        commands.Travel("lakes"),
        commands.Join("weir-shrine"),
        commands.Embark(),
    ],
)
def test_the_purse_buys_nothing_that_outlasts_the_expedition(command):
    assert refused(moored(spare=10**6), command)


def test_nobody_goes_hungry_at_a_lock():
    game = set_out()
    game.state.voyage.stores = 0
    wait(game, 12 * 60)
    assert "starving" in game.state.body.conditions
    run_for_the_lock(game, 50_000)
    game.do(buy(game, "sleep")[1])
    assert not {"dehydrated", "starving"} & set(game.state.body.conditions)


def test_a_scene_that_cannot_be_answered_does_not_strand_the_boat(monkeypatch):
    game = set_out()
    scenes = CATALOG.scenes.values()
    lie_at(game, next(one.id for one in scenes if one.kind == "hazard"))
    assert "needs an answer" in refused(game, commands.Row())
    monkeypatch.setattr("game.engine.voyage.scenes.cost_of", lambda world, choice: 1)
    assert not game.refusal(commands.Row())


@pytest.mark.parametrize(("tide", "counts_for"), [(4, 100), (5, 70), (8, 60), (10, 50)])
def test_high_tides_cap_what_skills_bring(tide, counts_for):
    assert skill_effect(CATALOG, set_out(tide, skills={"reeling": 100}).state, "reeling") == counts_for


@pytest.mark.parametrize(
    ("kind", "look"),
    [
        ("boon", lambda state: len(state.voyage.boons)),
        ("level", lambda state: len(state.voyage.build.levels)),
        ("tackle", lambda state: list(CATALOG.rods).index(state.angler.rod)),
        ("lesson", lambda state: len(state.expedition.lessons)),
        ("repairs", lambda state: state.voyage.damage == 0),
        ("sleep", lambda state: state.clock.minute // CATALOG.rules.time.sleep),
    ],
)
def test_each_ware_is_sold_once_for_its_price_and_only_to_one_who_has_it(kind, look):
    game = moored_with("soft-hands")
    (ware, command), before = buy(game, kind), look(game.state)
    ledger.move_at_once(game.state, ware.price - 1 - game.state.angler.coins)
    assert refused(game, command) == "You need 1 more coin."
    ledger.move_at_once(game.state, 1)
    game.do(command)
    assert (look(game.state), game.state.angler.coins, sum(game.state.ledger.values())) == (before + 1, 0, 0)
    assert refused(game, command) == "You have done that."


def test_a_lock_sells_new_boons_and_one_is_rare_or_a_duo():
    game = moored_with("soft-hands")
    sold = [CATALOG.boons[ware.boon] for ware in game.state.expedition.wares if ware.kind == "boon"]
    assert len({boon.id for boon in sold} - {"soft-hands"}) == RULES.boons_sold
    assert any(boon.rare or boon.partner for boon in sold)


def test_a_boon_for_a_full_boat_is_paid_for_only_once_room_is_made():
    held = some_boons(CATALOG.rules.boons.places)
    game = moored_with(*held)
    (ware, command), purse = buy(game, "boon"), game.state.angler.coins
    game.do(command)
    assert refused(game, commands.RedrawBoons())
    game.do(commands.Skip())
    assert (game.state.angler.coins, game.state.voyage.boons, game.state.voyage.damage) == (purse, held, 3)
    level, rise = buy(game, "level")
    game.do(command)
    game.do(commands.Choose(held.index(level.boon) + 1))
    assert (game.state.angler.coins, game.state.voyage.boons[-1]) == (purse - ware.price, ware.boon)
    assert refused(game, rise) == "You no longer hold that boon."


def test_one_lesson_is_sold_at_a_lock_and_counts_until_the_expedition_ends():
    game = moored()
    ware, command = buy(game, "lesson")
    before = skill_effect(CATALOG, game.state, ware.skill)
    game.do(command)
    assert skill_effect(CATALOG, game.state, ware.skill) == before + RULES.lesson
    assert "one lesson" in refused(game, buy(game, "lesson")[1])
    game.do(commands.Ashore())
    assert skill_effect(CATALOG, game.state, ware.skill) == before


def test_a_sound_hull_is_not_mended_and_a_bed_is_not_free():
    game = moored()
    assert refused(game, buy(game, "repairs")[1]) == "There is nothing to mend."
    assert refused(game, commands.Sleep()) == "At a lock, you must buy a bed to sleep."
