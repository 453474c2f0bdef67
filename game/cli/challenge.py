"""`slackwater challenge`: take the voyage that a code stands for, or verify a result."""

import argparse

from game.cli.console import complain
from game.cli.play import open_challenge
from game.cli.statuses import FAILED
from game.content import load_catalog
from game.script import ScriptError
from game.script.challenge.codes import clean_code
from game.script.challenge.verdict import verify
from game.script.files import read_script
from game.session.careers import todays_code
from game.text.language import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [CODE] [--patient] [--calm] [--plain]\n       %(prog)s verify FILE"
    parser.add_argument("words", nargs="*", metavar="CODE", help=say("today's, in UTC, unless you give one"))
    parser.add_argument("--patient", action="store_true", help=say("the fish waits; the result says so"))
    parser.add_argument("--calm", action="store_true", help=say("less motion on screen"))
    parser.add_argument("--plain", action="store_true", help=say("play by typing lines"))


def main(args: argparse.Namespace) -> int:
    words = args.words
    if words and words[0].lower() == "verify":
        if len(words) != 2:
            raise ScriptError("Name one file to verify.")
        return _verify(words[1])
    return open_challenge(args, clean_code("-".join(words)) if words else todays_code())


def _verify(file: str) -> int:
    verdict = verify(load_catalog(), read_script(file))
    if verdict.objection:
        complain(say("Not confirmed. {reason}", reason=verdict.objection))
        return FAILED
    values = {"name": verdict.name, "score": verdict.score, "code": verdict.code}
    if verdict.patient:
        print(say("Confirmed: {name} scored {score} in challenge {code}, in patient mode.", **values))
    else:
        print(say("Confirmed: {name} scored {score} in challenge {code}.", **values))
    return 0
