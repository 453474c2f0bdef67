"""Greed, nerve, and why dragging a fight out gains nothing."""

import pytest

from game.engine import commands, events, views
from game.engine.core.arithmetic import percent, raised
from game.engine.fishing.advice import key_for
from game.engine.fishing.move_rules import terms_for
from game.text.language import say
from game.text.narration import narrate
from tests.support import (
    CATALOG,
    facing,
    fight_out,
    fresh_game,
    hook,
    lie_at,
    new_game,
    only,
    outcome,
    press,
    safely,
    settle,
    tick_until,
)

GREEDY_MOVES = [move.id for move in CATALOG.moves.values() if move.greed]


def dare(game):
    """Give the greedy answer, and play to the end of the move."""
    fight = game.state.fishing.fight
    step, happened = fight.step, game.do(press(views.fight(game).dare.key))
    while game.state.fishing.fight and fight.step == step:
        happened += game.tick()
    return happened


def rigged(move, risk, **more):
    game = facing(move, afloat=True, **more)
    game.state.fishing.fight.terms.dare.risk = risk
    return game


@pytest.mark.parametrize("move", ["lull", "surge", "run", "leap"])
def test_greed_slips_as_often_as_the_badge_says(move):
    games = [facing(move, seed) for seed in range(150)]
    shown = views.fight(games[0]).dare.risk
    slips = sum(bool(only(events.Slipped, dare(game))) for game in games)
    assert slips / 1.5 == pytest.approx(shown, abs=10)


@pytest.mark.parametrize("move", GREEDY_MOVES)
def test_greed_that_comes_off_adds_what_the_badge_says_and_harms_nothing(move):
    game = rigged(move, 0)
    shown = views.fight(game).dare.nerve
    dare(game)
    after = views.fight(game)
    assert (after.nerve, after.hold, after.blemish) == (shown, 1000, None)
    in_full = raised(CATALOG.moves[move].greed.nerve, game.world.stats["nerve"])
    assert shown == percent(in_full, game.world.water.passage.nerve) < in_full


def test_a_named_fish_gives_its_nerve_in_full_on_any_water():
    game = new_game(water="sea", rod="titanium")
    lie_at(game)
    hook(game, "barn-door")
    dare = terms_for(game.world, game.state.fishing.fight, CATALOG.moves["surge"], False).dare
    assert dare.nerve == raised(CATALOG.moves["surge"].greed.nerve, game.world.stats["nerve"])


@pytest.mark.parametrize("move", GREEDY_MOVES)
def test_a_slip_spills_the_nerve_and_tears_the_hook_as_the_badge_says(move):
    game = rigged(move, 100)
    game.state.fishing.fight.nerve, shown = 60, views.fight(game).dare
    (spilt,) = only(events.NerveSpilt, dare(game))
    assert (spilt.nerve, views.fight(game).nerve, views.fight(game).hold) == (60, 0, 1000 - shown.tear)
    assert not shown.fatal


def test_a_slip_that_the_badge_calls_fatal_loses_the_fish_and_names_the_risk():
    game = rigged("surge", 100)
    game.state.fishing.fight.hold = views.fight(game).dare.tear
    assert views.fight(game).dare.fatal
    (lost,) = only(events.Lost, dare(game))
    assert (
        say(narrate(lost).phrase) == "Lost: pike, 3 kg. You risked 100% on a hook that could not take a slip."
    )


def test_a_wrong_answer_spills_the_nerve_and_its_loss_names_the_right_one():
    game = facing("leap")
    game.state.fishing.fight.nerve = 30
    happened = fight_out(game, lambda _: commands.SetStance("reel"))
    assert only(events.NerveSpilt, happened)
    assert (
        say(narrate(*only(events.Lost, happened)).phrase)
        == "Lost: pike, 3 kg. Leap: “give line”, not “reel”."
    )


def test_nerve_multiplies_the_price_and_the_reckoning_adds_up():
    game = new_game()
    hook(game, "barbel", 2000)
    game.state.fishing.fight.nerve = 100
    shown, most = views.stake(game)
    (catch,) = only(events.Landed, fight_out(game))
    assert [(term.source, term.percent) for term in catch.terms] == [("nerve", 200), ("clean", 105)]
    assert (catch.base, catch.price, shown, most, game.state.angler.coins) == (46, 97, 97, 150, 97)


def test_nerve_stops_at_two_and_a_half_times():
    game = new_game(water="lakes", rod="carbon")
    lie_at(game)
    hook(game, "carp")
    game.state.fishing.fight.nerve = 145
    while not game.state.fishing.fight.step:
        game.do(safely(views.fight(game)))
        game.tick()
    assert views.fight(game).dare.nerve == 5


def test_the_first_ten_fish_have_no_greedy_side():
    game = fresh_game()
    hook(game, "roach")
    seen = []
    fight_out(game, lambda fight: seen.append(fight.dare) or safely(fight))
    assert set(seen) == {None}


def test_a_feint_shows_the_odds_of_a_surge_and_never_slips():
    game = new_game(water="swamp", rod="carbon")
    game.state.journal.tally["feints"] = 10
    hook(game, "glowfin")
    assert (views.fight(game).move.id, views.fight(game).dare.key) == ("feint", "reel")
    game.state.fishing.fight.terms.dare.risk = 100
    assert not only(events.Slipped, dare(game))


def test_dragging_a_fight_out_gains_no_nerve_and_no_skill():
    def chances(stalls):
        game = new_game(water="lakes", rod="carbon")
        hook(game, "bream", 2200)
        fight, offered = game.state.fishing.fight, set()

        def answer(seen):
            if seen.dare and seen.dare.nerve:
                offered.add(fight.step)
            stalling = fight.step < stalls and seen.move.id == "lull"
            return press(key_for("against", 1)) if stalling else safely(seen)

        happened = fight_out(game, answer)
        assert outcome(happened) == "landed"
        uses = game.state.skills["line-control"].uses + game.state.skills["reeling"].uses
        return fight.step, len(offered), uses

    moves, dares, uses = chances(0)
    dragged_moves, dragged_dares, dragged_uses = chances(40)
    assert dragged_moves > 2 * moves
    assert dragged_dares <= dares
    assert dragged_uses <= uses


@pytest.mark.parametrize(("key", "pushes"), [("reel", 3), ("give", 0)])
def test_each_push_makes_the_next_riskier_until_a_safe_answer(key, pushes):
    game = rigged("surge", 0)
    fight = game.state.fishing.fight
    fight.pushes = 2
    game.do(press(key))
    tick_until(game, events.TellShown)
    risks = []
    for count in (fight.pushes, 0):
        fight.pushes = count
        risks.append(terms_for(game.world, fight, CATALOG.moves["run"], doubtful=False).dare.risk)
    assert risks[0] - risks[1] == 9 * pushes


def test_a_stance_that_is_only_left_over_is_no_greed():
    game = rigged("surge", 0)
    game.state.fishing.fight.fish.grams = 6900
    settle(game)
    happened = tick_until(game, events.Lost)
    assert (outcome(happened), only(events.Dared, happened)) == ("snapped", [])
