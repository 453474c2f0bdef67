"""Places and ideas arrive one at a time, and lessons that cannot wait come at once."""

from itertools import pairwise

import pytest

from game import bots
from game.engine import commands, events, views
from game.engine.harbour.teaching import IDEAS
from game.pages import story
from game.plain.lines import aloud
from tests.support import CATALOG, MINUTE, catch, fresh_game, new_game, only, row_to, settle

GAP, SHORT_GAP = CATALOG.rules.time.ticks_between_ideas, CATALOG.rules.time.ticks_between_places


def taught(happened):
    return [one.topic for one in only(events.Taught, happened)]


def learner(*known):
    game = new_game()
    game.state.journal.taught, game.state.clock.played = ["nerve", *known], GAP
    game.state.journal.tally["landed"] = CATALOG.rules.harbour.voyage_taught
    return game


@pytest.mark.parametrize("seed", [1, 2])
def test_a_newcomer_meets_pushing_and_then_one_thing_at_a_time(seed):
    game, met = fresh_game(seed), {}
    for step in bots.play(game, "novice", 20 * MINUTE, "fish"):
        met |= dict.fromkeys(taught(game.take(step)), game.state.clock.played)
    assert next(iter(met)) == "nerve"
    assert {"rest", "chart", "trainers"} <= set(met)
    least = (
        dict.fromkeys(IDEAS, GAP) | dict.fromkeys(("rest", "trainers", "angler"), SHORT_GAP) | {"chart": 0}
    )
    assert all(met[then] - met[first] >= least[then] for first, then in pairwise(met) if then in IDEAS)


def test_the_story_counts_the_fish_to_the_first_voyage_which_then_waits_for_nothing():
    game = learner()
    game.state.journal.tally["landed"] -= 1
    game.state.journal.taught_at = GAP
    assert (
        aloud(story.next_step(game)) == "Land 1 more fish, and you will be ready to go after the Tollkeeper."
    )
    assert taught(catch(game)) == ["chart"]


def test_the_trainers_come_with_the_first_homecoming_however_lately_something_was_taught():
    game = learner("rest", "chart")
    game.state.angler.coins = 1000
    row_to(game, "ground")
    game.state.journal.taught_at = game.state.clock.played
    assert "trainers" in taught(game.do(commands.TurnHome()))


def test_the_reason_for_a_place_is_shown_only_while_it_holds():
    game = learner("chart", "angler")
    game.state.journal.taught_at, game.state.angler.points = GAP, 1
    assert views.fresh_idea(game) == "angler"
    game.state.angler.points = 0
    assert views.fresh_idea(game) is None


def test_a_place_waits_until_it_has_something_to_offer():
    game = learner(*(one for one in IDEAS if one != "bench"))
    assert taught(catch(game)) == []
    game.state.bench.salvage[next(iter(CATALOG.materials))] = 1
    assert taught(catch(game)) == ["bench"]


def test_a_lesson_that_must_be_acted_on_does_not_wait():
    game = learner()
    assert taught(catch(game))
    game.world.emit(events.QuirkMet(CATALOG.quirks["show-off"]))
    assert taught(settle(game)) == ["quirk"]


def test_no_place_arrives_on_a_voyage():
    game = learner()
    row_to(game, "ground")
    assert not IDEAS.keys() & set(taught(catch(game)))


@pytest.mark.parametrize(
    ("command", "place"),
    [(commands.OpenPlace("pond"), "pond"), (commands.Embark(), "chart"), (commands.Sleep(), "rest")],
)
def test_going_to_a_place_opens_it_unannounced(command, place):
    game = learner()
    game.state.journal.taught_at, game.state.clock.minute = GAP, game.state.clock.minute + 8 * 60
    assert taught(game.do(command)) == []
    assert (views.unfolded(game), views.fresh_idea(game)) == ({"nerve", place}, "nerve")


def test_a_system_is_silent_until_its_place_has_arrived():
    game, news = learner(), [events.LevelReached(2, 4), events.SkillReady(CATALOG.skills["casting"])]
    assert views.news_in(game, news) == []
    game.do(commands.OpenPlace("angler"))
    assert views.news_in(game, news) == news[:1]
    game.all_places = True
    assert views.news_in(game, news) == news


def test_the_story_always_has_a_next_step():
    game = learner("chart")
    assert aloud(story.next_step(game)) == "Find the Tollkeeper, at the end of a River voyage."
    game.state.journal.pages = ["tollkeeper"]
    assert aloud(story.next_step(game)) == "Buy a licence for the Lakes, and look there for the Abbess."
    game.state.angler.licences.append("lakes")
    assert aloud(story.next_step(game)) == "Sail from the shop to the Lakes, and seek the Abbess on a voyage."
    game.state.angler.water = "lakes"
    assert "Find the Abbess" in aloud(story.next_step(game))
    game.state.journal.pages = []
    assert "Find the Abbess" in aloud(story.next_step(game))
    game.state.journal.pages = list(CATALOG.pages)
    assert aloud(story.next_step(game)) == "Win a voyage on tide 1."


def test_the_first_catches_bring_up_no_salvage():
    game = fresh_game()
    assert not any(only(events.SalvageFound, catch(game)) for _ in range(40))
