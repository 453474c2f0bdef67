"""An expedition from its start to each of its ends."""

import pytest

from game.bots import perform, play
from game.engine import commands, events, views
from game.engine.core import ledger
from game.engine.game import Game
from game.engine.lending import lent_state
from game.engine.state.build import Credit
from game.engine.state.expedition import MOST_LEGS
from game.saves import dump_save, parse_save
from tests.engine.expedition.support import TOLLS, at_the_lair, moored, run_for_the_lock, set_out, won
from tests.engine.fishing.support import answer, on_the_line
from tests.support import CATALOG, MINUTE, lapse, lie_at, new_game, only, refused, rig, settle, stow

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
    purse = game.state.angler.coins
    game.do(commands.BeginExpedition())
    angler = game.state.angler
    assert (angler.coins, angler.rod, angler.water, game.state.boat.fitted) == (
        0,
        CATALOG.rules.expedition.rod,
        "river",
        [],
    )
    at_the_lair(game, 10)
    game = rig(game, passing=ending != "wrecked")
    record = record_of(game.do(commands.Ashore() if ending == "abandoned" else commands.TurnHome()))
    assert (record.ending, record.locks, record.prize) == (ending, 0, 0)
    assert (angler.coins, angler.rod, angler.water) == (purse, "titanium", "sea")
    assert game.state.boat.fitted == ["oak-strakes"]
    assert (game.state.voyage, game.state.expedition, game.state.ledger["expeditions"]) == (None, None, 0)
    assert (game.world.tally("expeditions"), game.world.tally("voyages")) == (1, 0)


def test_the_lock_is_reached_only_from_the_lair():
    game = set_out()
    assert "does not turn back" in refused(game, commands.TurnHome())
    at_the_lair(game)
    assert "lock" in refused(game, commands.Row())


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


def test_a_code_means_the_same_later_charts_whatever_was_drawn_before():
    def second_chart(draws):
        game = rig(Game(CATALOG, lent_state(CATALOG, 7, 0, "Ada", "code")), passing=True)
        game.state.chance.draws["chart"] += draws
        run_for_the_lock(game)
        game.do(commands.Row())
        return game.state.voyage.stops

    assert second_chart(0) == second_chart(5)


@pytest.mark.parametrize("short", [0, 1])
def test_a_toll_is_paid_from_the_legs_own_hold_to_the_last_coin_and_never_from_the_purse(short):
    game = set_out(skills={"mercantile": 0})
    at_the_lair(game, TOLLS[0] - short)
    ledger.move_at_once(game.state, 10**6)
    assert views.toll(game).short == short
    assert bool(only(events.TollPaid, game.do(commands.TurnHome()))) == (not short)


def test_the_fourth_leg_always_puts_the_best_earning_boon_to_sleep():
    game = rig(new_game(water="ocean"), passing=True)
    game.do(commands.BeginExpedition())
    assert [leg.hardship.id == "envy" for leg in views.expedition(game).legs] == [0, 0, 0, 1, 0]
    for toll in TOLLS[:3]:
        if game.state.expedition.moored:
            game.do(commands.Row())
        at_the_lair(game, 2 * toll)
        game.do(commands.TurnHome())
    voyage, boons = game.state.voyage, ["soft-hands", "red-line", "lockjaw"]
    voyage.boons = list(boons)
    voyage.build.credits = [Credit(boon="soft-hands", coins=5), Credit(boon="red-line", coins=9)]
    game.do(commands.Row())
    assert [one.id for one in game.world.influences.sources if one.id in boons] == ["soft-hands", "lockjaw"]


def test_each_leg_has_a_hardship_of_its_own_that_suits_it_and_none_holds_at_a_lock():
    for seed in range(10):
        game = rig(new_game(seed, water="ocean"), passing=True)
        game.do(commands.BeginExpedition())
        drawn = [leg.hardship for leg in views.expedition(game).legs]
        assert len({one.id for leg, one in enumerate(drawn, 1) if one.from_leg <= leg}) == 5
    for hardship in drawn[:2]:
        assert [one for one in game.world.influences.sources if one in drawn] == [hardship]
        run_for_the_lock(game)
        assert not [one for one in game.world.influences.sources if one in drawn]
        game.do(commands.Row())


def test_a_boat_that_has_its_toll_may_run_for_the_lair_where_the_named_fish_bars_the_lock():
    game = set_out()
    lie_at(game)
    assert "does not cover" in refused(game, commands.RunForLair())
    stow(game, TOLLS[0])
    assert [one.kind for one in only(events.Arrived, lapse(game, commands.RunForLair()))] == ["lair"]
    assert "nothing left" in refused(game, commands.RunForLair())
    assert "bars the lock" in refused(game, commands.TurnHome())
    assert parse_save(dump_save(game.state).encode(), CATALOG) == game.state
    assert refused(moored(), commands.RunForLair())


@pytest.mark.parametrize("leg", [1, 3])
def test_only_the_last_named_fish_must_be_landed(leg):
    game = set_out()
    for _ in range(leg - 1):
        run_for_the_lock(game)
        game.do(commands.Row())
    lie_at(game, row=game.state.voyage.stops[-1].row - 1)
    stow(game, 10**6)
    lapse(game, commands.Row())
    on_the_line(game, species=game.state.fishing.shadows[0].species, grams=10**6)
    happened = answer(game, "slip")
    if leg == 3:
        assert (record_of(happened).ending, record_of(happened).prize) == ("beaten", PRIZES[1])
    else:
        assert only(events.TollPaid, game.do(commands.TurnHome()))


@pytest.mark.parametrize("legs", [0, 2, MOST_LEGS - 3])
def test_rowing_on_doubles_the_tolls_pays_no_second_prize_and_replaces_the_record(legs):
    game = won(500, coins=70, rod="titanium", skills={"mercantile": 0})
    state, first = game.state, game.state.journal.expeditions[-1]
    game = Game(game.catalog, parse_save(dump_save(state).encode(), CATALOG))
    game.do(commands.Onward())
    state, last = game.state, first.legs[-1]
    assert state.angler.coins == last.purse + last.takings - last.toll >= 500
    for leg in range(1, legs + 1):
        toll = views.toll(game).toll
        assert toll == min(TOLLS[2] * CATALOG.rules.expedition.beyond**leg, 10**15)
        game.do(commands.Row())
        at_the_lair(game, toll)
        game.do(commands.TurnHome())
        assert sum(state.ledger.values()) == state.angler.coins
    game.do(commands.Ashore())
    (record,) = state.journal.expeditions
    assert (record.ending, record.locks, record.beyond, record.prize) == ("won", 3, legs, first.prize)
    assert state.angler.coins == sum(state.ledger.values()) == 70 + first.prize
    assert (state.angler.rod, state.angler.water, game.world.tally("expeditions-won")) == (
        "titanium",
        "swamp",
        1,
    )
    assert refused(game, commands.Onward())
    assert parse_save(dump_save(state).encode(), CATALOG) == state


def test_the_chance_to_row_on_ends_with_the_next_cast():
    game = won()
    assert not game.refusal(commands.Onward())
    game.do(commands.Cast())
    assert "only just won" in refused(game, commands.Onward())


def test_a_bot_goes_on_from_a_save_made_anywhere_just_as_it_would_have():
    game, twin = new_game(3, water="swamp"), new_game(3, water="swamp")
    while not (game.world.tally("tolls") > 1 or game.world.tally("expeditions")):
        list(perform(game, play(game, "steady", MINUTE // 7, "expedition")))
        list(perform(twin, play(twin, "steady", MINUTE // 7, "expedition")))
        twin = Game(CATALOG, parse_save(dump_save(twin.state, CATALOG).encode(), CATALOG))
        assert game.digest == twin.digest
