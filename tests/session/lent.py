"""Lent runs played by bots, for the tests of results and of losses."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from game import bots
from game.engine import commands
from game.saves import SaveFolder
from game.script.challenge.codes import code_of
from game.script.challenge.contest import Contest
from game.session.contests import ContestSession
from tests.support import CATALOG, MINUTE

# The River's voyage is the shortest.
CHALLENGE = next(
    contest
    for number in range(99)
    if (contest := Contest(code_of(number))).start(CATALOG, "Ada").angler.water == "river"
)
EXPEDITION = Contest(code_of(0), expedition=True)


def open_run(path, contest=CHALLENGE, name="Ada", patient=False, catalog=CATALOG):
    return ContestSession(SaveFolder(path, catalog), contest, name, patient)


def play_until(session, done, bot="expert"):
    for step in bots.play(session.game, bot, 60 * MINUTE, "voyage"):
        session.tick(step) if isinstance(step, int) else session.do(step)
        if done(session.game.state):
            return
    raise AssertionError("it never came to that")


def give_up(path, contest=CHALLENGE, name="Ada"):
    session = open_run(path, contest, name)
    session.do(commands.Ashore())
    session.close()
    return session


@cache
def played_result(patient=False, bot="steady"):
    """Give the text of a whole challenge's result, and its score."""
    with TemporaryDirectory() as folder:
        session = open_run(Path(folder), name="Ada L", patient=patient)
        play_until(session, lambda state: not state.voyage, bot)
        session.close()
        (path,) = Path(folder).glob("challenges/*.txt")
        return path.read_text(encoding="utf-8"), session.result.coins
