"""`slackwater pond`: an angler's pond. It only reads the save, so a game can have it open too."""

import argparse

from game.cli.arguments import add_sound_option
from game.cli.launch import need_a_terminal, run_app
from game.cli.saves import read_named
from game.content import load_catalog
from game.engine import views
from game.engine.game import Game
from game.saves import SaveError, SaveFolder, default_folder, read_save
from game.text.language import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "whose", nargs="?", metavar="NAME|FILE", help=say("the angler last played, unless you name one")
    )
    parser.add_argument("--print", action="store_true", help=say("print one frame, and exit"))
    add_sound_option(parser)


def main(args: argparse.Namespace) -> int:
    folder = SaveFolder(default_folder(args.saves), load_catalog())
    if args.whose:
        state = read_named(folder, args.whose)
    elif entry := folder.last_played():
        state = read_save(entry.path, folder.catalog)
    else:
        raise SaveError("There is no angler yet, and so no pond.")
    residents = views.pond(Game(folder.catalog, state)).residents
    from game.ui.pond.app import PondApp, print_pond

    if args.print:
        print_pond(residents)
        return 0
    need_a_terminal()
    return run_app(PondApp(residents), args.sound)
