"""Quirks, and the rules of named fish."""

from collections import Counter

import pytest

from game.engine import commands, events, views
from game.engine.fishing import shadows
from game.engine.fishing.quirks import draw_quirks, quirks_for, rules_of
from game.engine.harbour import teaching
from tests.support import (
    CATALOG,
    facing,
    fight_out,
    hook,
    lie_at,
    new_game,
    only,
    press,
    row_to,
    safely,
    tick_until,
)

COMMON = [quirk for quirk in CATALOG.quirks.values() if not quirk.fish]
NAMED = [species for species in CATALOG.species.values() if species.lair]
SWAPS = [(quirk.id, move) for quirk in COMMON for bend in quirk.bends if bend.wants for move in bend.moves]


@pytest.mark.parametrize("quirk", [one for one in COMMON if not one.bends[0].frays], ids=lambda one: one.id)
def test_a_badge_with_no_doubt_on_it_never_harms_the_hook(quirk):
    species = next(
        one for one in CATALOG.species.values() if quirk in quirks_for(CATALOG, one) and not one.lair
    )
    game = new_game(water=species.water, rod="titanium")
    game.do(commands.SetPatient(True))
    hook(game, species.id, quirks=[quirk.id])
    harmed, before = [], (None, views.fight(game).grip)

    def obey(fight):
        nonlocal before
        harmed.append(fight.grip < before[1] and not before[0])
        before = fight.doubt, fight.grip
        return press(fight.advised)

    fight_out(game, obey)
    assert harmed
    assert not any(harmed)


def test_a_misread_quirk_is_named_in_the_loss():
    game = facing("leap", quirks=["spitter"])
    game.state.fishing.fight.grip = 1
    (lost,) = only(events.Lost, fight_out(game, lambda fight: press(fight.advised)))
    assert (lost.mistake.kind, lost.mistake.quirk.id, lost.mistake.sound) == ("misread", "spitter", "reel")


def test_quirks_are_commoner_far_out_and_never_at_the_first_landings():
    def counts(row):
        game = new_game(water="lakes")
        game.state.journal.tally["landed"] = 100
        if row:
            lie_at(game, row=row)
        return Counter(len(draw_quirks(game.world, CATALOG.species["pike"])) for _ in range(300))

    assert counts(0) == {0: 300}
    assert 300 > counts(1)[0] > counts(CATALOG.waters["lakes"].passage.rows)[0]


def test_a_quirk_is_seen_before_the_cast_kept_in_the_journal_and_taught_once():
    game = new_game()
    for shadow in game.state.fishing.shadows:
        shadow.quirks = ["sprinter"]
    assert views.water(game).shadows[0].quirks == (CATALOG.quirks["sprinter"],)
    game.do(commands.Cast())
    assert only(events.Taught, tick_until(game, events.Bit)) == [events.Taught("quirk")]
    assert not only(events.QuirkMet, game.do(commands.Strike()))
    assert views.journal(game).quirks == (CATALOG.quirks["sprinter"],)


@pytest.mark.parametrize("fish", NAMED, ids=lambda fish: fish.id)
def test_each_named_fish_has_an_entrance_and_three_rules(fish):
    assert fish.entrance
    assert len(rules_of(CATALOG, fish)) == 3


def test_a_chart_draws_one_rule_and_the_lair_keeps_it():
    drawn = set()
    for seed in range(40):
        game = new_game(seed)
        game.do(commands.Embark())
        drawn.add(rule := game.state.voyage.lair_rule)
        shadows.clear(game.world)
        row_to(game, "lair")
        assert [quirk.id for quirk in views.water(game).shadows[0].quirks] == [rule]
    assert drawn == {"the-toll", "forty-hooks", "one-way-bridge"}


def test_a_frayed_hook_is_blamed_on_the_quirk_that_frays_it():
    game = facing("surge", quirks=["iron-jaw", "loose-hook"])
    game.state.fishing.fight.grip = 1
    (lost,) = only(events.Lost, fight_out(game, safely))
    assert lost.mistake.quirk.id == "loose-hook"


def test_in_the_dark_the_badge_gives_nothing_away():
    fight = views.fight(facing("surge", quirks=["lamps-out"]))
    assert (fight.dark, fight.dare, fight.advised, fight.sound) == (True, None, fight.stance, "give")


@pytest.mark.parametrize(("dark", "taught"), [(True, []), (False, ["doubt"])])
def test_doubt_is_taught_only_when_there_is_an_answer_on_show(dark, taught):
    game = facing("surge", quirks=["lamps-out"])
    game.state.fishing.fight.terms.dark = dark
    game.state.journal.taught.clear()
    teaching.hear.act(game.world, events.TellShown(CATALOG.moves["surge"], 0))
    assert game.state.journal.taught == taught


@pytest.mark.parametrize("quirk", COMMON, ids=lambda quirk: quirk.id)
def test_some_fish_can_have_each_quirk(quirk):
    assert any(quirk in quirks_for(CATALOG, species) for species in CATALOG.species.values())


@pytest.mark.parametrize(("quirk", "move"), SWAPS)
def test_at_a_landing_the_badge_marks_its_doubt_and_only_the_quirks_answer_is_safe(quirk, move):
    def pips_lost(key):
        game = facing(move, quirks=[quirk])
        game.do(press(getattr(views.fight(game), key)))
        if not game.state.fishing.fight.step:
            tick_until(game, events.TellShown)
        return views.fight(game).most_grip - views.fight(game).grip

    assert views.fight(facing(move, quirks=[quirk])).doubt.id == quirk
    assert (pips_lost("advised"), pips_lost("sound")) == (1, 0)
