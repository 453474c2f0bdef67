"""A small seeded sweep that guards the early curve. A playthrough guards the rest."""

import pytest
from msgspec.structs import replace

from game.balance.careers import Career, CareerLog, Reached, play_career
from game.balance.curve import Spread, milestones, spread
from game.balance.pacing import Target, load_pacing
from game.balance.sittings import day_and_night, sitting_income
from game.bots import BOTS

PACING = load_pacing()
STEADY = BOTS["steady"]


def test_each_early_target_lies_among_the_careers():
    """A median of five would rest on luck. `slackwater progression` measures the medians."""
    logs = [play_career(Career(profile=STEADY, seed=seed, until="swamp")) for seed in range(5)]
    for one in milestones(logs, STEADY.route[: STEADY.route.index("swamp") + 1], PACING.targets):
        soonest, latest = one.target.minutes
        assert one.spread.p10 <= 1.1 * latest, one
        assert one.spread.p90 >= 0.9 * soonest, one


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
