"""Which sounds a game asks for."""

from game.bots import play
from game.engine import commands, events
from game.engine.creation import Design, new_career
from game.engine.game import Game
from game.sound import cues
from game.sound.orders import Play, Shanty
from game.sound.score import score


def new_game(catalog):
    return Game(catalog, new_career(catalog, 1, Design("Ada")))


def hooked(catalog):
    game = new_game(catalog)
    for step in play(game, "steady", 2000):
        game.take(step)
        if game.state.fishing.fight:
            return game
    raise AssertionError("Nothing was hooked.")


def beat(times=100, faces=()):
    return events.Beat("push", 1, 0, times, faces, 10, 100, 10)


def test_every_move_water_hour_and_weather_has_its_sound(catalog):
    waters = {water + hour for water in catalog.waters for hour in ("", "-day", "-night")}
    assert {f"tell-{move}" for move in catalog.moves} | set(cues._CUES.values()) <= set(score().cues)
    assert waters | {*catalog.weathers, *cues.POND.ambience, "dawn"} == set(score().ambience)
    for layer in score().ambience.values():
        assert all(score().cues[name].loop for name in layer.beds)
        assert not any(score().cues[name].loop for name in layer.calls)


def test_listening_to_a_career_changes_nothing_and_asks_only_for_cues_that_exist(catalog):
    heard, unheard, asked = new_game(catalog), new_game(catalog), []
    for step in play(heard, "steady", 4000):
        happened = heard.take(step)
        unheard.take(step)
        asked += [*cues.of_events(heard, happened), *cues.in_turn(heard, happened)]
        asked += cues.around(heard, at_the_rod=True).loops
    names = {one.cue for one in asked if isinstance(one, Play)}
    assert {"cast", "bite", "hook", "landing", "total-0"} <= names <= set(score().cues)
    assert heard.state == unheard.state


def test_a_tell_is_panned_to_its_side_unless_the_dark_hides_it(catalog):
    game, tell = hooked(catalog), events.TellShown(catalog.moves["run"], -1)
    assert cues.of_events(game, [tell]) == [Play("tell-run", side=-0.8)]
    game.state.fishing.fight.terms.dark = True
    assert cues.of_events(game, [tell]) == [Play("tell")]


def test_the_reel_quickens_near_the_boat_and_the_line_rises_as_it_tightens(catalog):
    game = hooked(catalog)
    fight = game.state.fishing.fight
    fight.stance, fight.move, fight.tension = "reel", "lull", 100
    assert cues.around(game, at_the_rod=True).loops == (Play("reel-slow"),)
    fight.distance, fight.tension = 1, 900
    assert cues.around(game, at_the_rod=True).loops == (Play("reel-fast"), Play("line", 4))
    assert not cues.around(game).loops
    game.state.fishing.waiting = True
    assert not cues.around(game, at_the_rod=True).loops


def test_each_beat_is_a_step_higher_until_the_top_octave_goes_round():
    steps = [cues.of_beat(beat(), number)[0].step for number in range(1, 18)]
    assert steps == [*range(11), 6, 7, 8, 9, 10, 6]
    assert cues.of_beat(beat(times=50), 3) == [Play("count-down")]
    assert cues.of_beat(beat(times=150, faces=(4,)), 3) == [Play("die"), Play("count-times", 2)]


def test_the_line_mode_hears_only_the_last_few_sounds_and_one_after_another(catalog):
    heard = cues.in_turn(new_game(catalog), [events.Nibbled()] * 500 + [events.Bit()])
    assert (len(heard), heard[-1].cue) == (12, "bite")
    assert len({one.delay for one in heard}) == 12


def test_a_shanty_is_the_tune_that_was_sung_with_its_call_returning_and_a_cadence(catalog):
    game = new_game(catalog)
    happened = game.do(commands.Sing())
    [sung] = (one for one in happened if isinstance(one, events.Sang))
    [played] = (one for one in cues.of_events(game, happened) if isinstance(one, Shanty))
    assert played.notes == sung.notes
    assert played.kind == catalog.words["instrument-kinds"][sung.instrument.kind]
    assert (played.notes[:6], played.notes[11], played.notes[-3:]) == (played.notes[12:18], 4, (2, 1, 0))
