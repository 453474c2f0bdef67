"""Sessions with a lent angler, and careers on an expedition, for the tests of screens."""

from game.engine import commands
from game.script.challenge.codes import code_of
from game.script.challenge.contest import Contest
from game.session.contests import ContestSession
from tests.engine.expedition.support import moored


def finished_challenge(folder):
    session = ContestSession(folder, Contest(code_of(1)), "Ada", False)
    session.do(commands.Ashore())
    session.outcome[1:] = []  # the file's path differs from run to run
    session.close()
    return session


def at_a_lock():
    return moored(spare=1200).state
