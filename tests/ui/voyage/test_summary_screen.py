from game.engine import commands
from game.engine.state.fishing import BestCatch, Step
from game.engine.state.homeward import Run
from game.pages.voyage import summary
from game.plain.lines import written
from game.session import Session
from game.ui.voyage.summary import SummaryScreen
from tests.support import CATALOG, lie_at, new_game, stow
from tests.ui.harness import playing

STEPS = [Step(by="red-line", coins=20), Step(by="push", times=150)]


def come_home(steps=STEPS):
    session = Session(game := new_game())
    lie_at(game).best = BestCatch(species="roach", grams=300, price=90, worth=40, steps=list(steps))
    stow(game, 30)
    session.do(commands.TurnHome())
    return session, game.state.journal.voyages[-1]


async def test_the_best_catch_is_counted_up_and_can_be_counted_again():
    session, record = come_home()
    async with playing(session, SummaryScreen(session, record)) as player:
        await player.pilot.pause()
        assert "40 coins" in player.text
        assert "Red line" not in player.text
        await player.tick(60)
        assert "60 coins × 1.5 nerve" in player.text
        assert "Red line +20 coins" in player.text
        await player.press("r")
        assert "Red line" not in player.text
        assert "40 coins" in player.text


async def test_a_record_without_steps_shows_its_price_and_offers_no_replay():
    session, record = come_home(steps=[])
    async with playing(session, SummaryScreen(session, record)) as player:
        await player.pilot.pause()
        assert "90 coins" in player.text
        assert "count it again" not in player.text


def test_the_line_mode_tells_each_step_of_the_best_catch():
    (told,) = written([summary.replay_in_words(CATALOG, come_home()[1].best)], False)
    assert told == "Its price: 40 coins; Red line +20 coins; Push ×1.5; 60 coins × 1.5 nerve = 90."


def test_the_way_home_names_what_each_reach_washed_out():
    record, kind = come_home()[1], next(iter(CATALOG.reaches))
    record.runs = [Run(kind=kind, need=5, face=3, planks=2, fish=2, jettisoned=70)]
    (told,) = written(summary.way_back(CATALOG, record, ()), False)
    assert "2 fish washed out, -70 coins, -2 planks" in told
