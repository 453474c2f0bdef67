"""argparse in the player's language, and the options and types that subcommands share."""

import argparse
import locale
import os
import re
from collections.abc import Callable
from typing import NoReturn

from game.phrase import N_, printable
from game.settings import load_settings, settings_path
from game.text.language import LANGUAGES, say

_SHARED = ("--lang", "--saves")
_SOUND = ("--sound", "--no-sound")
_ARGPARSE_WORDS = (
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("the following arguments are required: %s"),
    N_("unrecognized arguments: %s"),
    N_("expected one argument"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("invalid %(type)s value: %(value)r"),
    N_("not allowed with argument %s"),
)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def translate_argparse() -> None:
    """Translate argparse's own words. It looks in the system's catalogues, where Python ships none."""
    vars(argparse)["_"] = lambda words: say(words) if words in _ARGPARSE_WORDS else words


def add_shared_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang", type=str.lower, choices=LANGUAGES, help=say("the language, if not the usual one")
    )
    parser.add_argument("--saves", metavar="DIR", help=say("the folder of saves, if not the usual one"))


def add_sound_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--sound",
        action=argparse.BooleanOptionalAction,
        default=argparse.SUPPRESS,
        help=say("with or without sound, whatever the settings say"),
    )


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.strip().replace("_", "")
        if not (digits.isascii() and digits.isdigit() and len(digits) < 30 and low <= int(digits) <= high):
            raise argparse.ArgumentTypeError(
                say("“{text}” is not a whole number from {low} to {high}", text=text, low=low, high=high)
            )
        return int(digits)

    return read


def id_list(text: str) -> tuple[str, ...]:
    return tuple(text.lower().replace(",", " ").split())


def take_shared_options(words: list[str]) -> tuple[list[str], list[str]]:
    """Split the shared options from the rest, wherever they stand before a `--`."""
    shared: list[str] = []
    rest: list[str] = []
    remaining = iter(words)
    for word in remaining:
        if word == "--":
            rest += [word, *remaining]
        elif word in _SOUND:
            shared.append(word)
        elif word.partition("=")[0] not in _SHARED:
            rest.append(word)
        elif "=" in word or (value := next(remaining, None)) is None:
            shared.append(word)
        else:
            shared += [word, value]
    return shared, rest


def usual_language() -> str:
    """Give the language in the settings, or else the locale's."""
    return load_settings(settings_path())[0].language or locale_language()


def locale_language() -> str:
    """Choose a language as gettext does: LANGUAGE lists those to try, and wins over any locale but C."""
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None)
    preferred = os.environ.get("LANGUAGE") if name not in ("C", "POSIX") else None
    # Windows sets none of these, and calls its locales such things as "Russian_Russia".
    wanted = (preferred or name or locale.setlocale(locale.LC_CTYPE)).lower().replace("russian", "ru")
    languages = (re.split("[-_.@]", one)[0] for one in wanted.split(":"))
    return next((language for language in languages if language in LANGUAGES), LANGUAGES[0])
