"""Pushes, slips, the price that they move, and the planned fights of a voyage."""

import pytest
from msgspec.structs import replace

from game.engine import commands, events, views
from game.engine.core.arithmetic import percent
from game.engine.fishing import price
from game.engine.fishing.quirks import quirks_for, rules_of
from game.engine.state.fishing import DEAREST
from game.saves import dump_save, parse_save
from tests.engine.fishing.support import (
    COMMON,
    NAMED,
    RARE,
    afloat,
    answer,
    beats_by,
    fill_hold,
    fought,
    landed,
    on_the_line,
)
from tests.support import (
    CATALOG,
    facing,
    fight_out,
    fresh_game,
    hook,
    lie_at,
    lone_shadow,
    new_game,
    only,
    outcome,
    press,
    row_to,
    safely,
    tick_until,
)

RULES, BOONS = CATALOG.rules.nerve, CATALOG.boons
PUSHED_MOVES = [move.id for move in CATALOG.moves.values() if move.push]
NAMED_FISH = [one for one in CATALOG.species.values() if one.lair]
SURE = [one for one in BOONS.values() if one.pays and not any(pay.roll for pay in one.pays)]


def test_a_price_is_coins_times_nerve_and_what_is_added_early_is_multiplied():
    game = afloat(BOONS["soft-hands"], BOONS["red-line"])
    on_the_line(game)
    worth, nerve = views.fight(game).coins, 100 + BOONS["soft-hands"].figures["nerve"]
    answer(game, "safe")
    nerve = percent(nerve, views.fight(game).dare.times)
    answer(game, "push")
    coins = worth + BOONS["red-line"].figures_at(game.world.water.typical)["coins"]
    assert (views.fight(game).coins, views.fight(game).nerve) == (coins, nerve)
    (catch,) = only(events.Landed, answer(game, "slip"))
    assert catch.price == percent(coins, percent(nerve, RULES.slip)) == catch.beats[-1].price
    assert (catch.worth, game.state.voyage.hold[-1].price) == (worth, catch.price)
    assert tuple(views.replay(CATALOG, game.state.voyage.best)) == catch.beats


def test_at_one_moment_boons_add_before_they_multiply_in_whatever_order_they_were_taken():
    adds, multiplies = BOONS["in-spate"], BOONS["seven-hundred-teeth"]
    for held in ((adds, multiplies), (multiplies, adds)):
        beats = landed(afloat(*held), "safe push safe").beats
        assert [beat.source.id for beat in beats if beat.source != "push"] == [adds.id, multiplies.id]


def test_boons_are_credited_with_all_that_they_add():
    game = afloat(BOONS["give-and-take"], BOONS["early-bird"])
    catch = landed(game)
    assert sum(one.coins for one in views.build(game).credits) == catch.price - catch.worth > 0


@pytest.mark.parametrize("boon", SURE, ids=lambda boon: boon.id)
def test_the_three_prices_of_a_push_are_what_the_fish_then_fetches(boon):
    for how, field in (("safe", "safe"), ("push", "pushed"), ("slip", "slipped")):
        game = fill_hold(afloat(boon, BOONS["romp"]), COMMON, RARE)
        on_the_line(game, "run run surge")
        answer(game, "safe")
        answer(game, "push")
        shown = views.outcomes(game)
        assert only(events.Landed, answer(game, how))[0].price == getattr(shown, field)


@pytest.mark.parametrize("boon", SURE, ids=lambda boon: boon.id)
def test_a_shadow_and_a_card_show_what_the_next_fish_gets(boon):
    game = fill_hold(afloat(boon), COMMON, RARE)
    voyage = game.state.voyage
    game.state.journal.rumours, game.state.fishing.carried, voyage.build.grown = [COMMON], 30, {boon.id: 3}
    lone_shadow(game, COMMON, 2000)
    shown, now = views.water(game).shadows[0].price, views.build(game).cards[0].now
    catch = landed(game, "safe", moves="lull")
    if now:
        (beat,) = beats_by(boon, catch)
        assert (beat.added_coins, beat.added_nerve, beat.times) == (now.coins, now.nerve, now.times)
    by_the_fight = any(pay.on == "safe" or pay.when == "timid" or pay.per == "pips" for pay in boon.pays)
    assert shown <= catch.price if by_the_fight else shown == catch.price


def test_the_last_fish_has_no_price_whatever_the_boons():
    game = afloat(BOONS["red-line"], BOONS["lodge"])
    on_the_line(game, species=CATALOG.last_fish.id)
    assert views.outcomes(game).pushed == views.fight(game).price == 0


def test_the_wildest_price_is_bounded_and_can_be_saved():
    game = afloat(*(one.at(one.top_level) for one in BOONS.values() if not one.curse))
    fill_hold(game, *[RARE] * 15, price=DEAREST)
    assert landed(game, "push " * 12, species=RARE).price <= DEAREST
    assert parse_save(dump_save(game.state).encode(), CATALOG) == game.state


@pytest.mark.parametrize("move", ["lull", "leap"])
def test_a_push_slips_as_often_as_the_badge_says(move):
    game, shown, slips = afloat(), 0, 0
    for _ in range(300):
        game.state.body.breath_spent = game.state.body.fatigue = 0
        on_the_line(game, move)
        shown += views.fight(game).dare.risk / 100
        slips += bool(only(events.Slipped, game.do(commands.Heave())))
    assert slips == pytest.approx(shown, abs=30)


@pytest.mark.parametrize("move", PUSHED_MOVES)
def test_a_push_multiplies_the_nerve_and_a_slip_halves_it_and_takes_one_pip(move):
    for how in ("push", "slip"):
        game = afloat()
        game.state.fishing.carried = 200
        fight, shown = on_the_line(game, f"{move} lull"), views.fight(game).dare
        answer(game, how)
        expected = (3 * shown.times, RULES.pips) if how == "push" else (150, RULES.pips - 1)
        assert (fight.nerve, fight.grip) == expected


def test_the_last_pip_loses_the_fish_and_the_badge_says_so():
    game = afloat()
    on_the_line(game, "surge " * 9)
    for left in range(RULES.pips, 0, -1):
        assert (views.fight(game).grip, views.fight(game).dare.fatal) == (left, left == 1)
        assert (views.outcomes(game).slipped == 0) == (left == 1)
        happened = answer(game, "slip")
    assert only(events.Lost, happened)[0].mistake.kind == "push"


@pytest.mark.parametrize("move", CATALOG.moves)
def test_whatever_is_pressed_a_move_has_one_slip_at_most_and_a_wrong_stance_has_one(move):
    for key in ("reel", "give", "left", "right", "heave"):
        game = afloat()
        fight, seen = on_the_line(game, f"{move} lull", grams=game.world.rod_limit), views.fight(game)
        slips = len(only(events.Slipped, answer(game, key)))
        assert fight.grip == RULES.pips - slips >= RULES.pips - 1
        if key not in ("heave", seen.dare.key) and seen.sound != "heave":
            assert slips == (key != seen.sound), key


def test_a_push_at_a_sulk_is_judged_for_as_long_as_it_is_shown():
    game = afloat()
    fight = on_the_line(game, "sulk lull")
    tick_until(game, events.MoveBegan)
    game.tick(RULES.crux + 2)
    answer(game, "push")
    assert fight.pushes == 1


@pytest.mark.parametrize("water", CATALOG.waters)
def test_at_a_landing_every_push_that_is_offered_is_judged_and_a_fish_allows_only_a_few(water):
    tries = []
    for species in (one for one in CATALOG.species.values() if one.water == water and not one.lair):
        game, offered = new_game(water=water, rod="titanium"), set()
        hook(game, species.id)
        fight = game.state.fishing.fight

        def push(seen, fight=fight, offered=offered):
            if not (seen.dare and seen.dare.possible):
                return commands.SetStance(seen.stance) if seen.daring else safely(seen)
            offered.add(fight.step)
            fight.terms.dare.risk = 0
            return press(seen.dare.key)

        while seen := views.fight(game):
            game.do(push(seen))
            game.tick()
        assert fight.pushes == len(offered), species.id
        tries.append(fight.tries)
    assert max(tries) == RULES.landing_pushes


def test_the_first_fish_of_a_career_offer_no_push():
    game, seen = fresh_game(), []
    hook(game, "roach")
    fight_out(game, lambda fight: seen.append(fight.dare) or safely(fight))
    assert set(seen) == {None}


def test_a_feint_shows_the_odds_of_a_surge_never_slips_and_does_not_count_as_a_push_tried():
    game = afloat(grace := BOONS["otters-grace"])
    game.state.journal.tally["feints"] = 10
    on_the_line(game, "feint", species="glowfin")
    assert views.fight(game).dare.key == views.fight(game).sound == "reel"
    (catch,) = only(events.Landed, answer(game, "slip"))
    assert (catch.blemish, len(beats_by(grace, catch))) == (None, 1)


def test_dragging_a_fight_out_gains_no_nerve_and_no_skill():
    def chances(stalls):
        game = new_game(water="lakes", rod="carbon")
        hook(game, "bream", 2200)
        fight = game.state.fishing.fight

        def stall(seen):
            return press("left") if fight.step < stalls and seen.move.id == "lull" else safely(seen)

        assert outcome(fight_out(game, stall)) == "landed"
        return (
            fight.step,
            fight.safes,
            game.state.skills["line-control"].uses + game.state.skills["reeling"].uses,
        )

    (moves, safes, uses), (dragged_moves, dragged_safes, dragged_uses) = chances(0), chances(40)
    assert dragged_moves > 2 * moves
    assert dragged_safes <= safes
    assert dragged_uses <= uses


def test_each_push_tried_makes_the_next_riskier():
    def risk(answers):
        game = afloat()
        fight = on_the_line(game, "run run rush")
        for how in answers.split():
            answer(game, how)
        return fight.terms.dare.risk

    assert risk("push slip") - risk("safe safe") == 2 * RULES.risk_each_push


def test_a_stance_that_is_only_left_over_is_no_push():
    game = facing("surge", afloat=True)
    (slip,) = only(events.Slipped, tick_until(game, events.Slipped))
    assert (slip.pushed, game.state.fishing.fight.tries) == (False, 0)


def test_a_second_twitch_costs_a_pip():
    assert [on_the_line(afloat(), twitches=count).grip for count in (1, 2)] == [RULES.pips, RULES.pips - 1]


@pytest.mark.parametrize("patient", [False, True])
@pytest.mark.parametrize("water", CATALOG.waters)
def test_on_a_voyage_safe_answers_land_the_heaviest_fish_in_its_planned_moves_with_no_slip(water, patient):
    game = new_game(water=water, rod="fibreglass")
    lie_at(game)
    game.do(commands.SetPatient(patient))
    for species in (one for one in CATALOG.species.values() if one.water == water and not one.lair):
        game.state.voyage.hold, game.state.body.breath_spent = [], 0
        hook(game, species.id, game.world.rod_limit)
        plan, usual = game.state.fishing.fight.plan, CATALOG.rules.plans.moves[species.rarity]
        happened = fight_out(game)
        assert usual.minimum <= len(plan) <= usual.maximum
        assert [one.move.id for one in only(events.MoveBegan, happened)] == plan
        assert only(events.Landed, happened)[0].clean, species.id


def test_a_plan_has_a_move_that_the_quirk_is_about():
    game = afloat()
    for species in (one for one in CATALOG.species.values() if not one.lair):
        for quirk in quirks_for(CATALOG, species):
            about = {move for bend in quirk.bends for move in bend.moves}
            plan = on_the_line(game, None, species.id, quirks=[quirk.id]).plan
            assert not about & set(species.temper.moves) or about & set(plan), (species.id, quirk.id)


def test_a_named_fish_fights_in_rounds_and_each_new_one_gives_back_a_pip():
    game = afloat()
    fight = on_the_line(game, "surge surge", species=NAMED)
    answer(game, "slip")
    answer(game, "slip")
    assert (fight.phase, fight.grip, len(fight.plan)) == (1, RULES.pips - 1, CATALOG.rules.plans.round)


@pytest.mark.parametrize("fish", NAMED_FISH, ids=lambda fish: fish.id)
def test_a_named_fish_over_the_limit_is_a_desperate_fight_that_good_answers_win(fish):
    for rule in rules_of(CATALOG, fish):
        game = new_game(water=fish.water)
        lie_at(game)
        on_the_line(game, None, fish.id, 10 * game.world.rod_limit, quirks=[rule.id])
        assert (views.fight(game).desperate, views.fight(game).grip) == (True, 1)
        while seen := views.fight(game):
            happened = answer(game, "push" if seen.frays else "safe")
        assert outcome(happened) == "landed", rule.id


def test_one_slip_ends_a_desperate_fight():
    game = afloat()
    assert only(events.Lost, fought(game, "slip", species=NAMED, grams=game.world.rod_limit + 1))


@pytest.mark.parametrize("kind", ["camp", "lair"])
def test_an_angler_arrives_with_all_breath_back(kind):
    game = afloat()
    game.state.body.breath_spent = 10**6
    row_to(game, kind)
    hook(game, NAMED)
    assert views.fight(game).breath == views.fight(game).most_breath


def test_quirks_and_a_variant_are_in_the_coins():
    game = afloat()
    fight = on_the_line(game)
    plain = price.worth(CATALOG, fight)
    odd = replace(fight, quirks=["spitter"], fish=replace(fight.fish, variant="golden"))
    golden = percent(plain, CATALOG.variants["golden"].price)
    assert price.worth(CATALOG, odd) == percent(golden, CATALOG.quirks["spitter"].price) > plain


def test_with_no_breath_for_a_sulk_the_badge_does_not_advise_the_push():
    game = afloat()
    on_the_line(game, "sulk lull")
    game.state.body.breath_spent = 10**6
    assert views.fight(game).advised not in ("heave", views.fight(game).dare.key)


def test_even_a_first_fish_gets_away_from_a_line_left_slack():
    game = fresh_game()
    hook(game, "roach")
    assert outcome(fight_out(game, lambda _: press("give"))) == "slack"
