"""An expedition from its start to each of its ends."""

import pytest

from game.bots import perform, play
from game.engine import commands, events, views
from game.engine.core import ledger
from game.engine.game import Game
from game.engine.lending import lent_state
from game.saves import dump_save, parse_save
from tests.engine.expedition.support import TOLLS, at_the_lair, moored, run_for_the_lock, set_out
from tests.support import CATALOG, MINUTE, new_game, only, refused, rig, settle

PRIZES = CATALOG.rules.expedition.prizes


def record_of(happened):
    (ended,) = only(events.ExpeditionEnded, happened)
    return ended.record


def test_the_third_licence_opens_expeditions_and_the_furthest_sets_their_length():
    assert "3 licences" in refused(new_game(water="lakes"), commands.BeginExpedition())
    assert [len(views.expedition(set_out(water=water)).legs) for water in ("swamp", "sea", "ocean")] == [
        3,
        4,
        5,
    ]


@pytest.mark.parametrize("ending", ["abandoned", "short", "wrecked"])
def test_it_starts_with_nothing_and_gives_back_all_that_was_left_at_home(ending):
    game = new_game(water="sea", coins=5000, rod="titanium")
    game.do(commands.Buy("oak-strakes"))
    game.do(commands.BeginExpedition())
    angler = game.state.angler
    assert (angler.coins, angler.rod, angler.water, game.state.boat.fitted) == (0, "grandfather", "river", [])
    assert views.chart(game).quarry_held
    at_the_lair(game, 10)
    game = rig(game, passing=ending != "wrecked")
    record = record_of(game.do(commands.Ashore() if ending == "abandoned" else commands.TurnHome()))
    assert (record.ending, record.locks, record.prize) == (ending, 0, 0)
    assert (angler.coins, angler.rod, angler.water) == (4200, "titanium", "sea")
    assert game.state.boat.fitted == ["oak-strakes"]
    assert (game.state.voyage, game.state.expedition, game.state.ledger["expeditions"]) == (None, None, 0)
    assert (game.world.tally("expeditions"), game.world.tally("voyages")) == (1, 0)


def test_the_lock_is_reached_only_from_the_lair():
    game = set_out()
    assert "does not turn back" in refused(game, commands.TurnHome())
    at_the_lair(game)
    assert "lock" in refused(game, commands.Row())


@pytest.mark.parametrize(("purse", "paid"), [(TOLLS[0], True), (TOLLS[0] - 1, False)])
def test_the_purse_counts_towards_a_toll_to_the_last_coin(purse, paid):
    game = set_out()
    at_the_lair(game)
    ledger.move_at_once(game.state, purse)
    assert views.toll(game).short == (not paid)
    assert bool(only(events.TollPaid, game.do(commands.TurnHome()))) == paid


def test_boons_and_damage_carry_on_and_the_hold_is_sold():
    game = set_out()
    game.do(commands.Choose(1))
    game.state.voyage.damage = 3
    boons = list(game.state.voyage.boons)
    (paid,) = only(events.TollPaid, run_for_the_lock(game, 500))
    assert game.state.angler.coins == paid.takings - TOLLS[0] >= 500
    damage = game.state.voyage.damage
    game.do(commands.Row())
    voyage = game.state.voyage
    assert (game.state.angler.water, voyage.path, voyage.hold) == ("lakes", [], [])
    assert (voyage.boons, voyage.damage) == (boons, damage)
    assert damage
    assert views.chart(game).lair_rule.fish == "abbess"


def test_a_win_pays_the_prize_and_opens_the_next_tide_for_good():
    game = set_out(coins=70)
    for _ in range(2):
        run_for_the_lock(game)
        game.do(commands.Row())
    record = record_of(run_for_the_lock(game, 9999))
    assert (record.ending, record.locks, record.prize) == ("won", 3, PRIZES[2])
    assert (game.state.angler.coins, game.state.angler.earned) == (70 + PRIZES[2], PRIZES[2])
    assert views.outset(game).tides_won == {"angler": 0}
    assert "Tide 1 is the highest" in refused(game, commands.BeginExpedition(2))
    assert not game.refusal(commands.BeginExpedition(1, "bounty"))
    assert "feat" in refused(game, commands.BeginExpedition(1, "wager"))


def test_giving_up_at_a_lock_keeps_the_prize_for_the_tolls_paid():
    assert record_of(moored().do(commands.Ashore())).prize == PRIZES[0]


def test_a_reward_waits_at_home_and_pays_no_toll():
    game = set_out(coins=5)
    ledger.earn(game.world, "quests", 700)
    settle(game)
    assert views.toll(game).purse == 0
    game.do(commands.Ashore())
    assert game.state.angler.coins == sum(game.state.ledger.values()) == 705


def test_the_last_toll_is_thirty_times_the_first_at_every_length():
    assert TOLLS[CATALOG.rules.expedition.fewest_legs - 1] >= 30 * TOLLS[0]


def test_a_code_means_the_same_later_charts_whatever_was_drawn_before():
    def second_chart(draws):
        game = rig(Game(CATALOG, lent_state(CATALOG, 7, 0, "Ada", "code")), passing=True)
        game.state.chance.draws["chart"] += draws
        run_for_the_lock(game)
        game.do(commands.Row())
        return game.state.voyage.stops

    assert second_chart(0) == second_chart(5)


def test_a_bot_goes_on_from_a_save_made_anywhere_just_as_it_would_have():
    game = new_game(3, water="swamp")
    twin = new_game(3, water="swamp")
    for _ in range(8):
        list(perform(game, play(game, "steady", MINUTE, "expedition")))
        list(perform(twin, play(twin, "steady", MINUTE, "expedition")))
        twin = Game(CATALOG, parse_save(dump_save(twin.state, CATALOG).encode(), CATALOG))
    assert game.world.tally("tolls")
    assert game.digest == twin.digest
