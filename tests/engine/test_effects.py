from fractions import Fraction

import pytest

from game.bots.worth import JUDGES, worth_of
from game.engine import events, views
from game.engine.core import effects
from game.engine.effects import EFFECTS, describe, is_welcome
from game.engine.effects.fight import GaugeEffect
from game.engine.events import Change
from game.text.language import say
from tests.support import CATALOG, copy_of, fight_out, hook, lie_at, lone_shadow, new_game, only, settle, stow

# Values for the effects that 20 would not suit.
VALUES = {
    "admit": "ferry-guild",
    "best-fish": -1,
    "boon": "any",
    "condition": "stunned",
    "cure": "all",
    "flag": "pell-saved",
    "gild": "golden",
    "halve": "luck",
    "material": "any",
    "spend": "luck",
    "unflag": "pell-met",
}


def afloat():
    """A voyage on which every effect has something to work on."""
    game = new_game()
    lie_at(game).damage = 3
    game.state.angler.schools, game.state.journal.flags = [], ["pell-met"]
    game.state.body.conditions["dizzy"], game.state.body.breath_spent = 60, 100
    stow(game, 10, 20)
    return game


@pytest.mark.parametrize("name", EFFECTS)
def test_every_effect_changes_the_state_and_its_preview_does_not(name):
    game, written = afloat(), {name: VALUES.get(name, 20)}
    game.state.voyage.build.stuffs["luck"] = 4
    if name in ("rarer", "twin"):
        game.state.voyage.visit.stock = 5
        hook(game, "roach")
        fight_out(game)
        lone_shadow(game, "roach")
    game.world.acting = next(iter(CATALOG.boons.values()))
    if isinstance(EFFECTS[name], GaugeEffect) or name == "gild":
        hook(game, "roach")
        game.state.fishing.fight.stamina //= 2
        game.state.fishing.fight.hold //= 2
    before = game.digest
    effects.check(game.world, written, paid=True)
    worth_of(game, views.chart(game), effects.preview(game.world, written))
    assert game.digest == before
    game.state.chance, chance = copy_of(game.state).chance, game.state.chance
    effects.apply(game.world, written)
    game.state.chance = chance
    assert game.digest != before
    assert copy_of(game.state) == game.state


def test_every_effect_that_is_shown_has_words_of_its_own():
    changes = effects.preview(afloat().world, {name: VALUES.get(name, 20) for name in EFFECTS})
    assert EFFECTS.keys() - {change.effect for change in changes} == {"flag", "unflag"}
    assert len({str(describe(change)) for change in changes}) == len(changes)


@pytest.mark.parametrize(
    ("change", "said", "welcome"),
    [
        (Change("hull", -3, -1), "-1 to -3 hull", False),
        (Change("stores", 1, 1), "+1 store", True),
        (Change("wear", -40, -40), "-40% line wear", True),
        (Change("fatigue", 120, 120), "+12% fatigue", False),
        (Change("minutes", 90, 90), "1 h 30 min gone", False),
        (Change("swim", 10, 60), "10 min to 1 h in the water", False),
        (Change("coins", 1932, 1932), "+1,932 coins of salvage", True),
        (Change("boon"), "a boon", True),
        (Change("condition", entry=CATALOG.conditions["dizzy"]), "condition: Dizzy", False),
    ],
)
def test_a_change_says_how_much_and_whether_it_is_welcome(change, said, welcome):
    assert (say(describe(change)), is_welcome(change)) == (said, welcome)


@pytest.mark.parametrize(
    ("change", "worth"),
    [
        (Change("hull", -3, -1), -180),
        (Change("hull", 5, 5), 270),
        (Change("hull", -CATALOG.rules.voyage.hull, -1), -5000),
        (Change("wear", -40, -40), 0),
        (Change("minutes", 30, 30), Fraction(-15, 2)),
    ],
)
def test_worth_to_a_bot_follows_the_state_of_the_boat(change, worth):
    game = afloat()
    assert worth_of(game, views.chart(game), (change,)) == worth


def test_an_effect_on_a_gauge_does_nothing_outside_a_fight():
    game = afloat()
    effects.apply(game.world, {"tension": 500})
    assert (only(events.Affected, settle(game)), game.state.fishing.fight) == ([], None)


def test_the_bots_can_judge_every_effect():
    assert JUDGES.keys() == EFFECTS.keys()
