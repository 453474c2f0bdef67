import pytest

from game.engine import commands, events, views
from game.engine.fishing.tables import price_by_weight
from game.engine.harbour.wares import dish_of
from game.engine.state.fishing import Catch
from game.engine.state.harbour import Mood, Ware
from tests.support import CATALOG, fight_out, hook, lie_at, new_game, only, refused, row_to, settle, stow

PLAIN, MASTERWORK = 0, 5


def with_a(kind, species=None, grade=PLAIN, water="lakes"):
    game = new_game(water=water, rod="titanium")
    game.state.bench.kit[kind] = Ware(grade=grade, species=species)
    return game


def stocked(coins=1000, **salvage):
    game = new_game(water="lakes", rod="titanium", coins=coins)
    game.state.journal.species.clear()
    game.state.journal.rumours = ["perch", "pike", "wels"]
    game.state.bench.salvage = salvage
    game.state.bench.creel = [
        Catch(species=name, grams=900, price=price)
        for name, price in (("pike", 300), ("perch", 100), ("rudd", 80))
    ]
    return game


def test_a_fly_needs_a_known_fish_of_this_water_a_rank_and_salvage():
    game = stocked(silk=1)
    for unknown in ("tench", "roach", CATALOG.named_fish("lakes")[0].id):
        assert "your journal has" in refused(game, commands.Work("fly-tying", unknown))
    assert "fly-tier ranked" in refused(game, commands.Work("fly-tying", "wels"))
    game.do(commands.Work("fly-tying", "pike"))
    assert (game.state.bench.kit["fly"].species, game.state.bench.salvage) == ("pike", {})
    assert refused(game, commands.Work("fly-tying", "pike")) == "It needs 1 piece of salvage."


@pytest.mark.parametrize(("grade", "share"), [(PLAIN, 1), (MASTERWORK, 1.8)])
def test_a_fly_calls_its_fish_at_the_weight_shown_and_adds_no_cast(grade, share):
    game = with_a("fly", "pike", grade)
    row_to(game, "ground")
    casts, ((ware, offer),) = views.chart(game).fish_here, views.kit(game).wares
    (called,) = only(events.FishCalled, game.do(offer.command))
    aimed = next(one for one in game.state.fishing.shadows if one.number == game.state.fishing.aim)
    assert (aimed.species, aimed.grams, called.grams) == ("pike", ware.grams, ware.grams)
    assert ware.grams == pytest.approx(share * CATALOG.species["pike"].weight.mean, abs=2)
    assert (views.chart(game).fish_here, game.state.bench.kit) == (casts, {})


def test_a_fly_tied_on_between_grounds_waits_for_the_next():
    game = with_a("fly", "pike")
    lie_at(game)
    assert only(events.FlyTiedOn, game.do(commands.Use("fly")))
    assert not only(events.FishCalled, row_to(game, "shrine"))
    assert only(events.FishCalled, row_to(game, "ground"))
    assert not only(events.FishCalled, row_to(game, "ground"))


def test_the_kit_is_spent_only_where_it_can_work():
    game = with_a("fly", "roach")
    assert refused(game, commands.Use("fly")) == "You are not on a voyage."
    game.state.bench.kit["trophy"] = Ware(grade=PLAIN, species="pike")
    row_to(game, "ground")
    assert refused(game, commands.Use("fly")) == "That fly is for the River."
    assert "none in your kit" in refused(game, commands.Use("dish"))
    assert "Only a shrine or a peddler" in refused(game, commands.Use("trophy"))


def test_every_dish_can_be_cooked_and_every_water_has_a_choice():
    menus = {
        water: {
            dish_of(CATALOG, one).id
            for one in CATALOG.species.values()
            if one.water == water and not one.lair
        }
        for water in CATALOG.waters
    }
    assert set().union(*menus.values()) == set(CATALOG.dishes)
    assert min(map(len, menus.values())) >= 5


@pytest.mark.parametrize(("grade", "stops"), [(PLAIN, 2), (MASTERWORK, 7)])
def test_a_dish_eases_fatigue_and_works_for_the_stops_of_its_grade(grade, stops):
    game = with_a("dish", "pike", grade)
    lie_at(game)
    game.state.body.fatigue, dish = 200, CATALOG.dishes["devilled-fish"]
    game.do(commands.Use("dish"))
    assert game.state.body.fatigue == 50
    for _ in range(stops):
        row_to(game, "shrine")
        assert dish in game.world.influences.sources
    assert only(events.DishWoreOff, row_to(game, "shrine"))
    assert dish not in game.world.influences.sources


def test_a_dish_has_its_own_step_in_the_price():
    game, broth = with_a("dish", "tench"), CATALOG.dishes["clear-broth"]
    lie_at(game)
    game.do(commands.Use("dish"))
    hook(game, "perch")
    (landed,) = only(events.Landed, fight_out(game))
    assert [(beat.source, beat.times) for beat in landed.beats] == [(broth, broth.figures["times"])]


@pytest.mark.parametrize(("grade", "gifts"), [(PLAIN, 0), (MASTERWORK, 1)])
def test_a_trophy_buys_a_second_pick_at_a_shrine(grade, gifts):
    game = with_a("trophy", "pike", grade)
    row_to(game, "shrine")
    assert refused(game, commands.Use("trophy")) == "This needs an answer first."
    game.do(commands.Skip())
    assert len(only(events.BoonTaken, game.do(commands.Use("trophy")))) == gifts
    assert views.pick(game)


def test_a_peddler_pays_for_a_trophy_what_was_shown():
    game = with_a("trophy", "pike", grade=3)
    row_to(game, "peddler")
    ((ware, offer),) = views.kit(game).wares
    game.do(offer.command)
    worth = CATALOG.species["pike"].price * CATALOG.rules.kit.trophy_price * ware.grade.power / 100**2
    assert game.state.voyage.salvage == ware.coins == pytest.approx(worth, abs=1)


def test_a_shanty_pays_for_a_reroll_and_is_kept_if_none_is_needed():
    for rerolls in (False, True):
        game = new_game()
        game.do(commands.Sing())
        voyage = lie_at(game, row=5)
        stow(game, 10)
        voyage.stores = 0
        game.do(commands.BeginHome())
        if rerolls:
            assert only(events.ShantySung, game.do(commands.Reroll()))
        assert ("shanty" in game.state.bench.kit) != rerolls


def test_a_shanty_can_be_sung_for_the_spirits_instead():
    game = with_a("shanty")
    lie_at(game)
    game.do(commands.Use("shanty"))
    assert (game.state.body.spirits, game.world.stats["rerolls"]) == (30, 0)


def test_a_voyages_catch_can_be_bought_back_at_its_plain_price():
    game = new_game(water="lakes", rod="titanium")
    lie_at(game, row=6).boons = ["soft-hands"]
    hook(game, "perch")
    (landed,) = only(events.Landed, fight_out(game))
    (catch,) = game.state.bench.creel
    assert catch.price == price_by_weight(CATALOG.species["perch"], catch.grams) < landed.price


def test_packing_fills_the_kit_for_the_price_and_the_time_shown():
    game = stocked(silk=1, amber=1)
    packing, began = views.pack(game), game.state.clock.minute
    tips = only(events.Sang, game.do(packing.offer.command))[0].tips
    made = {kind: ware.species for kind, ware in game.state.bench.kit.items()}
    assert made == {"fly": "pike", "dish": "rudd", "trophy": "perch", "shanty": None}
    assert game.state.boat.refit
    assert (packing.offer.price, game.state.angler.coins) == (180, 820 + tips)
    assert game.state.clock.minute - began == packing.minutes
    assert "nothing more" in refused(game, commands.Pack())


def test_packing_makes_what_can_be_afforded_and_spares_what_a_mood_demands():
    game = stocked(coins=100, pearl=1)
    game.state.bench.mood = Mood(craft="cooking", demands={"pearl": 1}, hours=50)
    settle(game)
    game.do(commands.Pack())
    assert (set(game.state.bench.kit), game.state.bench.salvage) == ({"dish", "shanty"}, {"pearl": 1})
