"""What a newcomer is told, and what they are spared."""

from game.engine import commands, events
from game.plain.situation import Situation
from game.text.language import say
from game.text.narration import Narrator
from tests.support import CATALOG, facing, new_game, only


def test_the_safe_answer_is_named_wherever_the_push_is():
    *_, turn = Situation(facing("surge")).after([])
    assert "Push: reel" in turn
    assert turn.endswith("The safe answer: give")


def test_a_technique_is_explained_after_the_first_casts_and_then_named_every_tenth_cast():
    game, narrator = new_game(), Narrator()
    cast = only(events.LineCast, game.do(commands.Cast()))
    at_work = events.Triggered(CATALOG.techniques["pump-and-wind"])
    told = [[say(one.phrase) for one in narrator.tell([*cast, at_work])] for _ in range(21)]
    assert told == [
        *[[]] * 10,
        [f"Pump and wind: {say(at_work.source.words)}"],
        *[[]] * 9,
        ["At work: Pump and wind."],
    ]
