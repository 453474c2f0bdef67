"""`slackwater challenge`: take the voyage that a code stands for, compare results, or verify one."""

import argparse
import sys
from contextlib import suppress

from game.cli.arguments import add_sound_option
from game.cli.console import complain, notify
from game.cli.play import folder_for_play, patient_by_choice, play_session
from game.cli.progress import progress_bar
from game.cli.statuses import BAD_INPUT, FAILED
from game.content import load_catalog
from game.pages import contest as pages
from game.phrase import Phrase, PhrasedError
from game.plain.lines import written
from game.saves import SaveFolder, default_folder
from game.script import ScriptError, ScriptFailedError
from game.script.challenge.contest import Contest
from game.script.challenge.result import read_claim
from game.script.challenge.verdict import Verified, verify
from game.script.files import read_script
from game.session import streaks
from game.session.contests import ContestSession
from game.session.results import Results
from game.text.language import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_contest_arguments(parser, "", say("today's, in UTC, unless you give one"))


def main(args: argparse.Namespace) -> int:
    return run_contest(args, expedition=False)


def add_contest_arguments(parser: argparse.ArgumentParser, own_options: str, about_the_code: str) -> None:
    code = f"[CODE]{own_options}"
    forms = (
        f"{code} [--patient] [--calm] [--plain]",
        f"scores {code}",
        f"card {code}",
        "verify FILE",
    )
    parser.usage = "\n       ".join(f"%(prog)s {form}" for form in (*forms, "import FILE… [--as NAME]"))
    parser.add_argument("words", nargs="*", metavar="CODE", help=about_the_code)
    parser.add_argument("--patient", action="store_true", help=say("the fish waits; the result says so"))
    parser.add_argument("--calm", action="store_true", help=say("less motion on screen"))
    parser.add_argument("--plain", action="store_true", help=say("play by typing lines"))
    parser.add_argument("--as", dest="name", metavar="NAME", help=say("whose the imported results are"))
    add_sound_option(parser)


def run_contest(args: argparse.Namespace, expedition: bool, tide: int = 0) -> int:
    def named_by(words: list[str]) -> Contest:
        text = " ".join(words) or streaks.current(expedition).code
        return Contest.found_in(text, expedition, tide)

    verb, *rest = args.words or [""]
    if args.name is not None and verb.lower() != "import":
        raise ScriptError("--as goes with “import”.")
    match verb.lower():
        case "verify":
            if len(rest) != 1:
                raise ScriptError("Name one file to verify.")
            return _verify(rest[0])
        case "import":
            if not rest:
                raise ScriptError("Name the files to import.")
            return _import(_results(args), rest, args.name)
        case "scores":
            _print_table(_results(args), named_by(rest))
        case "card":
            _print_card(_results(args), named_by(rest))
        case _:
            return _play(args, named_by(args.words))
    return 0


def _results(args: argparse.Namespace) -> Results:
    return Results(SaveFolder(default_folder(args.saves), load_catalog()))


def _play(args: argparse.Namespace, contest: Contest) -> int:
    folder = folder_for_play(args)
    results = Results(folder)
    name = _name(results)
    with progress_bar() as progress:
        session = ContestSession(folder, contest, name, args.patient or patient_by_choice(), progress)
    for other in [] if args.words else results.other_unfinished(contest):
        session.notify(
            Phrase("You have an unfinished run. To go on with it: {command}", command=other.command)
        )
    if session.result:  # it had ended already, and only its result was still to be written
        session.close()
        notify([session.warning, *session.take_notices()])
        status = BAD_INPUT if session.warning else 0
    else:
        if args.plain:
            _print_table(session.results, contest)
        status = play_session(folder, session, args)
    for phrase in session.outcome:
        print(say(phrase))
    if session.result:
        _print_card(session.results, contest, session.result)
    print(session.unwritten, end="")
    return status


def _name(results: Results) -> str:
    """Find the player's name, and ask for it if there is none and someone is there to answer."""
    name = results.name()
    if not name and sys.stdin.isatty():
        with suppress(EOFError, UnicodeError):
            name = results.keep_name(input(f"{say('What name goes on your results?')} "))
    return name or say("Angler")


def _print_table(results: Results, contest: Contest) -> None:
    board = results.scoreboard(contest)
    print(pages.title(board), *written(pages.table(load_catalog(), board)), sep="\n")


def _print_card(results: Results, contest: Contest, result: pages.Result | None = None) -> None:
    if not (result := result or results.best(contest)):
        raise ScriptError("You have no result for it yet. To play it: {command}", command=contest.command)
    print(*pages.card(load_catalog(), results.scoreboard(contest), result), sep="\n")


def _import(results: Results, files: list[str], name: str | None) -> int:
    status, contests = 0, []
    for file in files:
        try:
            verified = results.add_friend(file, name)
        except PhrasedError as error:
            complain(f"{file}: {say(error.phrase)}")
            status = max(status, FAILED if isinstance(error, ScriptFailedError) else BAD_INPUT)
        else:
            print(_confirmed(verified))
            contests.append(verified.contest)
    for contest in dict.fromkeys(contests):
        _print_table(results, contest)
    return status


def _verify(file: str) -> int:
    try:
        print(_confirmed(verify(load_catalog(), read_claim(read_script(file)))))
    except ScriptFailedError as error:
        notify([error.phrase])
        return FAILED
    return 0


def _confirmed(verified: Verified) -> str:
    contest, result = verified.contest, verified.result
    values = {"name": result.name, "score": result.coins, "code": contest.code}
    if contest.expedition:
        said = say(
            "Confirmed: {name} scored {score} in expedition {code}, against tide {tide}.",
            tide=contest.tide,
            **values,
        )
        return f"{said} {say('It was played in patient mode.')}" if result.patient else said
    if result.patient:
        return say("Confirmed: {name} scored {score} in challenge {code}, in patient mode.", **values)
    return say("Confirmed: {name} scored {score} in challenge {code}.", **values)
