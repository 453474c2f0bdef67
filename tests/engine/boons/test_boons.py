from itertools import combinations

from msgspec.structs import replace

from game.engine import commands, events, views
from game.engine.catalog import Boon
from game.engine.catalog.influence import Trigger
from game.engine.game import Game
from tests.engine.fishing.support import afloat, landed
from tests.support import CATALOG, lie_at, new_game, only, row_to, settle


def test_each_family_has_plain_boons_for_a_newcomer_and_each_pair_a_duo():
    boons = CATALOG.boons.values()
    assert {frozenset(one.families) for one in boons if one.partner} == set(
        map(frozenset, combinations(CATALOG.families, 2))
    )
    for family in CATALOG.families:
        assert sum(one.plain and not one.feat for one in boons if one.family == family) >= 3


def test_every_chain_of_triggers_ends():
    """Boons made up to set each other off: each gives a boon whenever one is taken."""
    giving = (Trigger(on="boon", effects={"boon": "any"}),)
    boons = {name: Boon(id=name, name="B", text="B", family="moth", triggers=giving) for name in "abcdefgh"}
    game = afloat()
    game.state.voyage.boons = ["a"]
    game = Game(replace(CATALOG, boons=boons), game.state)
    game.world.emit(events.BoonTaken(boons["a"]))
    assert len(only(events.Triggered, settle(game))) == CATALOG.rules.boons.places


def test_a_fitting_works_only_while_it_is_fitted():
    def hull(fitted):
        game = new_game(coins=10**4)
        game.do(commands.Buy("oak-strakes"))
        if not fitted:
            game.do(commands.Fit("oak-strakes", on=False))
        lie_at(game)
        return views.chart(game).hull[1]

    assert hull(fitted=False) == CATALOG.rules.voyage.hull < hull(fitted=True)


def test_every_boon_at_once_still_makes_a_voyage():
    game = afloat(*CATALOG.boons.values())
    row_to(game, "ground")
    assert landed(game, "safe", moves="run")
    assert only(events.VoyageEnded, game.do(commands.TurnHome()))
