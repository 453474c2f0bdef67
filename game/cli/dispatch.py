"""Find the subcommand that the command line names, and run it."""

import argparse
import difflib
import gc
import importlib
import os
import sys
import tomllib
from pathlib import Path
from typing import NoReturn

from game.cli import console
from game.cli.arguments import (
    Parser,
    add_shared_options,
    add_sound_option,
    take_shared_options,
    translate_argparse,
    usual_language,
)
from game.cli.statuses import BAD_INPUT
from game.phrase import N_, PhrasedError
from game.text.language import say, set_language

PROGRAM = "slackwater"
SUBCOMMANDS = {
    "play": N_("Go straight to the water, as the angler that you name."),
    "new": N_("Design an angler without the screens."),
    "run": N_("Play a script with no screen."),
    "watch": N_("Play a script on screen, with pause and speed keys."),
    "pond": N_("Watch an angler's pond, or a friend's."),
    "roll": N_("Roll dice, or chart their exact odds."),
    "saves": N_("List, show, import, export and compare saves."),
    "challenge": N_("Take a voyage that is the same for everyone, or verify a result."),
    "expedition": N_("Go over all five waters with a lent angler, and a toll at each lock."),
    "balance": N_("Check the content, and print what each water is worth."),
    "progression": N_("Find out when bots reach each goal."),
}


def run_command(argv: list[str] | None) -> int:
    """Turn whatever stops a subcommand into a sentence and an exit status."""
    has_output = sys.stdout is not None
    console.prepare_streams()
    try:
        status = _exit_status(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
        if not has_output:
            raise PhrasedError("Standard output is closed, so nothing was printed.")
    except BrokenPipeError:
        console.drop_output()
        return 0
    except PhrasedError as error:
        console.complain(say(error.phrase))
    except OSError as error:
        cause = error.strerror or str(error)
        console.complain(f"{error.filename}: {cause}" if error.filename else cause)
        console.flush_or_drop()
    except Exception as error:
        if os.environ.get("SLACKWATER_DEBUG"):
            raise
        console.complain(
            say("The game has a fault: {error}. Set SLACKWATER_DEBUG=1 to see where.", error=repr(error))
        )
    else:
        return status
    return BAD_INPUT


def _exit_status(words: list[str]) -> int:
    try:
        return _dispatch(words)
    except SystemExit as leaving:
        # argparse leaves this way after --help or a bad argument.
        if isinstance(leaving.code, int):
            return leaving.code
        raise


def _dispatch(words: list[str]) -> int:
    translate_argparse()
    set_language(usual := usual_language())
    shared, rest = take_shared_options(words)
    args = _front_parser().parse_args(shared, argparse.Namespace(lang=usual, sound=None))
    set_language(args.lang)
    if rest[:1] == ["help"]:
        rest = [*rest[1:], "--help"]
    if not rest:
        return int(importlib.import_module("game.cli.play").title(args))
    name = rest[0].lower()
    if name not in SUBCOMMANDS:
        _answer_without_subcommand(rest[0])
    module = importlib.import_module(f"game.cli.{name}")
    parser = Parser(prog=f"{PROGRAM} {name}", description=say(SUBCOMMANDS[name]))
    module.add_arguments(parser)
    add_shared_options(parser)
    args = parser.parse_args(getattr(module, "prepare", list)(rest[1:]), args)
    set_language(args.lang)
    gc.freeze()
    gc.enable()
    return int(module.main(args))


def _answer_without_subcommand(word: str) -> NoReturn:
    parser = _front_parser()
    if word.startswith("-") and "version" in parser.parse_args([word]):
        print(_version())
        parser.exit()
    if close := difflib.get_close_matches(word.lower(), SUBCOMMANDS, 1):
        message = say("There is no command “{word}”. Did you mean “{close}”?", word=word, close=close[0])
    else:
        message = say("There is no “{id}”. Choose from: {ids}.", id=word, ids=", ".join(SUBCOMMANDS))
    parser.error(message)


def _front_parser() -> Parser:
    listing = [f"  {name:<13}{say(text)}" for name, text in SUBCOMMANDS.items()]
    parser = Parser(
        prog=PROGRAM,
        usage="%(prog)s [--lang en|ru] [--saves DIR] [--sound] [COMMAND ...]",
        description="\n".join(
            [say("A fishing adventure. With no command, it opens the title screen."), "", *listing]
        ),
        epilog=say("For more about a command: slackwater COMMAND --help"),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "--version", action="store_true", default=argparse.SUPPRESS, help=say("show the version and exit")
    )
    add_shared_options(parser)
    add_sound_option(parser)
    return parser


def _version() -> str:
    from importlib.metadata import PackageNotFoundError, version

    try:
        return f"{PROGRAM} {version(PROGRAM)}"
    except PackageNotFoundError:  # a checkout that was never installed
        project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
        return f"{PROGRAM} {project['project']['version']}"
