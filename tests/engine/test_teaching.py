"""Lessons that can wait do, and those that cannot come at once."""

from game.engine import commands, events
from tests.support import CATALOG, catch, fresh_game, new_game, only, row_to, settle

GAP = CATALOG.rules.time.ticks_an_idea
RECORD = events.RecordSet(CATALOG.species["roach"], 500)
QUIRK = events.QuirkMet(CATALOG.quirks["show-off"])


def taught(game, event):
    game.world.emit(event)
    return [one.topic for one in only(events.Taught, settle(game))]


def learner():
    game = new_game()
    game.state.journal.taught, game.state.clock.played = [], CATALOG.rules.time.lessons_from
    game.state.journal.tally["landed"] = CATALOG.rules.harbour.pond_taught
    return game


def test_a_lesson_waits_two_minutes_for_the_one_before():
    game = learner()
    assert taught(game, QUIRK) == ["quirk"]
    game.state.clock.played += GAP - 1
    assert taught(game, RECORD) == []
    game.state.clock.played += 1
    assert taught(game, RECORD) == ["pond"]


def test_the_first_minutes_bring_only_urgent_lessons():
    game = learner()
    game.state.clock.played -= 1
    assert taught(game, RECORD) + taught(game, QUIRK) == ["quirk"]


def test_a_lesson_that_must_be_acted_on_does_not_wait():
    game = learner()
    assert taught(game, RECORD) + taught(game, QUIRK) == ["pond", "quirk"]


def test_live_bait_is_not_taught_on_a_first_voyage():
    def lessons(voyages):
        game = learner()
        game.state.journal.tally["voyages"] = voyages
        row_to(game, "ground")
        game.state.journal.taught = ["nerve", "quirk", "doubt"]
        game.state.journal.taught_at = 0
        game.state.fishing.shadows[0].species = "roach"
        game.do(commands.Aim(1))
        return [one.topic for one in only(events.Taught, catch(game))]

    assert (lessons(0), lessons(1)) == ([], ["bait"])


def test_the_first_catches_bring_up_no_salvage():
    game = fresh_game()
    assert not any(only(events.SalvageFound, catch(game)) for _ in range(40))
