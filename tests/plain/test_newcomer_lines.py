"""What a newcomer is told, and what they are spared."""

from game.engine import commands, events, views
from game.pages.voyage.boat import way_home
from game.plain.lines import aloud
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
        ["Pump and wind: Every 5 perfect answers bring the fish a metre nearer."],
        *[[]] * 9,
        ["At work: Pump and wind."],
    ]


def test_the_way_home_is_told_in_words_until_it_has_been_rolled_for():
    game = new_game()
    game.do(commands.Embark())
    assert aloud(way_home(views.chart(game))).endswith("It gets harder as you go further.")
    game.state.journal.taught.append("homeward")
    assert "from stop 1" in aloud(way_home(views.chart(game)))
