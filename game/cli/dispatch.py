"""From the words on the command line to the subcommand that they name."""

import argparse
import difflib
import importlib
from typing import NoReturn

from game.cli.arguments import (
    Parser,
    add_shared_options,
    take_shared_options,
    translate_argparse,
    usual_language,
)
from game.phrase import N_
from game.text.language import say, set_language

PROGRAM = "slackwater"
SUBCOMMANDS = {
    "play": N_("Go straight to the water, as the angler that you name."),
    "new": N_("Design an angler without the screens."),
    "run": N_("Play a script with no screen."),
    "watch": N_("Play a script on screen, with pause and speed keys."),
    "roll": N_("Roll dice, or chart their exact odds."),
    "saves": N_("List, show, import, export and compare saves."),
    "challenge": N_("Take a voyage that is the same for everyone, or verify a result."),
    "balance": N_("Check the content, and print what each water is worth."),
    "progression": N_("Find out when bots reach each goal."),
}


def dispatch(words: list[str]) -> int:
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
    args = _front_parser().parse_args(shared, argparse.Namespace(lang=usual))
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
        usage="%(prog)s [--lang en|ru] [--saves DIR] [COMMAND ...]",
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
    return parser


def _version() -> str:
    from importlib.metadata import version

    return f"{PROGRAM} {version(PROGRAM)}"
