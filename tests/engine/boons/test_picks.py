from game.engine import commands, events, views
from game.engine.boons import offers
from game.engine.core import effects
from game.engine.state.voyage import Visit
from tests.support import CATALOG, catch, fresh_game, lapse, lie_at, new_game, only, refused, row_to, settle

FULL = ["on-a-roll", "soft-hands", "lodge", "red-line", "boxcars"]


def offering(*offered, held=(), row=1):
    game = new_game(water="lakes", rod="titanium")
    game.state.journal.feats, game.state.journal.tally["landed"] = list(CATALOG.feats), 100
    voyage = lie_at(game, row=row)
    voyage.boons, voyage.visit = list(held), Visit(offered=list(offered))
    settle(game)
    return game


def on_offer(game):
    return [card.boon for card in views.pick(game).cards]


def test_setting_out_offers_three_families_and_setting_out_again_does_not_redraw_them():
    game = new_game()
    game.do(commands.Embark())
    first = on_offer(game)
    assert len({boon.family for boon in first}) == 3
    game.do(commands.TurnHome())
    game.do(commands.Embark())
    assert on_offer(game) == first


def test_a_ground_gives_a_pick_only_once_it_is_fished_out():
    game = new_game(rod="titanium")
    row_to(game, "ground")
    while views.chart(game).fish_here:
        assert not views.pick(game)
        catch(game)
    assert len(on_offer(game)) == 3


def test_rowing_on_leaves_the_offer_behind():
    game = new_game()
    game.do(commands.Embark())
    lapse(game, commands.Row())
    assert not views.pick(game)
    assert refused(game, commands.Skip()) == "No boons are on offer."


def test_a_boon_taken_again_rises_until_it_is_offered_no_more():
    game = offering()
    for level in (1, 2, 3):
        assert "lodge" in offers.pool(game.world)
        game.state.voyage.visit.offered = ["lodge"]
        assert only(events.BoonTaken, game.do(commands.Choose(1)))[0].boon.level == level
    assert game.state.voyage.boons == ["lodge"]
    assert "lodge" not in offers.pool(game.world)


def test_a_sixth_boon_takes_the_place_of_one_that_the_angler_chooses():
    game = offering("ballast", "lodge", held=FULL)
    game.state.voyage.build.levels["soft-hands"] = 2
    game.do(commands.Choose(1))
    assert [boon.id for boon in on_offer(game)] == FULL
    assert not game.do(commands.Skip())
    assert [boon.id for boon in on_offer(game)] == ["ballast", "lodge"]
    game.do(commands.Choose(1))
    game.do(commands.Choose(2))
    assert game.state.voyage.boons == [FULL[0], *FULL[2:], "ballast"]
    assert not game.state.voyage.build.levels
    assert not views.pick(game)


def test_a_gift_to_a_full_boat_raises_a_boon_or_is_put_on_offer():
    game = offering(held=FULL)
    effects.apply(game.world, {"boon": "any"})
    effects.apply(game.world, {"boon": "ballast"})
    assert game.state.voyage.boons == FULL
    assert list(game.state.voyage.build.levels.values()) == [2]
    assert game.state.voyage.visit.offered == ["ballast"]


def test_skipping_gives_what_it_showed():
    game = offering("lodge")
    voyage, shown = game.state.voyage, views.pick(game).skip_gives
    voyage.damage = 2
    assert tuple(one.change for one in only(events.Affected, game.do(commands.Skip()))) == shown
    assert (voyage.damage, voyage.boons, voyage.visit.offered) == (1, [], [])


def test_each_redraw_costs_more_and_brings_other_boons():
    game = offering("lodge", "romp", "spear")
    voyage = game.state.voyage
    voyage.stores = 4
    for left in (3, 1):
        before = set(voyage.visit.offered)
        game.do(commands.RedrawBoons())
        assert (voyage.stores, len(before | set(voyage.visit.offered))) == (left, 6)
    assert refused(game, commands.RedrawBoons()) == "You have too few stores."


def test_duos_need_both_families_and_rare_boons_a_shrine():
    world = offering(held=["soft-hands", "red-line"]).world
    usual, at_a_shrine = (
        [CATALOG.boons[one] for one in offers.pool(world, shrine)] for shrine in (False, True)
    )
    assert {boon.families for boon in usual if boon.partner} == {("otter", "pike")}
    assert not any(boon.rare for boon in usual)
    assert sum(boon.rare for boon in at_a_shrine) > 1


def test_a_pick_names_the_boons_that_a_skip_would_set_off():
    assert views.pick(offering("romp", held=["lodge", "driftwood"])).skip_fires == (
        CATALOG.boons["driftwood"],
    )


def test_every_boon_can_be_offered():
    held = ["soft-hands", "red-line", "connoisseur", "lodge", "boxcars", "wide-awake"]
    game = offering(held=held)
    game.state.journal.favours = [boon.request for boon in CATALOG.boons.values() if boon.request]
    assert offers.pool(game.world, with_rare=True).keys() == CATALOG.boons.keys()


def test_no_boon_is_offered_that_could_do_nothing():
    late = offers.pool(offering(row=CATALOG.waters["lakes"].passage.rows - 1).world)
    assert "red-line" in late
    assert late.keys().isdisjoint({"dam-the-stream", "early-bird", "stockpile", "fussy-eater", "driftwood"})
    followers = {"romp", "lucky-streak", "eclipse"}
    assert offers.pool(offering(held=["lodge"]).world, True).keys().isdisjoint(followers)
    assert (
        followers <= offers.pool(offering(held=["mill-wheel", "powder-keg", "toms-lamp"]).world, True).keys()
    )


def test_no_pick_comes_before_pushing_is_taught():
    game = fresh_game()
    game.do(commands.Embark())
    assert not views.pick(game)
    row_to(game, "shrine")
    assert not views.pick(game)
    game.state.journal.taught.append("nerve")
    row_to(game, "shrine")
    assert {boon.plain for boon in on_offer(game)} == {True}


def test_a_card_for_a_held_boon_shows_both_levels():
    (card,) = views.pick(offering("lodge", held=["lodge"])).cards
    assert (card.before.level, card.boon.level) == (1, 2)
