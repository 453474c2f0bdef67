import pytest

from game.engine import commands, events, views
from game.engine.core.chart import present_stop
from game.engine.state.journal import Rival
from game.engine.voyage.scene_drawing import open_scene
from tests.support import CATALOG, copy_of, fight_out, hook, lapse, lie_at, new_game, only


def draws(game, count):
    """One encounter on each of so many voyages."""
    voyage = lie_at(game)
    met = []
    for _ in range(count):
        voyage.met, voyage.began_minute = [], voyage.began_minute + 1
        open_scene(game.world, "encounter", "rival")
        met += voyage.met
    return met


def first_meetings(water):
    return {
        scene.id
        for scene in CATALOG.scenes.values()
        if scene.kind == "encounter"
        and not (scene.after or scene.when)
        and water in (scene.waters or [water])
    }


@pytest.mark.parametrize("water", CATALOG.waters)
def test_no_encounter_comes_again_while_there_is_an_unseen_one_nor_soon_after(water):
    game, possible = new_game(water=water), first_meetings(water)
    met = draws(game, 3 * len(possible))
    assert set(met[: len(possible)]) == possible
    assert all(scene not in met[at + 1 : at + len(possible) // 2] for at, scene in enumerate(met))
    assert copy_of(game.state).journal.seen == list(dict.fromkeys(reversed(met)))[::-1]


def test_a_rival_is_met_by_name_and_no_more_often_than_anyone_else():
    game = new_game()
    game.state.journal.rivals = [Rival(name="Old Bram")]
    met = draws(game, len(first_meetings("river")) + 2)
    assert sorted(met) == sorted({*first_meetings("river"), "your-spot", "a-small-wager"})
    assert game.state.voyage.visit.rival == "Old Bram"


def test_a_career_with_no_list_of_what_it_saw_goes_by_its_voyages():
    game, (last, *others) = new_game(), sorted(first_meetings("river"))
    lie_at(game, row=0).met = others
    game.do(commands.TurnHome())
    assert not game.state.journal.seen
    assert draws(game, 1) == [last]


@pytest.mark.parametrize("kind", ["encounter", "hazard", "wreck"])
def test_a_fork_names_the_skills_of_the_scene_that_waits(kind):
    for seed in range(12):
        game = new_game(seed, water="lakes")
        for stop in lie_at(game).stops:
            stop.kind = kind if stop.row == 2 else stop.kind
        game.state.clock.minute += 20 * seed  # some of these legs end after dark
        way = views.chart(game).ways[-1]
        lapse(game, way.offer.command)
        assert [one.id for one in way.calls_for] == views.chart(game).scene.skills


def test_a_fish_that_a_scene_finds_pays_more_in_that_scenes_name():
    game = new_game(rod="carbon")
    present_stop(lie_at(game)).kind = "hazard"
    open_scene(game.world, "hazard")
    scene = views.chart(game).scene
    game.state.voyage.visit.scene = None
    hook(game, "roach")
    (landed,) = only(events.Landed, fight_out(game))
    assert [term.percent for term in landed.terms if term.source is scene] == [
        CATALOG.rules.voyage.found_price
    ]
