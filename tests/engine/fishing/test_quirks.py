"""Quirks, and the rules of named fish."""

from collections import Counter

import pytest

from game.engine import commands, events, views
from game.engine.fishing import shadows
from game.engine.fishing.move_rules import terms_for
from game.engine.fishing.quirks import draw_quirks, quirks_for, rules_of
from game.engine.harbour import teaching
from game.text.language import say
from game.text.narration import narrate
from tests.support import (
    CATALOG,
    facing,
    fight_out,
    hook,
    lie_at,
    new_game,
    only,
    outcome,
    press,
    row_to,
    safely,
    stow,
    tick_until,
)

COMMON = [quirk for quirk in CATALOG.quirks.values() if not quirk.fish]
NAMED = [species for species in CATALOG.species.values() if species.lair]
SWAPS = [(quirk.id, move) for quirk in COMMON for bend in quirk.bends if bend.wants for move in bend.moves]


def best_answer(game, move, nerve, stamina, distance, hold):
    """By what each answer is worth at once, in points of the price."""
    fight = game.state.fishing.fight
    fight.nerve, fight.hold, fight.answered = nerve, hold, {move: CATALOG.moves[move].safe}
    fight.stamina, fight.distance = fight.endurance * stamina // 100, fight.start * distance // 100
    terms = terms_for(game.world, fight, CATALOG.moves[move], doubtful=False)
    safe = terms.wants or CATALOG.moves[move].safe
    if not (dare := terms.dare):
        return safe
    gain = dare.nerve + min(dare.sets, 1000 - hold) / 10
    loss = nerve + (100 if dare.tear >= hold else dare.tear / 20)
    return dare.answer if (100 - dare.risk) * gain - dare.risk * loss > 100 * terms.caution else safe


@pytest.mark.parametrize("quirk", COMMON, ids=lambda quirk: quirk.id)
def test_each_quirk_raises_the_price_and_changes_the_best_answer(quirk):
    plain, odd = facing("lull", afloat=True), facing("lull", quirks=[quirk.id], afloat=True)
    states = [
        (move, nerve, stamina, distance, hold)
        for move in ("lull", "surge", "run", "leap", "sulk")
        for nerve in (0, 60)
        for stamina, distance in ((100, 100), (30, 30))
        for hold in (1000, 400)
    ]
    assert views.stake(odd)[0] > views.stake(plain)[0]
    assert any(best_answer(plain, *state) != best_answer(odd, *state) for state in states)
    assert any(quirk in quirks_for(CATALOG, species) for species in CATALOG.species.values())


@pytest.mark.parametrize(("quirk", "move"), SWAPS)
def test_the_badge_marks_its_doubt_and_only_the_quirks_answer_is_safe(quirk, move):
    def hold_after(key):
        game = facing(move, quirks=[quirk])
        game.do(press(getattr(views.fight(game), key)))
        if not game.state.fishing.fight.step:
            tick_until(game, events.TellShown)
        return views.fight(game).hold

    assert views.fight(facing(move, quirks=[quirk])).doubt.id == quirk
    assert hold_after("advised") < hold_after("sound") == 1000


@pytest.mark.parametrize("quirk", [one for one in COMMON if not one.bends[0].frays], ids=lambda one: one.id)
def test_a_badge_with_no_doubt_on_it_never_harms_the_hook(quirk):
    species = next(
        one for one in CATALOG.species.values() if quirk in quirks_for(CATALOG, one) and not one.lair
    )
    game = new_game(water=species.water, rod="titanium")
    game.do(commands.SetPatient(True))
    hook(game, species.id, quirks=[quirk.id])
    harmed, before = [], (None, 1000)

    def obey(fight):
        nonlocal before
        harmed.append(fight.hold < before[1] and not before[0])
        before = fight.doubt, fight.hold
        return press(fight.advised)

    fight_out(game, obey)
    assert harmed
    assert not any(harmed)


def test_a_misread_quirk_is_named_in_the_loss():
    game = facing("leap", quirks=["spitter"])
    game.state.fishing.fight.hold = 100
    (lost,) = only(events.Lost, fight_out(game, lambda fight: press(fight.advised)))
    assert say(narrate(lost).phrase) == "Lost: pike, 3 kg. Spitter: Slack frees it in a leap. Keep reeling."


def test_quirks_are_commoner_far_out_and_never_at_the_first_landings():
    def counts(row):
        game = new_game(water="lakes")
        game.state.journal.tally["landed"] = 100
        if row:
            lie_at(game, row=row)
        return Counter(len(draw_quirks(game.world, CATALOG.species["pike"])) for _ in range(300))

    assert counts(0) == counts(1) == {0: 300}
    assert counts(8)[2] > counts(3)[2] == 0 < counts(3)[1] < counts(8)[1]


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
    for seed in range(24):
        game = new_game(seed)
        game.do(commands.Embark())
        drawn.add(rule := game.state.voyage.lair_rule)
        shadows.clear(game.world)
        row_to(game, "lair")
        assert [quirk.id for quirk in views.water(game).shadows[0].quirks] == [rule]
    assert drawn == {"the-toll", "forty-hooks", "one-way-bridge"}


@pytest.mark.parametrize(("nerve", "end", "fish_left"), [(60, "landed", 3), (0, "thrown", 1)])
def test_the_tollkeeper_takes_nerve_or_else_a_fish_and_the_hook(nerve, end, fish_left):
    game = new_game(rod="fibreglass")
    lie_at(game)
    stow(game, 10, 20)
    hook(game, "tollkeeper", quirks=["the-toll"])
    game.state.fishing.fight.nerve = nerve
    assert views.fight(game).toll == 30
    happened = fight_out(game)
    assert [asked.paid for asked in only(events.TollAsked, happened)] == [bool(nerve)] * 2
    assert (outcome(happened), len(game.state.voyage.hold)) == (end, fish_left)


def test_a_hook_that_frays_is_lost_by_caution_alone():
    game = new_game(rod="fibreglass")
    hook(game, "tollkeeper", quirks=["forty-hooks"])
    (lost,) = only(events.Lost, fight_out(game, safely))
    assert lost.mistake.quirk.id == "forty-hooks"


def test_a_frayed_hook_is_blamed_on_the_quirk_that_frays_it():
    game = facing("surge", quirks=["iron-jaw", "loose-hook"])
    game.state.fishing.fight.hold = 10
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
