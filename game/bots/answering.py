"""How a bot answers a scene."""

from fractions import Fraction
from functools import partial

from game.bots.worth import usual_fish, worth_of
from game.engine import views
from game.engine.commands import Command

# In % of a typical fish.
_SEQUEL_WORTH = 150
_WORTH_STOPPING_FOR = 20


def answer(chart: views.ChartView) -> Command | None:
    """Choose an answer to the scene.

    None if there is no scene, or it needs no answer and has nothing good left.
    """
    choices = [choice for choice in chart.choices if not choice.offer.refusal]
    if not choices:
        return None
    best = max(choices, key=partial(expected_worth, chart))
    return (
        best.offer.command
        if chart.awaits_answer or expected_worth(chart, best) > _WORTH_STOPPING_FOR
        else None
    )


def expected_worth(chart: views.ChartView, choice: views.ChoiceView) -> Fraction:
    """Say what a choice brings on average, less what it costs, in % of a typical fish."""
    worth = partial(worth_of, chart)
    paid = worth(choice.takes) - Fraction(100 * choice.offer.price, usual_fish(chart))
    success = worth(choice.success) + _SEQUEL_WORTH * choice.leads_on
    if not (trial := choice.trial):
        return paid + success
    failure = (1 - trial.chance) * worth(choice.failure) + trial.near_chance * worth(choice.near_miss)
    return paid + trial.chance * success + failure
