import pytest

from game.engine import commands, events, views
from game.engine.fishing.tables import table
from tests.support import (
    CATALOG,
    copy_of,
    fight_out,
    hook,
    lie_at,
    new_game,
    only,
    refused,
    settle,
    stow,
    wait,
)


def neighbour(*favours, lure="spinner"):
    game = new_game(rod="titanium")
    game.state.angler.licences, game.state.angler.lure = list(CATALOG.waters), lure
    game.state.journal.tally["landed"], game.state.journal.favours = 500, list(favours)
    settle(game)
    return game


def land(game, species):
    hook(game, species)
    return only(events.RequestCaught, fight_out(game))


def test_six_people_have_five_requests_each_and_speak_up_one_at_a_time():
    stories = [[one.id for one in CATALOG.requests.values() if one.person == name] for name in CATALOG.people]
    assert [len(story) for story in stories] == [5] * 6
    game = new_game()
    game.state.journal.tally["landed"] = 59
    assert not views.people(game)
    hook(game, "roach")
    assert only(events.PersonSpoke, fight_out(game)) == [events.PersonSpoke(CATALOG.people["odgers"])]
    (odgers,) = views.people(game)
    assert (odgers.open, odgers.waits_for.id) == (None, "lakes")


@pytest.mark.parametrize("request_", CATALOG.requests.values(), ids=lambda one: one.id)
def test_each_request_asks_for_thought_and_can_be_met(request_):
    wants, fish = request_.wants, CATALOG.species[request_.wants.species]
    assert wants.lure or wants.light or wants.ground or wants.baited
    if wants.ground:
        assert fish.id in CATALOG.grounds[wants.ground].tables[fish.water]
    else:
        nights = {None: (False, True), "day": (False,), "night": (True,)}[wants.light]
        assert any(fish.id in table(CATALOG, fish.water, night) for night in nights)
    assert fish.predator or not wants.baited


def test_a_fish_counts_only_if_it_is_caught_as_asked():
    game = neighbour("a-testimonial", "the-window")
    assert not land(game, "eel")
    game.do(commands.Tie("worm"))
    assert not land(game, "eel")
    wait(game, 5 * 60)
    assert [one.count for one in land(game, "eel")] == [1]
    assert refused(game, commands.Deliver("odgers")) == "You have not caught it yet."


def test_a_request_pays_when_it_is_brought_round_and_the_story_goes_on():
    game = neighbour("a-testimonial", "the-window")
    game.state.journal.requested["stocktaking"] = 2
    game.do(commands.Deliver("odgers"))
    assert (game.state.angler.coins, game.state.angler.earned) == (
        CATALOG.rules.harbour.request_pay["swamp"],
        0,
    )
    assert "window-dressing" in game.state.angler.techniques
    assert views.people(game)[0].open.request.id == "wholesale"
    assert "stocktaking" in views.harbour_changes(game)


def test_people_remember_a_wreck():
    game = neighbour()
    assert not views.people(game)[0].remark
    game.state.journal.tally["wrecks"] = 1
    assert "my planks" in views.people(game)[0].remark


def test_a_work_takes_salvage_first_and_coins_only_after_the_ocean():
    game, smokehouse = new_game(coins=10**6), commands.Raise("smokehouse")
    assert refused(game, smokehouse) == "Salvage wanted: driftwood, 2 more."
    game.state.bench.salvage["driftwood"] = 2
    game.do(smokehouse)
    assert (game.state.angler.coins, game.state.bench.salvage["driftwood"]) == (10**6, 0)
    assert refused(game, smokehouse) == "Nobody will build more until you have a licence for the Ocean."
    game.state.angler.licences.append("ocean")
    game.do(smokehouse)
    assert game.state.angler.coins == 10**6 - CATALOG.rules.harbour.work_prices[1]


@pytest.mark.parametrize("work", CATALOG.works)
def test_each_work_answers_one_call_on_a_voyage(work):
    game = new_game()
    game.state.journal.works = {work: 1}
    voyage = lie_at(game)
    voyage.damage, voyage.stores, game.state.body.fatigue = 3, 2, 500
    stow(game, 100, 200)
    before = copy_of(game.state)
    game.do(commands.Call(work))
    before.voyage.calls, before.clock, before.chance = [work], game.state.clock, game.state.chance
    assert game.state != before
    assert refused(game, commands.Call(work)) == "You have done that."


def test_a_call_must_be_paid_for_and_there_are_only_so_many():
    game = new_game()
    game.state.journal.works = {"lighthouse": 1, "pigeon-loft": 1}
    lie_at(game).stores = 0
    assert refused(game, commands.Call("lighthouse")) == "You do not have enough to pay for that help."
    game.do(commands.Call("pigeon-loft"))
    assert game.state.voyage.stores == 2
    assert (
        refused(game, commands.Call("lighthouse")) == "The harbour has done all that it can for one voyage."
    )
