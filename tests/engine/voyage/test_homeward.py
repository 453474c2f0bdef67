import pytest

from game.engine import commands, events, views
from game.engine.game import Game
from game.engine.state.homeward import ChartedReach
from game.engine.voyage.reaches import draw_reaches
from game.saves import SaveError, dump_save, parse_save
from tests.support import CATALOG, lie_at, new_game, only, refused, settle, stow, with_luck

HULL, RULES = CATALOG.rules.voyage.hull, CATALOG.rules.home
KINDS = ("sandbar", "dead-wood", "narrows")
LAIR = CATALOG.waters["lakes"].passage.rows
KNOCK = CATALOG.reaches["narrows"].knock


def far_out(
    needs=(3, 4, 5), planks=HULL, stores=1, prices=(100, 300, 200), row=LAIR, piloting=0, mercantile=0
):
    """On the Lakes by day, with reaches from the first, third and fifth stops."""
    game = new_game(water="lakes", skills={"piloting": piloting, "mercantile": mercantile})
    voyage = lie_at(game, row=row)
    voyage.reaches = [
        ChartedReach(kind=kind, row=first, need=need)
        for kind, first, need in zip(KINDS, (1, 3, 5), needs, strict=True)
    ]
    voyage.damage, voyage.stores = HULL - planks, stores
    stow(game, *prices)
    return game


def holding(*hand, **boat):
    game = far_out(**boat)
    game.do(commands.BeginHome())
    game.state.voyage.homeward.hand = list(hand)
    return game


def ended(happened):
    (end,) = only(events.VoyageEnded, happened)
    return end


@pytest.mark.parametrize("water", CATALOG.waters)
def test_a_chart_has_three_different_reaches(water):
    game = new_game(water=water)
    game.do(commands.Embark())
    near, middle, far = reaches = game.state.voyage.reaches
    assert len({one.kind for one in reaches if water in CATALOG.reaches[one.kind].waters}) == 3
    assert 1 == near.row < middle.row < far.row <= views.chart(game).rows
    assert views.chart(game).turning.whole == 1


def test_each_stop_further_out_is_no_safer_and_the_last_is_worse():
    odds = [views.chart(far_out(row=row, stores=0)).turning.whole for row in range(1, LAIR + 1)]
    assert odds == sorted(odds, reverse=True)
    assert odds[-1] < odds[0]


def test_daylight_and_piloting_give_dice():
    def dice(game):
        return len(only(events.HandRolled, game.do(commands.BeginHome()))[0].faces)

    by_night = far_out()
    by_night.state.clock.minute = 600
    settle(by_night)
    by_day = RULES.dice + RULES.daylight
    assert (dice(far_out()), dice(by_night)) == (by_day, max(3, RULES.dice))
    assert dice(far_out(piloting=RULES.piloting)) == by_day + 1


@pytest.mark.parametrize("boat", [{"needs": (1, 1, 1)}, {"prices": (), "needs": (1, 1, 2)}, {"row": 0}])
def test_when_nothing_can_be_lost_the_dice_are_skipped(boat):
    happened = far_out(**boat).do(commands.BeginHome())
    assert (only(events.HandRolled, happened), ended(happened).record.lost) == ([], 0)


def test_an_empty_boat_that_could_sink_still_rolls():
    assert only(events.HandRolled, far_out(prices=(), planks=1).do(commands.BeginHome()))


@pytest.mark.parametrize(("short", "left"), [(0, 600), (1, 300), (2, 100)])
def test_each_point_short_washes_out_the_best_fish_and_costs_planks_as_shown(short, left):
    game = holding(5 - short, 1, 1, needs=(1, 1, 5))
    shown = views.way_home(game).runs
    end = ended(game.do(commands.RunHome()))
    assert (end.record.coins, end.record.lost, end.hull) == (left, 600 - left, HULL - short * KNOCK)
    assert tuple(end.record.runs) == shown


@pytest.mark.parametrize(("planks", "ending"), [(KNOCK + 1, "home"), (KNOCK, "wrecked")])
def test_the_boat_sinks_only_when_its_planks_are_gone(planks, ending):
    game = holding(4, 1, 1, needs=(1, 1, 5), planks=planks)
    assert views.way_home(game).sinks == (ending == "wrecked")
    assert ended(game.do(commands.RunHome())).record.ending == ending


def test_a_store_buys_one_reroll():
    assert "too few stores" in refused(holding(1, 1, 1, stores=0), commands.Reroll())
    game = holding(1, 1, 1, 1, stores=2)
    assert len(only(events.HandRolled, game.do(commands.Reroll()))[0].faces) == 4
    assert (game.state.voyage.stores, refused(game, commands.Reroll())) == (
        1,
        "There is no time to roll again.",
    )


def test_there_is_no_turning_back_and_the_clock_waits():
    game = holding(6, 6, 6)
    for command in (commands.Row(), commands.Cast(), commands.Wait(60), commands.BeginHome()):
        assert "turned for home" in refused(game, command)
    minute = game.state.clock.minute
    game.tick(2000)
    assert game.state.clock.minute == minute
    assert ended(game.do(commands.Ashore()))


def test_the_words_of_the_way_home_are_refused_before_it():
    for command in (commands.Reroll(), commands.RunHome()):
        assert "for the way home" in refused(far_out(), command)


def test_the_odds_on_the_chart_are_those_of_home():
    game, samples = far_out(needs=(4, 5, 6), planks=3), 500
    shown = views.chart(game).turning
    ends = [ended(with_luck(game, seed).do(commands.TurnHome())).record for seed in range(samples)]
    home = [record for record in ends if record.ending == "home"]
    assert 0.05 < shown.whole < shown.arriving - 0.1 < 0.8
    assert len(home) / samples == pytest.approx(shown.arriving, abs=0.08)
    assert sum(record.coins == 600 for record in home) / samples == pytest.approx(shown.whole, abs=0.08)
    assert sum(record.coins for record in home) / samples / 600 == pytest.approx(shown.kept, abs=0.08)


@pytest.mark.parametrize("seed", range(6))
def test_home_is_its_answers_one_by_one_with_a_save_between_each(seed):
    at_once, by_hand = (with_luck(far_out(needs=(4, 5, 6)), seed) for _ in range(2))
    at_once.do(commands.TurnHome())
    by_hand.do(commands.BeginHome())
    while way := views.way_home(by_hand):
        by_hand = Game(CATALOG, parse_save(dump_save(by_hand.state).encode(), CATALOG))
        again = any(run.planks for run in way.runs) and not by_hand.refusal(commands.Reroll())
        by_hand.do(commands.Reroll() if again else commands.RunHome())
    for game in (at_once, by_hand):  # each answer takes a moment of play
        game.state.clock.played = game.state.fishing.quiet_since = game.state.journal.voyages[-1].seconds = 0
    assert by_hand.state == at_once.state


def test_a_save_with_too_few_dice_is_refused():
    with pytest.raises(SaveError, match="a die for each"):
        parse_save(dump_save(holding(6, 6).state).encode(), CATALOG)


def test_only_the_furthest_reach_is_ever_foul_and_never_on_the_river():
    def foul(water):
        world = new_game(water=water).world
        return {tuple(CATALOG.reaches[one.kind].foul for one in draw_reaches(world, 10)) for _ in range(200)}

    assert foul("sea") == {(False, False, False), (False, False, True)}
    assert foul("river") == {(False, False, False)}


def test_the_worth_shown_after_a_loss_is_what_a_haggler_is_paid():
    game = holding(5, 5, 5, needs=(3, 4, 6), mercantile=100)
    worth = views.way_home(game).worth
    assert worth[0] > 600
    assert worth[1:] == (ended(game.do(commands.RunHome())).record.coins,)
