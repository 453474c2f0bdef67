import pytest

from game.bots import BOTS, turning
from game.engine import commands, events, views
from game.engine.game import Game
from game.engine.state import digest
from game.engine.state.fishing import Catch
from game.engine.state.homeward import ChartedReach
from game.engine.voyage import homeward
from game.engine.voyage.reaches import draw_reaches
from game.saves import SaveError, dump_save, parse_save
from tests.support import CATALOG, lie_at, new_game, only, refused, settle, stow, with_luck


def far_out(needs=(5, 6, 8), planks=10, stores=1, fish=3, row=9, piloting=0):
    """On the Lakes, by day. The reaches cost 1, 3 and 2 planks a pip, from the landing outwards."""
    game = new_game(water="lakes", skills={"piloting": piloting, "mercantile": 0})
    voyage = lie_at(game, row=row)
    voyage.reaches = [
        ChartedReach(kind=kind, row=first, need=need)
        for kind, first, need in zip(("sandbar", "dead-wood", "narrows"), (1, 5, 8), needs, strict=True)
    ]
    voyage.damage, voyage.stores = 10 - planks, stores
    stow(game, *[100] * fish)
    return game


def holding(*hand, **boat):
    game = far_out(**boat)
    game.do(commands.BeginHome())
    game.state.voyage.homeward.hand = list(hand)
    return game


@pytest.mark.parametrize("water", CATALOG.waters)
def test_a_chart_shows_three_different_reaches_from_the_start(water):
    game = new_game(water=water)
    game.do(commands.Embark())
    chart = views.chart(game)
    assert len({reach.kind.id for reach in chart.reaches if water in reach.kind.waters}) == 3
    assert 1 == chart.reaches[0].row < chart.reaches[1].row < chart.reaches[2].row < chart.rows
    assert (chart.turning.reaches, chart.way_home.chance) == ((), 1)


def test_there_are_more_reaches_further_out():
    assert [len(views.chart(far_out(row=row)).turning.reaches) for row in (1, 4, 5, 7, 8)] == [1, 1, 2, 2, 3]


def test_daylight_and_piloting_give_dice_and_a_laden_hold_takes_one():
    def dice(game):
        return len(only(events.HandRolled, game.do(commands.BeginHome()))[0].faces)

    by_night = far_out()
    by_night.state.clock.minute = 600
    settle(by_night)
    assert (dice(far_out()), dice(by_night), dice(far_out(piloting=45))) == (5, 4, 7)
    assert (dice(far_out(fish=15)), dice(far_out(fish=16))) == (5, 4)


def test_planks_stores_and_fish_each_better_the_odds():
    def chance(**boat):
        return views.chart(far_out(**{"planks": 5, "stores": 0, "fish": 0} | boat)).way_home.chance

    assert 0 < chance() < min(chance(planks=8), chance(stores=1), chance(fish=3))


def test_a_shortfall_costs_planks_and_the_last_reach_ends_at_home():
    game = holding(6, 6, 3, 1)
    lost = [only(events.ReachRun, game.do(commands.Choose(1)))[0].run.planks for _ in range(2)]
    (ended,) = only(events.VoyageEnded, game.do(commands.Choose(1)))
    assert (lost, ended.hull, ended.record.ending, ended.record.coins) == ([4, 0], 4, "home", 300)
    assert game.state.skills["piloting"].uses == 3 * (1 + 3 * 5)  # a reach counts as a stop that tests it


def test_the_boat_sinks_only_when_its_planks_are_gone():
    assert not only(events.VoyageEnded, holding(6, 6, 6, planks=5).do(commands.Choose(1)))
    (ended,) = only(events.VoyageEnded, holding(6, 6, 6, planks=4).do(commands.Choose(1)))
    assert (ended.record.ending, len(ended.record.runs)) == ("wrecked", 1)


def test_a_store_buys_one_reroll_at_each_reach():
    game = holding(6, 6, 6, 6, stores=2, needs=(1, 1, 1))
    assert len(only(events.HandRolled, game.do(commands.Reroll()))[0].faces) == 4
    assert "one reroll" in refused(game, commands.Reroll())
    game.do(commands.Choose(1))
    assert len(only(events.HandRolled, game.do(commands.Reroll()))[0].faces) == 3
    game.do(commands.Choose(1))
    assert "too few stores" in refused(game, commands.Reroll())


@pytest.mark.parametrize(("number", "planks", "left"), [(1, 2, 700), (4, 0, 300)])
def test_a_fish_buys_a_pip_and_the_heaviest_two(number, planks, left):
    game = holding(6, 6, 6)
    game.state.voyage.hold.append(Catch(species="roach", grams=900, price=500))
    game.do(commands.Jettison(number))
    assert "one fish" in refused(game, commands.Jettison())
    assert only(events.ReachRun, game.do(commands.Choose(1)))[0].run.planks == planks
    assert only(events.VoyageEnded, game.do(commands.TurnHome()))[0].record.coins == left


def test_there_is_no_turning_back_and_the_clock_waits():
    game = holding(6, 6, 6)
    for command in (commands.Row(), commands.Cast(), commands.Wait(60), commands.BeginHome()):
        assert "turned for home" in refused(game, command)
    minute = game.state.clock.minute
    game.tick(2000)
    assert game.state.clock.minute == minute
    assert only(events.VoyageEnded, game.do(commands.Ashore()))


def test_the_words_of_the_way_home_are_refused_before_it():
    for command in (commands.Reroll(), commands.Jettison()):
        assert "for the way home" in refused(far_out(), command)


def test_the_odds_on_the_chart_are_those_of_home():
    game, samples = far_out(needs=(5, 6, 7), planks=4, stores=0), 600
    shown = views.chart(game).turning
    ends = [
        only(events.VoyageEnded, with_luck(game, seed).do(commands.TurnHome()))[0].record
        for seed in range(samples)
    ]
    home = [record for record in ends if record.ending == "home"]
    assert 0.05 < shown.whole < shown.arriving - 0.1 < 0.8
    assert len(home) / samples == pytest.approx(shown.arriving, abs=0.05)
    assert sum(record.coins == 300 for record in home) / samples == pytest.approx(shown.whole, abs=0.05)


@pytest.mark.parametrize("seed", range(6))
def test_home_is_the_advised_answers_one_by_one_with_a_save_between_each(seed):
    at_once, by_hand = (with_luck(far_out(planks=4, stores=2), seed) for _ in range(2))
    at_once.do(commands.TurnHome())
    by_hand.do(commands.BeginHome())
    while by_hand.state.voyage:
        by_hand = Game(CATALOG, parse_save(dump_save(by_hand.state).encode(), CATALOG))
        by_hand.do(views.way_home(by_hand).advised.command)
    assert digest(by_hand.state) == digest(at_once.state)


def test_kind_dice_are_not_rerolled():
    assert homeward.next_answer(holding(6, 6, 5, 1, stores=3).world) == homeward.PlaceDie(1)


def test_a_save_with_too_few_dice_is_refused():
    with pytest.raises(SaveError, match="a die for each"):
        parse_save(dump_save(holding(6, 6).state).encode(), CATALOG)


def test_a_voyage_begun_under_rules_1_keeps_its_hold_and_can_turn_home():
    game = far_out(fish=26)
    game.state.voyage.reaches = []
    settle(game)
    assert (views.chart(game).overfull, len(views.chart(game).reaches)) == (False, 3)
    assert only(events.VoyageEnded, game.do(commands.TurnHome()))


def test_triggers_on_the_way_home_leave_its_odds_alone():
    boons = [boon.at(level) for boon in CATALOG.boons.values() for level in (1, 3)]
    for source in (*boons, *CATALOG.fittings.values(), *CATALOG.families.values(), *CATALOG.tides.values()):
        for trigger in source.triggers:
            if trigger.on in ("cleared", "knocked", "jettisoned"):
                assert not {"hull", "planks", "stores", "fish", "twin"} & {*trigger.effects, *trigger.costs}


def test_only_the_furthest_reach_is_ever_foul_and_never_on_the_river():
    def foul(water, seed):
        world = new_game(seed, water=water).world
        return [CATALOG.reaches[reach.kind].foul for reach in draw_reaches(world, 10)]

    assert {tuple(foul("sea", seed)) for seed in range(20)} == {(False, False, False), (False, False, True)}
    assert not any(any(foul("river", seed)) for seed in range(20))


@pytest.mark.parametrize(("planks", "turns"), [(10, True), (25, False)])
def test_a_bot_turns_before_a_reach_that_its_boat_cannot_take(planks, turns):
    game = far_out(needs=(4, 5, 12), row=7, fish=10)
    game.state.voyage.refit = planks - 10
    game.state.journal.pages = [CATALOG.named_fish("lakes")[0].id]
    settle(game)
    assert turning.had_enough(game, BOTS["steady"], views.chart(game)) == turns
