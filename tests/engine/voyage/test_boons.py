import pytest

from game.engine import commands, events, views
from game.engine.state.voyage import Visit
from game.engine.voyage import sailing
from tests.support import CATALOG, fight_out, hook, lie_at, new_game, only, rig, row_to, safely, settle, stow

TRIGGERS = [(boon.id, trigger.on) for boon in CATALOG.boons.values() for trigger in boon.triggers]


def blessed(*boons, seed=1):
    game = new_game(seed, water="lakes", rod="fibreglass")
    lie_at(game).boons = list(boons)
    settle(game)
    return game


def bring_about(game, moment):
    if moment in ("arrive", "ground", "camp"):
        return row_to(game, "camp" if moment == "camp" else "ground")
    if moment in ("passed", "failed"):
        lie_at(game, "warden-pell")
        return rig(game, moment == "passed").do(commands.Choose(1))
    happened = hook(game, "pike", 2000)
    if moment in ("surge", "run", "leap"):
        game.state.fishing.fight.move = moment
    if moment in ("heave", "critical"):
        return game.do(commands.Heave())
    return game.do(commands.Ashore()) if moment == "lost" else happened + fight_out(game, safely)


def stats_in_every_situation(*boons):
    """By day with nothing happening, and then with everything at once."""
    game = blessed(*boons)
    calm = game.world.stats
    voyage, state = lie_at(game, row=8), game.state
    voyage.damage, state.clock.minute, state.fishing.streak = 8, 600, 3
    state.clock.weather, state.body.conditions = "rain", {"trance": 0}
    stow(game, *[10] * 20)
    hook(game, "pike", 6000)
    return calm, game.world.stats


def test_every_boon_bends_a_rule():
    plain = stats_in_every_situation()
    for boon in CATALOG.boons.values():
        assert boon.modifiers or boon.triggers
        bent = stats_in_every_situation(boon.id)
        for stat in {modifier.stat for modifier in boon.modifiers}:
            assert [stats[stat] for stats in bent] != [stats[stat] for stats in plain], (boon.id, stat)


@pytest.mark.parametrize(("boon", "moment"), TRIGGERS)
def test_every_trigger_fires(boon, moment):
    fired = events.Triggered(CATALOG.boons[boon])
    assert any(fired in bring_about(blessed(boon, seed=seed), moment) for seed in range(30))


def test_a_triggers_effect_reaches_the_fight():
    game = blessed("first-bite", "running-start")
    hook(game, "pike", 2000, distance=12)
    assert views.fight(game).stamina < 1000
    assert views.fight(game).distance < 12_000


def test_boons_of_a_family_combine():
    def reel(*boons):
        return blessed(*boons).world.stats["reel"] - blessed().world.stats["reel"]

    assert reel("romp", "give-and-take") // 2 == reel("romp") > 0  # each is rounded down
    assert reel("romp", "stand-still") == reel("romp")


def test_a_curse_can_forbid_sleep_and_ends_with_the_voyage():
    game = blessed("wide-awake")
    row_to(game, "camp")
    assert str(game.refusal(commands.Sleep())) == "Something will not let you sleep."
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


def test_with_every_feat_shrines_offer_every_boon():
    game, offered = blessed(), set()
    game.state.journal.feats = list(CATALOG.feats)
    for stop in game.state.voyage.stops:
        stop.kind = "shrine"
    for _ in range(200):
        game.state.voyage.visit = Visit()
        sailing.arrive(game.world, 0)
        offered |= set(game.state.voyage.visit.offered)
    assert offered == set(CATALOG.boons)


def test_the_whole_pantheon_at_once_still_makes_a_voyage():
    game = blessed(*CATALOG.boons)
    row_to(game, "ground")
    hook(game, "pike", 2000)
    assert only(events.Landed, fight_out(game))
    assert only(events.VoyageEnded, game.do(commands.TurnHome()))
