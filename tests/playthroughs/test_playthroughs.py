"""Whole stretches of play. They lean on bots and loose expectations, so that they outlast retuning."""

from pathlib import Path

import pytest

from game.balance.careers import ENDING, Career, new_bot_game, play_career
from game.balance.pacing import load_pacing
from game.bots import BOTS, play
from game.cli import main
from game.engine import events
from tests.support import CATALOG, MINUTE, only

LUCK = 1.4  # how far one career may stray from the targets, which are medians


@pytest.mark.parametrize("script", sorted(Path(__file__).parent.glob("*.script")), ids=lambda path: path.stem)
def test_a_playthrough_meets_its_expectations(script, capsys):
    assert main(["--lang", "en", "run", str(script)]) == 0, capsys.readouterr().err


def test_a_career_earned_from_nothing_passes_each_late_goal_in_time_and_reaches_the_ending():
    log = play_career(Career(profile=BOTS["steady"], seed=0, until=ENDING))
    assert ENDING in log.goals
    assert len(only(events.PageFound, [event for _, event in log.novelties])) == len(CATALOG.pages)
    for target in load_pacing().targets:
        (soonest, latest), minutes = target.minutes, max(log.goals[one].minutes for one in target.goals)
        assert soonest < 20 or soonest / LUCK <= minutes <= latest * LUCK, target.goals


def test_a_good_neighbour_hears_every_story_to_its_end_and_builds_every_work():
    game = new_bot_game(0)
    journal = game.state.journal
    for step in play(game, "neighbour", 12 * 60 * MINUTE):
        game.take(step)
        if len(journal.favours) == len(CATALOG.requests) and len(journal.works) == len(CATALOG.works):
            break
    assert (set(journal.favours), set(journal.works)) == (set(CATALOG.requests), set(CATALOG.works))
