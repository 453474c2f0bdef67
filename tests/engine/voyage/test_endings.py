import pytest

from game.engine import commands, events, views
from game.engine.core import effects
from game.engine.voyage import reaches
from tests.support import (
    CATALOG,
    catch,
    copy_of,
    hook,
    lapse,
    lie_at,
    new_game,
    only,
    refused,
    rig,
    row_to,
    settle,
    some_boons,
    stow,
)

FIVE_PAGES = [page for page in CATALOG.pages if page != CATALOG.last_fish.id]


def veteran(water, **design):
    game = new_game(water=water, rod="titanium", skills={"line-control": 80, "hooking": 80}, **design)
    game.state.angler.rod_level = 4
    return game


def land_the_quarry(game, embark):
    game.do(embark)
    lie_at(game, row=game.world.water.passage.rows - 1).lair_rule = None
    lapse(game, commands.Row())
    assert "nothing beyond the lair" in refused(game, commands.Row())
    return catch(game)


def hole(game):
    effects.apply(game.world, {"hull": -99})
    return only(events.VoyageEnded, settle(game))[0].record


def test_a_wreck_loses_the_hold_and_the_boons_and_nothing_else():
    game = new_game(water="lakes", coins=50, rod="carbon")
    voyage = lie_at(game, row=5)
    voyage.boons, voyage.salvage = some_boons(1), 30
    stow(game, 100, 200)
    before = copy_of(game.state)
    (ended,) = only(events.VoyageEnded, rig(game, passing=False).do(commands.TurnHome()))
    assert (ended.record.ending, ended.record.coins, game.state.voyage) == ("wrecked", 0, None)
    assert game.state.angler == before.angler
    assert [skill.value for skill in game.state.skills.values()] == [s.value for s in before.skills.values()]


def test_a_good_swimmer_saves_the_two_dearest_fish_from_a_holed_boat():
    game = new_game(skills={"mercantile": 0})
    lie_at(game)
    stow(game, 100, 400, 200)
    record = hole(rig(game, passing=True))
    assert (record.ending, record.coins, record.lost) == ("wrecked", 600, 100)


def test_a_wreck_in_mid_fight_ends_the_trance_with_the_fight():
    game = new_game()
    lie_at(game)
    hook(game, "roach")
    game.state.body.conditions["trance"] = 0
    hole(game)
    assert views.fight(game) is None
    assert "trance" not in game.state.body.conditions


@pytest.mark.parametrize(
    ("ironman", "swims", "ending"),
    [(False, False, "wrecked"), (True, True, "wrecked"), (True, False, "drowned")],
)
def test_only_an_ironman_who_fails_the_swim_drowns(ironman, swims, ending):
    game = new_game(ironman=ironman)
    lie_at(game)
    assert hole(rig(game, swims)).ending == ending


@pytest.mark.parametrize("heirloom", ["rod", "lure", "boat"])
def test_an_heir_starts_with_the_journal_and_one_heirloom(heirloom):
    game = veteran("lakes", ironman=True, coins=900)
    game.state.angler.lure, game.state.boat.fittings = "worm", ["wet-well"]
    game.state.journal.pages = ["abbess"]
    assert refused(game, commands.Inherit("Bea")) == "Ada is alive and well."
    lie_at(game)
    hole(rig(game, passing=False))
    assert game.tick(100) == []
    assert refused(game, commands.Cast()) == "Ada has drowned. Name an heir."
    game.do(commands.Inherit("Bea", heirloom))
    heir = copy_of(game.state).angler
    kept = {"rod": heir.rod == "titanium", "lure": heir.lure == "worm", "boat": game.state.boat.fittings}
    assert [name for name in kept if kept[name]] == [heirloom]
    assert (heir.name, heir.generation, heir.coins, heir.licences, heir.ironman) == (
        "Bea",
        2,
        0,
        ["river"],
        True,
    )
    assert game.state.journal.pages == ["abbess"]
    assert game.state.journal.voyages[-1].forebear == "Ada"
    assert only(events.Landed, catch(game))


@pytest.mark.parametrize("water", list(CATALOG.waters))
def test_each_named_fish_returns_its_page_once(water):
    game = veteran(water)
    (found,) = only(events.PageFound, land_the_quarry(game, commands.Embark()))
    assert (CATALOG.species[found.page.id].water, found.ending) == (water, False)
    game.do(commands.Ashore())
    again = land_the_quarry(game, commands.Embark())
    assert only(events.Landed, again)
    assert not only(events.PageFound, again)


def test_the_fifth_page_opens_the_last_voyage_and_the_ending():
    game, last = veteran("ocean"), commands.Embark(last=True)
    game.state.journal.pages = FIVE_PAGES[:4]
    assert refused(game, last) == "The logbook still lacks 1 page."
    game.state.journal.pages = list(FIVE_PAGES)
    assert refused(game, commands.Embark(tide=1)) == "Tides open once you have finished the story."
    happened = land_the_quarry(game, last)
    assert only(events.PageFound, happened)[0].ending
    assert only(events.VoyageEnded, happened)[0].record.ending == "finale"
    assert game.state.voyage is None


def test_ten_tides_open_one_by_one_and_each_adds_a_hardship():
    game = veteran("ocean")
    game.state.journal.pages = list(CATALOG.pages)
    for tide in (-1, 2):
        assert "Tide 1 is the highest" in refused(game, commands.Embark(tide=tide))
    land_the_quarry(game, commands.Embark(tide=1, last=True))
    assert "Tide 2 is the highest" in refused(game, commands.Embark(tide=3))
    game.state.journal.tally["tides"] = 10
    assert "Tide 10 is the highest" in refused(game, commands.Embark(tide=11))
    for tide in range(11):
        game.do(commands.Embark(tide=tide))
        hook(game, CATALOG.last_fish.id)
        assert len(views.chart(game).tides) == tide
        at_work = [one for one in game.world.influences.sources if one in CATALOG.tides.values()]
        assert at_work == list(CATALOG.tides.values())[:tide]
        assert all(one.rules for one in at_work)
        game.state.fishing.reel_in()
        game.do(commands.Ashore())


def test_the_ninth_tide_takes_a_die_from_the_way_home():
    def dice(tide):
        game = veteran("ocean")
        game.state.journal.pages, game.state.journal.tally["tides"] = list(CATALOG.pages), 10
        game.do(commands.Embark(tide=tide))
        row_to(game, "ground")
        return sum(views.chart(game).turning.handful.values())

    assert dice(9) == dice(8) - 1


def test_a_fish_that_is_given_counts_in_the_journal_and_the_summary():
    game = new_game(water="lakes")
    voyage, before = lie_at(game), game.world.tally("landed")
    game.state.journal.species = {}
    effects.apply(game.world, {"fish": 3})
    found = {event.species.id for event in only(events.SpeciesFound, settle(game))}
    assert found == {fish.species for fish in voyage.hold} == set(game.state.journal.species)
    assert sum(one.landed for one in views.journal(game).species) == 3
    assert game.world.tally("landed") == before + 3
    (ended,) = only(events.VoyageEnded, rig(game, passing=True).do(commands.TurnHome()))
    assert ended.record.landed == 3


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize(("passing", "ending"), [(False, "drowned"), (True, "abandoned")])
def test_in_ironman_going_ashore_counts_as_the_way_home_that_it_avoids(turned, passing, ending):
    game = new_game(water="lakes", ironman=True)
    lie_at(game, row=5)
    stow(game, 100)
    game = rig(game, passing)
    if turned:  # with a reach that even the best dice could fall short of
        game.state.voyage.homeward = reaches.way_from(game.world, 5, False)
    (ended,) = only(events.VoyageEnded, game.do(commands.Ashore()))
    assert (ended.record.ending, ended.record.coins) == (ending, 0)
