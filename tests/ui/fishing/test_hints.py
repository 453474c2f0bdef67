"""What the rows under the water tell a player, and what they keep back."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from game import bots, start_career
from game.balance.careers import MINUTE
from game.engine import commands, events, views
from game.pages.fishing.fight import advice
from game.pages.fishing.hints import Hints
from game.plain.lines import aloud
from game.ui.fishing import cues
from game.ui.fishing.shots import shot_of
from game.ui.frames.bars import status_bar
from game.ui.frames.shell import place_bindings
from game.ui.keys import KeyMap
from game.ui.places import PLACES
from game.ui.scene.poses import pose_of
from tests import support

KEYS = KeyMap({}, place_bindings(PLACES))


def hint(hints):
    return aloud(hints.current(False, str)[0])


def test_the_shop_is_pointed_out_once_it_can_be_afforded_and_until_it_has_been_used():
    assert hint(Hints(support.new_game())) == ""
    hints = Hints(game := support.new_game(coins=400))
    assert "opens the shop" in hint(hints)
    game.do(commands.Upgrade("rod"))
    assert hint(hints) == ""


def test_a_nudge_that_is_ignored_goes_away():
    hints = Hints(game := support.new_game(coins=400))
    assert hint(hints)
    game.state.journal.tally["casts"] = 4
    assert hint(hints) == ""


def test_the_second_water_is_pointed_out_once_it_can_be_afforded_though_upgrades_are_cheaper():
    hints = Hints(game := support.new_game(coins=600))
    game.do(commands.Upgrade("rod"))
    assert "a licence for the Lakes" in hint(hints)
    game.state.angler.coins = 499
    assert hint(hints) == ""


def test_a_new_licence_is_pointed_out_until_the_angler_sails():
    hints = Hints(game := support.new_game())
    game.state.angler.licences.append("lakes")
    assert "Lakes" in hint(hints)
    game.state.angler.water = "lakes"
    assert "Lakes" not in hint(hints)


def test_a_first_voyage_is_suggested_by_day_only():
    game = support.new_game()
    game.state.clock.played = 10 * 60 * 20
    assert "voyage" in hint(Hints(game))
    game.state.clock.minute += 9 * 60
    assert "voyage" not in hint(Hints(game))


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


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_newcomer_meets_one_new_idea_in_two_minutes(seed):
    game = start_career("Ada", seed=seed)
    hints, met = Hints(game), {}
    for step in bots.play(game, "novice", 22 * MINUTE):
        happened = game.take(step)
        hints.hear(happened)
        topics = [one.topic for one in support.only(events.Taught, happened)]
        if line := views.line(game):
            topics += ["twitch"] if hints.suggests_a_twitch(line, game.world.water) else []
        elif not game.state.fishing.fight and (nudge := hints.nudge(str)) and not nudge.at_once:
            topics.append(nudge.topic)
        for topic in topics:
            met.setdefault(topic, game.state.clock.played)
    assert {"nerve", "twitch", "voyage", "bait"} <= set(met)
    # Pushes and quirks come when a fish brings them.
    waited = [pair for pair in pairwise(met.items()) if pair[1][0] not in ("nerve", "quirk", "doubt")]
    assert [pair for pair in waited if pair[1][1] - pair[0][1] < 2 * MINUTE] == []


def test_each_nudge_has_its_turn_before_the_lessons_begin():
    hints, met = Hints(game := support.new_game(coins=600)), {}
    for cast in range(200):
        game.state.journal.tally["casts"], game.state.clock.played = cast, cast * MINUTE // 6
        if nudge := hints.nudge(str):
            met.setdefault(nudge.topic, game.state.clock.played)
    assert " ".join(met) == "shop licence quests voyage"
    assert max(met.values()) + 2 * MINUTE <= game.catalog.rules.time.lessons_from


def test_a_nudge_waits_for_a_lesson_to_sink_in_unless_it_follows_a_purchase():
    hints = Hints(game := support.new_game(coins=400))
    game.state.journal.taught_at = game.state.clock.played = 1
    assert hint(hints) == ""
    game.state.angler.licences.append("lakes")
    assert "Sail from the shop" in hint(hints)
    game.state.clock.played += 2 * MINUTE
    assert "opens the shop" in hint(hints)


def test_a_name_is_not_followed_by_the_same_word_as_a_profession():
    status = views.status(support.new_game())
    bar, _ = status_bar(replace(status, name=status.profession.name), 80)
    assert bar.plain.startswith(f"{status.profession.name} lv 1")


def test_a_push_is_explained_until_its_lesson_has_been_taught():
    game = support.facing("surge")
    game.state.journal.taught.clear()
    assert "reel is a push" in aloud(advice(views.fight(game), False, False, str))
    game.state.journal.taught.append("nerve")
    assert aloud(advice(views.fight(game), False, False, str)) == ""


def test_a_long_wait_suggests_a_twitch_until_one_has_been_tried():
    game = support.new_game(water="lakes")
    game.state.journal.tally["landed"] = 50
    hints = Hints(game)
    support.lone_shadow(game, "pike")
    game.do(commands.Cast())
    support.tick_until(game, events.LureSeen)
    line, (river, lakes, *_) = views.line(game), support.CATALOG.waters.values()
    assert (hints.suggests_a_twitch(line, river), hints.suggests_a_twitch(line, lakes)) == (False, True)
    hints.hear(game.do(commands.Twitch()))
    assert not hints.suggests_a_twitch(line, lakes)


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
