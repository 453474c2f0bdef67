"""Repeating a costless action trains no skill faster than honest play does."""

from collections import Counter
from contextlib import suppress
from functools import cache

import pytest

from game.bots import perform, play
from game.engine import commands, events, views
from game.engine.core.command import Refused
from tests.support import MINUTE, catch, fresh_game, lapse, lie_at, lone_shadow, new_game, only, rest, row_to

SPELL = 6 * MINUTE


def angler(water, seed=1):
    game = new_game(seed, water="lakes", rod="fibreglass" if water == "lakes" else None)
    game.state.angler.water = water
    game.state.boat.fittings = ["wet-well"]
    game.state.clock.checked_minute = game.state.clock.slept_at = 10**6  # no rest spends or adds uses
    return game


def uses(game):
    return Counter({name: skill.uses for name, skill in game.state.skills.items()})


@cache
def honest(water):
    """The uses of a spell at the landing or on voyages, whichever gives more, by the expert bot."""
    best = Counter()
    for seed, mode in enumerate(("fish", "fish", "voyage"), 1):
        game = angler(water, seed)
        list(perform(game, play(game, "expert", SPELL, mode)))
        best |= uses(game)
    return best


def attempt(game, *some):
    for command in some:
        with suppress(Refused):
            lapse(game, command)


def show_the_lure(game, place=None):
    attempt(game, commands.Cast(place))
    while (line := views.line(game)) and line.phase in ("flying", "sinking"):
        game.tick()
    while (line := views.line(game)) and line.can_twitch and not line.nibbled and line.phase == "waiting":
        attempt(game, commands.Twitch())
        game.tick()


def look_at_everything(game):
    attempt(game, *(commands.Aim(place) for place in range(1, 5)))
    game.tick(20)


def cast_and_retrieve(game):
    for place in range(1, 5):
        show_the_lure(game, place)
        attempt(game, commands.Strike())


def scare_fish(game):
    show_the_lure(game)
    while (line := views.line(game)) and line.target and not line.nibbled:
        game.tick()
    attempt(game, commands.Strike())


def hook_and_abandon(game):
    show_the_lure(game)
    while (line := views.line(game)) and line.target and line.phase != "bite":
        game.tick()
    attempt(game, commands.Strike(), commands.Ashore())


def wait_about(game):
    attempt(game, commands.Wait(360))
    look_at_everything(game)


def travel_to_and_fro(game):
    attempt(game, commands.Travel("lakes" if game.state.angler.water == "river" else "river"))
    look_at_everything(game)


def fit_and_unfit(game):
    attempt(game, commands.Fit("wet-well"), commands.Fit("wet-well", on=False))


def turn_straight_back(game):
    attempt(game, commands.Embark(), commands.TurnHome())
    cast_and_retrieve(game)


def turn_back_and_hook(game):
    attempt(game, commands.Embark(), commands.TurnHome())
    for _ in range(4):
        hook_and_abandon(game)


def row_out_and_back(game):
    attempt(game, commands.Embark())
    for _ in range(3):
        attempt(game, commands.Row())
        look_at_everything(game)
        attempt(game, commands.Choose(1))
    attempt(game, commands.TurnHome())


@pytest.mark.parametrize(
    ("trick", "water"),
    [
        (look_at_everything, "lakes"),
        (cast_and_retrieve, "lakes"),
        (scare_fish, "river"),
        (scare_fish, "lakes"),
        (hook_and_abandon, "river"),
        (hook_and_abandon, "lakes"),
        (wait_about, "lakes"),
        (travel_to_and_fro, "lakes"),
        (fit_and_unfit, "lakes"),
        (turn_straight_back, "lakes"),
        (turn_back_and_hook, "lakes"),
        (row_out_and_back, "river"),
    ],
)
def test_no_trick_beats_honest_play(trick, water):
    game = angler(water)
    # Whatever works only once is not a way to grow.
    game.tick(100)
    trick(game)
    before, end = uses(game), game.state.clock.played + SPELL
    while game.state.clock.played < end:
        trick(game)
        game.tick()
    gained = uses(game) - before
    assert {skill: (gained[skill], honest(water)[skill]) for skill in gained - honest(water)} == {}


def test_casting_at_one_wary_fish_over_and_over_is_not_keeping_still():
    game = new_game()
    lone_shadow(game, "chub")
    while game.state.clock.played < MINUTE:
        game.do(commands.Cast())
        game.tick(30)
        game.do(commands.Strike())
    assert +uses(game) == {"casting": 1, "watercraft": 1}


def test_after_an_empty_voyage_the_next_teaches_once_it_lands_a_fish():
    game = new_game()
    lie_at(game)
    game.do(commands.Ashore())
    row_to(game, "shrine")
    row_to(game, "ground")
    assert not uses(game).total()
    assert only(events.Landed, catch(game))
    row_to(game, "shrine")
    assert uses(game)["rowing"] > 0


@pytest.mark.parametrize("seed", range(2))
def test_a_skill_rises_at_a_rest_in_the_first_ten_minutes(seed):
    game = fresh_game(seed)
    list(perform(game, play(game, "novice", 5 * MINUTE, "fish")))
    game.do(commands.Ashore())
    assert only(events.SkillRose, rest(game))
    assert game.state.clock.played < 10 * MINUTE
