import pytest

from game.bots import BOTS, habits, picking
from game.engine import commands, views
from tests.engine.fishing.support import afloat
from tests.support import CATALOG

BOONS = CATALOG.boons


@pytest.mark.parametrize("bot", ["steady", "expert"])
@pytest.mark.parametrize(("held", "number"), [("soft-hands", 1), ("red-line", 2)])
def test_bots_pick_what_feeds_their_build(bot, held, number):
    game = afloat(BOONS[held].at(3))
    game.state.voyage.visit.offered, game.state.voyage.stores = ["romp", "water-wolf", "eclipse"], 0
    assert picking.answer(game, BOTS[bot], views.pick(game)) == commands.Choose(number)


def test_the_bots_tables_cover_every_stat_effect_and_trigger_point_that_a_boon_uses():
    triggers = [trigger for boon in BOONS.values() for trigger in boon.triggers]
    effects = {value if name == "gild" else name for one in triggers for name, value in one.effects.items()}
    assert {one.stat for boon in BOONS.values() for one in boon.modifiers} <= habits.STAT_WORTH.keys()
    assert effects - {"grow"} <= habits.EFFECT_WORTH.keys()
    assert {one.on for one in triggers} - {"safe", "push", "slip"} <= habits.TIMES_A_FISH.keys()


@pytest.mark.parametrize("boon", BOONS.values(), ids=BOONS)
def test_the_expert_can_weigh_every_boon_and_sees_a_loss_only_in_a_curse(boon):
    gain = picking.appraiser(afloat(BOONS["soft-hands"]), BOTS["expert"])(boon, None)
    assert gain > 0 if boon.curse else gain >= 1
