"""`slackwater new`: design an angler with no screen."""

import argparse

from game.cli.arguments import id_list, whole_number
from game.content import load_catalog
from game.engine.creation import SLOWEST_REFLEXES, Design, check_design
from game.engine.state.base import LARGEST_SEED
from game.plain.design import choices
from game.saves import SaveFolder, default_folder
from game.session import careers
from game.settings import load_settings, settings_path
from game.text.language import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("name", nargs="?", metavar="NAME", help=say("with no name, the choices are listed"))
    add("background", nargs="?", type=str.lower, metavar="BACKGROUND")
    add("--skills", type=id_list, default=(), metavar="ID,…", help=say("3 primary, 3 major and 6 minor"))
    add("--perks", type=id_list, default=(), metavar="ID,…", help=say("advantages and drawbacks"))
    add("--reflexes", type=whole_number(0, SLOWEST_REFLEXES), metavar="N", help=say("0 is the quickest"))
    add("--ironman", action="store_true", help=say("a wreck may drown you"))
    add("--seed", type=whole_number(0, LARGEST_SEED), metavar="N", help=say("the seed of a new career"))


def main(args: argparse.Namespace) -> int:
    folder = SaveFolder(default_folder(args.saves), catalog := load_catalog())
    feats = folder.feats()
    if args.name is None:
        print(*choices(catalog, feats), sep="\n")
        return 0
    design = Design(args.name, args.background, args.skills, args.perks, args.reflexes, args.ironman)
    check_design(catalog, design, feats)
    session = careers.begin(folder, design, load_settings(settings_path())[0].patient, args.seed)
    session.close()
    print(say('{name} is ready. To begin: slackwater play "{name}"', name=session.game.state.angler.name))
    return 0
