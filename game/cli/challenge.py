"""`slackwater challenge`: take the voyage that a code stands for, compare results, or verify one."""

import argparse

from game.cli.console import complain
from game.cli.play import open_contest, print_scoreboard
from game.cli.statuses import FAILED
from game.content import load_catalog
from game.saves import SaveFolder, default_folder
from game.script import ScriptError, ScriptFailedError
from game.script.challenge.codes import clean_code
from game.script.challenge.contest import Contest
from game.script.challenge.verdict import Verdict, verify
from game.script.files import read_script
from game.session.results import Results, utc_today
from game.text.language import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_contest_arguments(parser, "", say("today's, in UTC, unless you give one"))


def main(args: argparse.Namespace) -> int:
    return run_contest(args, expedition=False)


def add_contest_arguments(parser: argparse.ArgumentParser, own_options: str, about_the_code: str) -> None:
    forms = (f"[CODE]{own_options} [--patient] [--calm] [--plain]", f"scores [CODE]{own_options}")
    parser.usage = "\n       ".join(f"%(prog)s {form}" for form in (*forms, "verify FILE", "import FILE…"))
    parser.add_argument("words", nargs="*", metavar="CODE", help=about_the_code)
    parser.add_argument("--patient", action="store_true", help=say("the fish waits; the result says so"))
    parser.add_argument("--calm", action="store_true", help=say("less motion on screen"))
    parser.add_argument("--plain", action="store_true", help=say("play by typing lines"))


def run_contest(args: argparse.Namespace, expedition: bool, tide: int = 0) -> int:
    def named_by(words: list[str]) -> Contest:
        code = clean_code("-".join(words)) if words else Contest.of_the_day(utc_today(), expedition).code
        return Contest(code, expedition, tide)

    verb, *rest = args.words or [""]
    match verb.lower():
        case "verify":
            if len(rest) != 1:
                raise ScriptError("Name one file to verify.")
            return _verify(rest[0])
        case "import":
            if not rest:
                raise ScriptError("Name the files to import.")
            return max(_import(_results(args), file) for file in rest)
        case "scores":
            print_scoreboard(_results(args).scoreboard(named_by(rest)))
            return 0
    return open_contest(args, named_by(args.words))


def _results(args: argparse.Namespace) -> Results:
    return Results(SaveFolder(default_folder(args.saves), load_catalog()))


def _import(results: Results, file: str) -> int:
    try:
        verdict = results.add_friend(file)
    except ScriptFailedError as error:
        complain(f"{file}: {say(error.phrase)}")
        return FAILED
    print(_confirmed(verdict))
    print_scoreboard(results.scoreboard(verdict.contest))
    return 0


def _verify(file: str) -> int:
    verdict = verify(load_catalog(), read_script(file))
    if verdict.objection:
        complain(say("Not confirmed. {reason}", reason=verdict.objection))
        return FAILED
    print(_confirmed(verdict))
    return 0


def _confirmed(verdict: Verdict) -> str:
    values = {"name": verdict.name, "score": verdict.score, "code": verdict.contest.code}
    if verdict.contest.expedition:
        said = say(
            "Confirmed: {name} scored {score} in expedition {code}, against tide {tide}.",
            tide=verdict.contest.tide,
            **values,
        )
        return f"{said} {say('It was played in patient mode.')}" if verdict.patient else said
    if verdict.patient:
        return say("Confirmed: {name} scored {score} in challenge {code}, in patient mode.", **values)
    return say("Confirmed: {name} scored {score} in challenge {code}.", **values)
