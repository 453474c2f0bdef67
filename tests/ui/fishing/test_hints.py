"""What the rows under the water tell a player, and what they keep back."""

import pytest
from msgspec.structs import replace

from game.engine import commands, events, views
from game.engine.harbour.teaching import IDEAS
from game.pages.fishing import hints
from game.pages.fishing.fight import advice
from game.plain.lines import aloud
from game.ui.fishing import cues
from game.ui.fishing.controls import key_namer
from game.ui.fishing.shots import shot_of
from game.ui.frames.bars import status_bar
from game.ui.frames.shell import place_bindings
from game.ui.keys import KeyMap
from game.ui.places import PLACES
from game.ui.scene.poses import pose_of
from tests import support

KEYS = KeyMap({}, place_bindings(PLACES))


def test_the_shop_is_pointed_out_once_it_can_be_afforded_and_until_it_has_been_used():
    game = support.fresh_game()
    game.state.journal.tally["landed"] = 5
    assert aloud(hints.first_steps(game, str)) == ""
    game.state.angler.coins = 400
    assert "opens the shop" in aloud(hints.first_steps(game, str))
    game.do(commands.Upgrade("rod"))
    assert aloud(hints.first_steps(game, str)) == ""


def test_each_arrival_has_a_line_with_a_key_that_fits_the_screen():
    assert hints.ARRIVALS.keys() == IDEAS.keys()
    assert max(len(aloud(hints.arrival(topic, key_namer(KEYS)))) for topic in IDEAS) <= 78


@pytest.mark.parametrize("move", ["surge", "feint"])
def test_a_doubtful_tell_shows_its_words_and_not_its_answer(move):
    game = support.new_game()
    support.hook(game, game.state.fishing.shadows[0].species, 100)
    move = game.catalog.moves[move]
    fight = replace(
        views.fight(game), move=move, safe_stance=move.safe, telling=True, doubtful=True, dare=None
    )
    cue = cues.fight_cue(fight, game.world.water, KEYS)
    assert cue.plain.split() == ["?", "◆", *move.tell.split()]
    assert move.advice not in aloud(advice(fight, True, True, str))
    shot = shot_of(game, views.status(game), replace(views.water(game), fight=fight), 0)
    pose = pose_of(shot.fight, 0)
    assert (pose.sign, bool(pose.stroke)) == ("?", move.id == "surge")


def test_a_profession_is_shown_in_its_own_colour():
    game = support.new_game()
    cook = game.catalog.professions["cook"]
    bar, _ = status_bar(replace(views.status(game), profession=cook), 80)
    assert [bar.plain[span.start : span.end] for span in bar.spans if span.style == cook.colour] == [" Cook"]


def test_a_name_is_not_followed_by_the_same_word_as_a_profession():
    status = views.status(support.new_game())
    bar, _ = status_bar(replace(status, name=status.profession.name), 80)
    assert bar.plain.startswith(f"{status.profession.name} lv 1")


def test_a_push_is_explained_in_the_fight_and_after_it_until_its_lesson_has_sunk_in():
    game = support.facing("surge")
    journal, clock = game.state.journal, game.state.clock
    journal.taught = ["nerve"]
    journal.taught_at = clock.played = 1
    assert "reel is a push" in aloud(advice(views.fight(game), False, False, str))
    assert "A slip halves it" in aloud(hints.standing(game, str))
    clock.played += support.MINUTE
    assert aloud(advice(views.fight(game), False, False, str)) == aloud(hints.standing(game, str)) == ""


def test_a_move_that_wants_a_heave_says_what_to_do_without_breath():
    fight = replace(views.fight(support.facing("surge")), move=support.CATALOG.moves["sulk"], dare=None)
    assert aloud(advice(fight, False, False, str)) == ""
    assert "wait it out" in aloud(advice(replace(fight, breath=0), False, False, str))


def test_the_twitch_that_costs_a_pip_says_so_first():
    game = support.new_game(water="lakes")
    support.lone_shadow(game, "pike")
    game.do(commands.Cast())
    support.tick_until(game, events.LureSeen)
    line = views.line(game)
    assert "pip" not in cues.line_cue(line, False, KEYS).plain
    assert "costs a pip" in cues.line_cue(replace(line, twitch_costs_a_pip=True), False, KEYS).plain
