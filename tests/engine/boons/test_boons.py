import re
from collections import Counter
from itertools import combinations
from math import prod
from random import Random

import pytest
from game.engine.boons.stuffs import STUFFS
from msgspec.structs import replace

from game.bots import BOTS, play
from game.engine import commands, events, views
from game.engine.catalog import Boon
from game.engine.catalog.boons import stuffs_made, stuffs_spent, stuffs_used
from game.engine.catalog.influence import Trigger
from game.engine.core import effects
from game.engine.fishing.price import prospect
from game.engine.game import Game
from game.engine.state.fishing import Fish
from game.pages.fishing.nerve import largest_terms
from game.text.language import say
from tests.support import (
    CATALOG,
    MINUTE,
    fight_out,
    hook,
    lie_at,
    lone_shadow,
    new_game,
    only,
    row_to,
    settle,
)


def blessed(*boons, seed=1):
    game = new_game(seed, water="lakes", rod="fibreglass")
    lie_at(game).boons = list(boons)
    settle(game)
    return game


def test_there_are_boons_enough_and_a_new_career_has_some_of_every_kind():
    boons = CATALOG.boons.values()
    assert len(boons) >= 110
    assert Counter(frozenset(boon.families) for boon in boons if boon.partner) == dict.fromkeys(
        map(frozenset, combinations(CATALOG.families, 2)), 2
    )
    for family in CATALOG.families.values():
        own = [one for one in boons if one.families == (family.id,) and not (one.feat or one.rare)]
        assert sum(bool(stuffs_made(one, (family.stuff,))) for one in own) >= 3
        assert sum(bool(stuffs_used(one, (family.stuff,))) for one in own) >= 3


def test_texts_take_their_numbers_from_the_rules_and_each_level_differs():
    for boon in CATALOG.boons.values():
        assert not re.search(r"\d", boon.text + boon.curse), boon.id
        assert all(f"{{{name}}}" in boon.text + boon.curse for name in boon.figures), boon.id
        levels = [boon.at(level) for level in range(1, boon.top_level + 1)]
        assert (
            len({str(one.words) for one in levels}) == len({repr(one.rules) for one in levels}) == len(levels)
        )


def test_every_boon_with_a_trigger_or_a_term_acts_in_real_voyages():
    """It stops once all have acted, which takes about five voyages."""
    idle = {boon.id for boon in CATALOG.boons.values() if boon.triggers or boon.terms}
    spenders = {boon.id for boon in CATALOG.boons.values() if stuffs_spent(boon)}
    for seed in range(100):
        game = new_game(seed, water="lakes", rod="titanium")
        game.state.journal.tally["landed"] = 100
        game.do(commands.Embark())
        voyage = game.state.voyage
        voyage.boons = [*sorted(idle), *sorted(spenders - idle)][:30]
        for step in play(game, replace(BOTS["steady"], picks="none"), 30 * MINUTE, "voyage"):
            if isinstance(step, commands.Cast | commands.Row):
                voyage.build.stuffs, voyage.refit = (
                    dict.fromkeys(("flow", "strain", "stillness", "luck"), 12),
                    12,
                )
            game.take(step)
            if seed % 2 and not game.refusal(commands.Bait()):  # the bot hardly ever would
                game.do(commands.Bait())
            idle -= {one.boon for one in voyage.build.credits if one.fired}
            if not game.state.voyage or idle.isdisjoint(voyage.boons):
                break
        if not idle:
            return
    pytest.fail(f"these never acted: {idle}")


def landed(game, species="pike"):
    hook(game, species, 2000)
    return only(events.Landed, fight_out(game))[0]


def boon_terms(catch):
    return {term.source.id: term.percent for term in catch.terms if isinstance(term.source, Boon)}


def test_terms_multiply_spend_together_and_are_credited():
    game = blessed("the-long-wait", "early-bird", "lodge")
    voyage, boons = game.state.voyage, CATALOG.boons
    voyage.build.stuffs["stillness"], voyage.refit, voyage.build.levels = 5, 3, {"lodge": 2}
    rare = next(one.id for one in CATALOG.species.values() if one.water == "lakes" and one.rarity == 2)
    catch = landed(game, rare)
    assert boon_terms(catch) == {
        "the-long-wait": 100 + 5 * boons["the-long-wait"].figures["pay"],
        "early-bird": 100 + 5 * boons["early-bird"].figures["pay"],
        "lodge": 100 + 3 * boons["lodge"].at(2).figures["pay"],
    }
    assert voyage.build.stuffs["stillness"] == 0
    plain = catch.price / prod(share / 100 for share in boon_terms(catch).values())
    credits = only(events.VoyageEnded, game.do(commands.TurnHome()))[0].record.credits
    assert sum(one.coins for one in credits) == pytest.approx(catch.price - plain, abs=5)
    assert [one.level for one in credits] == [1, 1, 2]


def test_a_shadows_price_knows_that_it_would_be_the_last_fish():
    game, mudslide = blessed("mudslide"), CATALOG.boons["mudslide"].figures
    game.state.voyage.build.stuffs["flow"] = 5
    lone_shadow(game, "pike")
    fish = Fish(species="pike", grams=2000)
    assert prospect(game.world, fish, []) == 100 + 5 * mudslide["pay"]
    game.state.voyage.visit.stock = 1
    assert prospect(game.world, fish, []) == 100 - mudslide["less"]


def test_a_long_reckoning_is_shortened_by_all_but_its_boons():
    lodge = events.Term(CATALOG.boons["lodge"], 110)
    terms = [events.Term("far", 150), events.Term("clean", 120), lodge]
    assert largest_terms(terms, 1) == [lodge, events.Term("rest", 180)]
    assert largest_terms(terms, 3) == terms


def test_a_short_reckoning_names_a_term_that_doubles_the_price():
    far, lodge = events.Term("far", 240), events.Term(CATALOG.boons["lodge"], 110)
    assert largest_terms([far, lodge], 1) == [far, events.Term("rest", 110)]


def test_a_fish_staked_as_bait_earns_its_boons_nothing():
    game = blessed("lodge")
    game.state.voyage.refit, game.state.voyage.visit.stock, game.state.angler.rod = 5, 3, "titanium"
    game.state.journal.tally["landed"] = 100
    landed(game, "perch")
    assert views.build(game).credits[0].coins > 0
    game.do(commands.Bait())
    assert views.build(game).credits[0].coins == 0


def test_planks_mend_the_hull_before_any_are_spare_and_stop_at_their_limit():
    game = blessed("lodge")
    game.state.voyage.damage, whole = 3, CATALOG.rules.voyage.hull
    for made, hull, spare in ((2, whole - 1, 0), (3, whole + 2, 2), (99, whole + 12, 12), (-99, whole, 0)):
        effects.apply(game.world, {"planks": made})
        assert (views.chart(game).hull[0], views.build(game).stuffs[0][1]) == (hull, spare)


def test_dug_in_pays_for_each_fish_already_landed_at_the_ground():
    game, shares = blessed("dug-in"), []
    for _ in range(3):
        hook(game, "perch")
        (landed,) = only(events.Landed, fight_out(game))
        shares += [term.percent for term in landed.terms if isinstance(term.source, Boon)]
    assert shares == [118, 136]


def test_live_baits_card_names_the_limit_that_the_rules_set():
    assert f"up to {CATALOG.rules.bait.surest}%" in say(CATALOG.boons["live-bait"].words)


def test_a_slip_halves_flow():
    game = blessed("on-a-roll")
    game.state.voyage.build.stuffs["flow"] = 9
    game.world.emit(events.Slipped(CATALOG.moves["surge"], "red"))
    settle(game)
    assert game.state.voyage.build.stuffs["flow"] == 4


def test_every_chain_of_triggers_ends():
    """Boons made up to set each other off: each spends one stuff when another is spent, and pays it back."""
    for seed in range(40):
        dice, boons = Random(seed), {}
        for number in range(8):
            heard, cost = dice.choice((None, *STUFFS)), dice.choice(STUFFS)
            made = {cost: 2, dice.choice(STUFFS): 3} | ({"boon": "any"} if dice.random() < 0.3 else {})
            triggers = tuple(
                Trigger(on=on, stuff=heard, costs={cost: 1}, effects=made) for on in ("spent", "boon")
            )
            boons[f"b{number}"] = Boon(id=f"b{number}", name="B", text="B", family="moth", triggers=triggers)
        game = blessed()
        game.state.voyage.boons, game.state.voyage.refit = list(boons)[:6], 5
        game.state.voyage.build.stuffs = dict.fromkeys(("flow", "strain", "stillness", "luck"), 5)
        game = Game(replace(CATALOG, boons=boons), game.state)
        game.world.emit(events.BoonTaken(boons["b0"]))
        assert 6 <= len(only(events.Triggered, settle(game))) <= 16


def test_a_curse_can_forbid_sleep_and_ends_with_the_voyage():
    game = blessed("wide-awake")
    row_to(game, "camp")
    assert say(game.refusal(commands.Sleep())) == "Wide awake will not let you sleep."
    game.do(commands.Ashore())
    assert game.refusal(commands.Sleep()) is None


def test_a_fitting_works_only_while_it_is_fitted():
    def hull(fitted):
        game = new_game(coins=10**4)
        game.do(commands.Buy("oak-strakes"))
        if not fitted:
            game.do(commands.Fit("oak-strakes", on=False))
        lie_at(game)
        return views.chart(game).hull[1]

    assert hull(fitted=False) == CATALOG.rules.voyage.hull < hull(fitted=True)


def test_the_whole_pantheon_at_once_still_makes_a_voyage():
    game = blessed(*CATALOG.boons)
    row_to(game, "ground")
    hook(game, "pike", 2000)
    assert only(events.Landed, fight_out(game))
    assert only(events.VoyageEnded, game.do(commands.TurnHome()))
