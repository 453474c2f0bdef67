import pytest

from game.bots import BOTS, angling
from game.engine import commands, events, views
from game.engine.core.arithmetic import percent
from game.engine.fishing.tables import present_table
from tests.support import (
    CATALOG,
    fight_out,
    hook,
    lie_at,
    new_game,
    only,
    refused,
    settle,
    tick_until,
    with_luck,
)

BAIT = commands.Bait()


def with_a_catch(seed=1, species="rudd", nerve=0, afloat=False, rod="carbon"):
    game = new_game(seed, water="lakes", rod=rod)
    game.state.journal.tally["landed"] = 100
    if afloat:
        lie_at(game).visit.stock = 3
    hook(game, species)
    game.state.fishing.fight.nerve = nerve
    return game, only(events.Landed, fight_out(game))[0]


def on_live_bait(game):
    """The predator as landed, or None if it took only the bait."""
    game.do(BAIT)
    if only(events.Frightened, tick_until(game, events.Bit, events.Frightened)):
        return None
    game.state.fishing.shadows[[one.baits > 0 for one in game.state.fishing.shadows].index(True)].quirks = []
    return only(events.Landed, game.do(commands.Strike()) + fight_out(game))[0]


def test_live_bait_stakes_the_catch_on_a_heavier_predator():
    landed = 0
    for seed in range(20):
        game, bait = with_a_catch(seed)
        offer = views.bait(game)
        assert (offer.stake, offer.worth) == (bait.price, percent(bait.base, CATALOG.rules.bait.worth))
        if predator := on_live_bait(game):
            assert predator.species.predator
            assert (predator.base, predator.baits) == (offer.worth, 1)
            assert predator.grams > bait.grams
            landed += 1
        assert game.state.angler.coins == game.state.angler.earned == (predator.price if predator else 0)
        assert not any(shadow.baits for shadow in game.state.fishing.shadows)
    assert 0 < landed < 20


def test_live_bait_is_taken_at_the_odds_shown():
    ready, taken = with_a_catch()[0], 0
    for seed in range(600):
        game = with_luck(ready, seed)
        game.do(BAIT)
        taken += bool(only(events.Bit, tick_until(game, events.Bit, events.Frightened)))
    assert views.bait(ready).chance == CATALOG.rules.bait.takes[0] == pytest.approx(taken / 6, abs=7)


def test_no_build_makes_live_bait_certain():
    game, _ = with_a_catch(afloat=True)
    game.state.voyage.boons, game.state.voyage.build.stuffs["flow"] = ["live-bait"], 24
    game.state.voyage.build.levels["live-bait"] = 3
    game.world.refresh()
    assert (game.world.stats["bait-take"], views.bait(game).chance) == (24, 70)


def test_a_chain_is_three_deep():
    for seed in range(500):
        game, bait = with_a_catch(seed)
        chain = [bait]
        while views.bait(game) and (predator := on_live_bait(game)):
            chain.append(predator)
        if len(chain) == 4:
            assert chain[-1].base == pytest.approx(
                bait.base * (CATALOG.rules.bait.worth / 100) ** 3, rel=0.01
            )
            assert refused(game, BAIT) == "Nothing will come for a fourth helping."
            return
    raise AssertionError("no chain reached its end")


def test_on_a_voyage_the_bait_leaves_the_hold():
    game, _ = with_a_catch(afloat=True)
    game.do(BAIT)
    assert not game.state.voyage.hold


def test_only_the_fish_just_landed_can_be_bait():
    game, _ = with_a_catch()
    game.do(commands.Cast())
    assert refused(game, BAIT) == "That needs a fish that you have only just landed."


def test_a_fish_too_big_to_be_swallowed_is_no_bait():
    game, _ = with_a_catch(species="pike", rod="fibreglass")
    assert refused(game, BAIT) == "Nothing that your rod holds is big enough to take it."


def test_bringing_the_lure_back_loses_the_predator():
    game, _ = with_a_catch()
    game.do(BAIT)
    game.tick(12)
    game.do(commands.Strike())
    assert not any(shadow.baits for shadow in game.state.fishing.shadows)


@pytest.mark.parametrize(
    ("species", "nerve", "right"), [("arctic-char", 0, True), ("arctic-char", 150, False), ("rudd", 0, False)]
)
def test_live_bait_is_right_for_a_dear_fish_landed_without_nerve(species, nerve, right):
    game, _ = with_a_catch(species=species, nerve=nerve)
    assert (angling.cast(game, BOTS["expert"]) == BAIT) == right


def with_lures():
    game = new_game(water="lakes")
    game.state.angler.lure = "wobbler"
    settle(game)
    return game


def test_any_lure_that_is_owned_can_be_tied_on_at_its_top_level():
    game = with_lures()
    best = game.world.stats["bite"]
    game.do(commands.Tie("worm"))
    assert best - game.world.stats["bite"] == 85 - 50
    assert refused(game, commands.Tie("spinner")) == "You do not own that."
    game.do(commands.Tie("wobbler"))
    assert game.world.stats["bite"] == best


def test_the_right_lure_makes_a_fish_at_least_three_times_as_likely():
    def share(game):
        table = present_table(game.world)
        return table["tench"] / sum(table.values())

    game = with_lures()
    usual = share(game)
    game.do(commands.Tie("worm"))
    assert share(game) >= 3 * usual


@pytest.mark.parametrize(("lure", "catches"), [("worm", 1), ("bread", 3)])
def test_the_journal_learns_a_taste_at_once_on_its_lure_or_else_in_time(lure, catches):
    game, learnt = with_lures(), []
    game.do(commands.Tie(lure))
    for _ in range(3):
        hook(game, "tench")
        learnt.append(bool(only(events.TasteLearnt, fight_out(game))))
    assert learnt == [count == catches for count in (1, 2, 3)]
    assert [one.draws for one in views.tackle_box(game)] == [(), (CATALOG.species["tench"],), ()]
