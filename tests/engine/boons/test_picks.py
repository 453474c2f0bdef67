from game.engine import commands, events, views
from game.engine.boons import offers
from game.engine.core import effects
from game.engine.state.voyage import Visit
from tests.support import CATALOG, catch, lapse, lie_at, new_game, only, refused, row_to, settle

EIGHT = ["on-a-roll", "romp", "lodge", "red-line", "statue", "boxcars", "spear", "swarm"]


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


def test_a_ninth_boon_takes_the_place_of_one_that_the_angler_chooses():
    game = offering("ballast", "lodge", held=EIGHT)
    game.state.voyage.build.levels["romp"] = 2
    game.do(commands.Choose(1))
    assert [boon.id for boon in on_offer(game)] == EIGHT
    assert not game.do(commands.Skip())
    assert [boon.id for boon in on_offer(game)] == ["ballast", "lodge"]
    game.do(commands.Choose(1))
    game.do(commands.Choose(2))
    assert game.state.voyage.boons == [EIGHT[0], *EIGHT[2:], "ballast"]
    assert not game.state.voyage.build.levels
    assert not views.pick(game)


def test_a_gift_to_a_full_boat_raises_a_boon_or_is_put_on_offer():
    game = offering(held=EIGHT)
    effects.apply(game.world, {"boon": "any"})
    effects.apply(game.world, {"boon": "ballast"})
    assert game.state.voyage.boons == EIGHT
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
    world = offering(held=["on-a-roll", "red-line"]).world
    usual, at_a_shrine = (
        [CATALOG.boons[one] for one in offers.pool(world, shrine)] for shrine in (False, True)
    )
    assert {boon.families for boon in usual if boon.partner} == {("otter", "pike")}
    assert not any(boon.rare for boon in usual)
    assert sum(boon.rare for boon in at_a_shrine) == 10


def test_a_build_that_lacks_a_maker_is_always_offered_one():
    game = offering(held=["red-line", "breaking-strain"])
    for _ in range(30):
        game.state.voyage.visit.offered = []
        offers.open_pick(game.world)
        assert any("strain" in card.makes for card in views.pick(game).cards)


def test_every_boon_can_be_offered():
    held = ["on-a-roll", "red-line", "the-long-wait", "lodge", "powder-keg"]
    game = offering(held=held)
    game.state.journal.favours = [boon.request for boon in CATALOG.boons.values() if boon.request]
    assert offers.pool(game.world, shrine=True).keys() == CATALOG.boons.keys()


def test_no_boon_is_offered_that_could_do_nothing():
    before_the_lair = CATALOG.waters["lakes"].passage.rows - 1
    late = offers.pool(offering(held=["lodge", "statue", "boxcars"], row=before_the_lair).world)
    assert "red-line" in late
    assert late.keys().isdisjoint({"dam-the-stream", "waste-not", "live-bait", "fussy-eater", "driftwood"})
    # A maker wants something to use its stuff, and this one wants Luck to be spent.
    assert offers.pool(offering(held=["boxcars"]).world).keys().isdisjoint({"romp", "lucky-streak"})
    assert {"romp", "lucky-streak"} <= offers.pool(offering(held=["on-a-roll", "powder-keg"]).world).keys()


def test_a_card_says_how_it_fits_what_is_held():
    game = offering("romp", "on-a-roll", "first-bite", held=["on-a-roll", "give-and-take"])
    game.state.voyage.build.stuffs["flow"] = 5
    maker, user, stranger = views.pick(game).cards
    assert [boon.id for boon in maker.feeds + user.fed_by] == ["on-a-roll", "give-and-take"]
    assert (user.boon.level, user.pays_now) == (2, 5 * user.boon.figures["pay"])
    assert (stranger.unused, stranger.opens) == (("strain",), (CATALOG.families["pike"],))


def test_a_cards_figure_counts_its_curse():
    game = offering("in-spate", held=["give-and-take"])
    game.state.voyage.build.stuffs["flow"] = 3
    (card,) = views.pick(game).cards
    assert (card.boon.figures["pay"], card.boon.figures["less"], card.pays_now) == (9, 35, -17)


def test_a_pick_names_the_boons_that_a_skip_would_set_off():
    assert views.pick(offering("romp", held=["lodge", "driftwood"])).skip_fires == (
        CATALOG.boons["driftwood"],
    )
