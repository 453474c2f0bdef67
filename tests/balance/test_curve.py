"""A small seeded sweep that guards the early curve. playthroughs/to-the-ending.script guards the rest."""

import pytest
from msgspec.structs import replace

from game.balance.careers import Career, CareerLog, Reached, play_career
from game.balance.curve import Spread, milestones, spread
from game.balance.pacing import Target, load_pacing
from game.balance.sittings import day_and_night, sitting_income
from game.bots import BOTS

PACING = load_pacing()
STEADY = BOTS["steady"]


def careers(last_goal, seeds):
    logs = [play_career(Career(profile=STEADY, seed=seed, until=last_goal)) for seed in seeds]
    return milestones(logs, STEADY.route[: STEADY.route.index(last_goal) + 1], PACING.targets)


def test_the_early_goals_arrive_on_time():
    assert [milestone.goals for milestone in careers("swamp", range(5)) if not milestone.on_target] == []


def test_on_the_lakes_skill_counts():
    def income(fighting):
        profile = replace(BOTS["expert"], fighting=fighting)
        return sum(map(sitting_income, day_and_night(profile, "lakes", PACING.stages["lakes"], [0])))

    bold = income("bold")
    assert income("reel") < 0.5 * bold
    assert income("table") < 0.9 * bold


def log(**minutes):
    return CareerLog({goal: Reached(at, int(100 * at)) for goal, at in minutes.items()}, [])


def test_percentiles_lie_between_the_careers():
    assert spread([log(lakes=minutes) for minutes in range(11)], ["lakes"]) == Spread(1, 5, 9)


def test_a_goal_that_too_few_reach_has_no_figure():
    assert spread([log(sea=100), log(sea=110), log()], ["sea"]) == Spread(102, 110, None)


@pytest.mark.parametrize(("later", "met"), [(3.5, True), (3.6, False)])
def test_two_goals_are_judged_by_the_later(later, met):
    (milestone,) = milestones(
        [log(worm=later, fibreglass=1)], ["fibreglass", "worm"], [Target(("fibreglass", "worm"), (2, 3.5))]
    )
    assert (milestone.spread.median, milestone.income, milestone.on_target) == (later, 100, met)
