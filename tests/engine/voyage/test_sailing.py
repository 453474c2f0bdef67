import pytest

from game.engine import commands, events, views
from game.engine.voyage.recipes import draw_chart
from game.engine.voyage.stops import STOPS
from tests.support import CATALOG, catch, lie_at, new_game, only, refused, rig, row_to, stow


@pytest.mark.parametrize("water", list(CATALOG.waters))
def test_every_stop_can_be_reached_and_leads_to_the_lair(water):
    world, kinds = new_game(water=water).world, set()
    for _ in range(60):
        stops = draw_chart(world)
        places = {(stop.row, stop.lane) for stop in stops}
        assert {(stop.row + 1, lane) for stop in stops for lane in stop.links} == places - {(0, 1)}
        assert [stop.kind for stop in stops if not stop.links] == ["lair"]
        kinds |= {stop.kind for stop in stops}
    assert kinds == STOPS.keys()


def test_the_chart_is_seen_a_few_rows_ahead():
    def seen(watercraft):
        game = new_game(water="lakes", skills={"watercraft": watercraft})
        game.do(commands.Embark())
        return {stop.row for stop in views.chart(game).stops if stop.kind and stop.kind != "lair"}

    assert {0, 1} < seen(5) < seen(95)


@pytest.mark.parametrize("water", list(CATALOG.waters))
@pytest.mark.parametrize("kind", [kind for kind, stop in STOPS.items() if stop.scene_kinds()])
@pytest.mark.parametrize("minute", [0, 600])
def test_each_kind_of_stop_has_a_scene_on_every_water_by_day_and_night(water, kind, minute):
    game = new_game(water=water)
    game.state.clock.minute = minute
    row_to(game, kind)
    chart = views.chart(game)
    assert chart.scene.kind == kind
    assert chart.awaits_answer == (kind not in ("camp", "peddler"))
    assert (game.refusal(commands.Row()) is not None) == chart.awaits_answer


def test_a_ground_has_a_limited_stock_which_goes_in_the_hold():
    game = new_game(rod="carbon")
    row_to(game, "ground")
    stock = views.chart(game).fish_here
    for _ in range(stock):
        catch(game)
    assert refused(game, commands.Cast()) == "No casts are left here."
    assert (len(views.chart(game).hold), game.state.angler.coins) == (stock, 0)


def test_a_shrine_offers_one_boon_of_three():
    game = new_game()
    row_to(game, "shrine")
    offered = [boon for boon, _ in views.chart(game).shrine]
    assert len(set(game.state.voyage.visit.offered)) == 3
    assert not any(boon.feat not in (None, *game.state.journal.feats) for boon in offered)
    game.do(commands.Choose(2))
    assert views.chart(game).boons == (offered[1],)
    assert refused(game, commands.Choose(1))


def test_a_full_hold_asks_which_fish_to_keep():
    game = new_game()
    row_to(game, "ground")
    stow(game, *range(1, views.chart(game).hold_size + 1))
    catch(game)
    for command in (commands.Cast(), commands.Row(), commands.TurnHome()):
        assert refused(game, command) == "The hold is over full. Release a fish."
    assert only(events.Released, game.do(commands.Release()))[0].price == 1
    assert game.refusal(commands.Row()) is None


def test_fish_are_richer_further_out():
    game = new_game(water="lakes")
    richness = [lie_at(game, row=row) and views.chart(game).richness for row in (1, 5, 9)]
    assert richness[0] < richness[1] < richness[2]
    assert richness[0] == views.chart(game).wholesale < 100


def test_coming_home_sells_the_hold_and_the_salvage():
    game = new_game(skills={"mercantile": 0})
    lie_at(game, row=3).salvage = 40
    stow(game, 100, 200)
    (ended,) = only(events.VoyageEnded, rig(game, passing=True).do(commands.TurnHome()))
    assert (ended.record.ending, ended.record.coins, ended.record.lost) == ("home", 340, 0)
    assert (game.state.angler.coins, game.state.angler.earned) == (340, 300)
    assert game.state.journal.voyages == [ended.record]


def test_a_rival_is_met_on_the_water_and_can_be_beaten():
    met = set()
    for seed in range(500):
        if len(met) == 2:
            break
        game = new_game(seed)
        game.do(commands.AddRival("Bea", 3, (("roach", 1),)))
        row_to(game, "encounter")
        met.add((views.chart(game).scene.kind, views.chart(game).rival))
    assert met == {("encounter", ""), ("rival", "Bea")}


def test_the_boat_that_is_shown_before_leaving_is_the_one_that_leaves():
    game = new_game()
    game.state.boat.fittings = game.state.boat.fitted = ["oak-strakes", "wet-well"]
    (shown,) = views.departures(game)
    game.do(commands.Embark())
    afloat = views.chart(game)
    assert (shown.hull, shown.hold_size) == (afloat.hull[1], afloat.hold_size)
    assert shown.hull == CATALOG.rules.voyage.hull + game.world.stats["hull"] > CATALOG.rules.voyage.hull
    assert shown.hold_size > CATALOG.rules.voyage.hold
