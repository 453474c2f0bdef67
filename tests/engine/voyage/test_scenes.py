from fractions import Fraction
from itertools import takewhile

import pytest

from game.engine import commands, events, views
from game.engine.core import effects
from game.engine.core.arithmetic import percent
from game.engine.game import Game
from game.engine.voyage import scene_drawing, trials
from tests.support import (
    CATALOG,
    copy_of,
    lie_at,
    new_game,
    only,
    provide,
    refused,
    rig,
    settle,
    some_boons,
    stow,
)


def at(scene, seed=1, **angler):
    game = new_game(seed, water=(scene.waters or ("lakes",))[0], **angler)
    lie_at(game, scene.id, row=2)
    return game


def flags_set_by(scene, flags):
    return {
        outcome.effects["flag"]
        for choice in scene.choices
        if choice.after in (None, *flags)
        for outcome in (choice.success, choice.failure)
        if outcome and "flag" in outcome.effects
    }


@pytest.mark.parametrize("kind", sorted({scene.kind for scene in CATALOG.scenes.values()}))
def test_every_outcome_of_every_choice_runs_and_does_what_was_shown(kind):
    for scene in (scene for scene in CATALOG.scenes.values() if scene.kind == kind):
        ready = at(scene, coins=10**5)
        ready.state.journal.flags = sorted(CATALOG.flags)
        ready.state.boat.bandages, ready.state.voyage.damage = 2, 3
        stow(ready, 10, 20, 30, 40)
        for number, choice in enumerate(scene.choices, 1):
            if choice.requires:
                provide(ready, choice.requires)
            ready.state.voyage.boons = ready.state.voyage.boons or some_boons(1)
            for passing in (True, False) if choice.check else (True,):
                ready.state, kept = copy_of(ready.state), ready.state
                game, ready.state = rig(ready, passing), kept
                shown = views.chart(game).choices[number - 1]
                happened = game.do(commands.Choose(number))
                outcome = choice.success if passing else choice.failure
                assert only(events.Narrated, happened)[0].text == outcome.text
                promised = shown.takes + (shown.success if passing else shown.failure)
                own = takewhile(lambda event: not isinstance(event, events.Triggered), happened)
                for change in (event.change for event in only(events.Affected, own)):
                    assert any(
                        one.effect == change.effect and one.low <= change.low <= one.high for one in promised
                    ), (scene.id, change)
                assert game.state.angler.coins == 10**5 - shown.offer.price
                assert copy_of(game.state) == game.state


def test_nobody_is_sold_a_repair_for_a_sound_hull():
    game = at(CATALOG.scenes["tench-and-nephew"], coins=1000)
    assert refused(game, commands.Choose(5)) == "The hull is sound."
    game.state.voyage.damage = 1
    assert events.Affected(events.Change("hull", 1, 1)) in game.do(commands.Choose(5))


@pytest.mark.parametrize(
    "nothing", [{"hull": 2}, {"fish": -1}, {"best-fish": -1}, {"bandages": -1}, {"prize": -50}]
)
def test_an_effect_with_nothing_to_work_on_is_not_announced(nothing):
    game = new_game()
    lie_at(game)
    game.state.boat.bandages = 0
    effects.apply(game.world, nothing)
    assert only(events.Affected, settle(game)) == []


def test_an_angler_with_nothing_can_leave_every_scene():
    for scene in CATALOG.scenes.values():
        game = at(scene)
        game.state.voyage.stores, game.state.clock.slept_at = 0, 0
        for _ in range(5):
            if (chart := views.chart(game)) and chart.awaits_answer:
                game.do(next(one.offer.command for one in reversed(chart.choices) if not one.offer.refusal))
        assert not game.state.voyage or game.refusal(commands.Row()) is None, scene.id


def test_every_scene_and_choice_can_be_reached():
    reached, flags = set(), set()
    for _ in CATALOG.scenes:
        for scene in CATALOG.scenes.values():
            if scene.id in reached or (scene.kind != "sequel" and scene.after in (None, *flags)):
                flags |= flags_set_by(scene, flags)
                outcomes = [
                    one for choice in scene.choices for one in (choice.success, choice.failure) if one
                ]
                reached |= {scene.id, *(one.then for one in outcomes if one.then)}
    assert reached == set(CATALOG.scenes)
    assert flags == CATALOG.flags


def test_a_scene_that_remembers_waits_for_its_flag():
    def met(*flags):
        game = new_game()
        game.state.journal.flags = list(flags)
        voyage = lie_at(game)
        for _ in CATALOG.scenes:
            scene_drawing.open_scene(game.world, "encounter")
        return set(voyage.met) & {"warden-pell", "a-large-hat-floating"}

    assert met() == {"warden-pell"}
    assert met("pell-met") == {"warden-pell", "a-large-hat-floating"}
    assert met("pell-met", "pell-saved") == set()


def test_a_peddler_sells_each_thing_once_and_only_for_coins():
    game = at(CATALOG.scenes["mother-sundry"])
    assert "You need" in refused(game, commands.Choose(1))
    assert refused(game, commands.Choose(5)) == "You have too few fish."
    game.state.angler.coins = 1000
    game.do(commands.Choose(1))
    assert refused(game, commands.Choose(1)) == "You have done that."


def test_the_odds_shown_are_the_true_ones():
    chance = Fraction(21, 36)
    game = new_game(skills={"piloting": 39})
    lie_at(game)
    trial = trials.trial(game.world, "piloting", 10, 0)
    assert (trial.bonus, trial.chance) == (3, chance)
    rolls = [trials.attempt(game.world, trial) for _ in range(2000)]
    assert all(roll.passed == (sum(roll.faces) >= 7) for roll in rolls)
    assert sum(roll.passed for roll in rolls) / 2000 == pytest.approx(chance, abs=0.03)


def test_the_check_rolled_is_the_check_shown():
    game = at(CATALOG.scenes["warden-pell"])
    shown = views.chart(game).choices[0].trial
    assert only(events.Tried, game.do(commands.Choose(1)))[0].trial == shown


def test_an_otter_is_a_legendary_swimmer_and_harder_to_outswim():
    assert CATALOG.creatures["otter"].skills["swimming"] == 15
    game = at(CATALOG.scenes["an-otter"])
    lie_at(game, "an-otter", row=CATALOG.rules.voyage.easy_rows + 1)
    check = CATALOG.scenes["an-otter"].choices[0].check
    assert (check.skill, views.chart(game).choices[0].trial.need) == ("swimming", check.need + 3)


def test_needs_are_lower_near_home():
    game = new_game()
    needs = [lie_at(game, "warden-pell", row) and views.chart(game).choices[0].trial.need for row in (4, 5)]
    usual = CATALOG.scenes["warden-pell"].choices[0].check.need
    assert needs == [usual - 1, usual]


def test_a_near_miss_brings_the_failure_and_half_the_prize_as_often_as_shown():
    ready = new_game(water="lakes")
    lie_at(ready, "the-surveyor", row=5)
    shown = views.chart(ready).choices[1]
    assert (shown.trial.need, shown.trial.bonus, shown.trial.near_chance) == (7, 0, Fraction(1, 4))
    assert shown.near_miss == (events.Change("fish", 2, 2),)
    results = {}
    for seed in range(60):
        game = Game(CATALOG, copy_of(ready.state))
        game.state.chance.seed = seed
        happened = game.do(commands.Choose(2))
        (tried,) = only(events.Tried, happened)
        changes = {event.change.effect: event.change.low for event in only(events.Affected, happened)}
        results[min(max(tried.total, 4), 7)] = tried.nearly, changes
    nearly = True, {"hull": -1, "minutes": 60, "fish": 2}
    assert results == {4: (False, {"hull": -1, "minutes": 60}), 5: nearly, 6: nearly, 7: (False, {"fish": 3})}


@pytest.mark.parametrize("hold", [(), (1, 1), (1000, 3000)])
def test_a_prize_is_a_share_of_the_average_fish_aboard_and_never_of_less_than_a_typical_one(hold):
    scene = CATALOG.scenes["the-seals-coat"]
    game = at(scene)
    stow(game, *hold)
    fish = max(game.world.water.typical, sum(hold) // 2)
    coins = percent(fish, scene.choices[3].success.effects["prize"])
    assert views.chart(game).choices[3].success[0] == events.Change("prize", coins, coins)
    game.do(commands.Choose(4))
    assert game.state.voyage.salvage == coins


def test_a_prize_is_paid_as_shown_when_the_answer_takes_a_fish():
    game = rig(at(CATALOG.scenes["mother-sundry"]), passing=True)
    stow(game, 1000, 3000)
    (haggle,) = [one for one in views.chart(game).choices if one.success and one.success[0].effect == "prize"]
    game.do(haggle.offer.command)
    assert (game.state.voyage.salvage, len(game.state.voyage.hold)) == (haggle.success[0].low, 1)


def test_half_the_gains_leaves_out_losses_flags_and_boons():
    prize = {"prize": 251, "hull": -1, "fatigue": -200, "boon": "any", "flag": "pell-met", "material": "silk"}
    assert effects.half_the_gains(new_game().world, prize) == {
        "prize": 126,
        "fatigue": -100,
        "material": "silk",
    }


@pytest.mark.parametrize(
    ("scene", "reason"),
    [
        ("the-surveyor", "Needs any Beaver boon."),
        ("an-old-turtle", "Needs the technique “In after it”."),
        ("first-steps", "Needs Shanties, rank 1."),
        ("the-border", "Needs a rare fish in the hold."),
        ("the-photographer", "Needs a shiny or golden fish in the hold."),
        ("here-be-monsters", "Needs a predator in the hold."),
    ],
)
def test_a_closed_choice_is_shown_with_what_would_open_it(scene, reason):
    game = at(CATALOG.scenes[scene])
    stow(game, 10)
    assert views.chart(game).choices[2].closed
    assert refused(game, commands.Choose(3)) == reason
    game.state.voyage.boons = some_boons(1)  # for the answers that raise one
    provide(game, CATALOG.scenes[scene].choices[2].requires)
    assert not views.chart(game).choices[2].closed
    assert only(events.Narrated, game.do(commands.Choose(3)))


@pytest.mark.parametrize("prices", [(), (1000, 3000)])
def test_a_prize_follows_the_average_fish_of_the_hold(prices):
    game = new_game()
    voyage, coins = lie_at(game), percent(2000 if prices else game.world.water.typical, 150)
    stow(game, *prices)
    assert effects.preview(game.world, {"prize": 150}) == (events.Change("prize", coins, coins),)
    effects.apply(game.world, {"prize": 150})
    assert voyage.salvage == coins
