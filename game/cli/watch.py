"""`slackwater watch`: play a script on screen."""

import argparse
from functools import partial
from pathlib import Path

from game import script as scripts
from game.cli.arguments import add_sound_option
from game.cli.console import complain
from game.cli.launch import need_a_terminal, run_app
from game.cli.run import open_script
from game.cli.statuses import FAILED
from game.content import load_catalog
from game.saves import SaveFolder, default_folder
from game.session import Session
from game.text.language import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("script", metavar="SCRIPT", help=say("a script or a recording"))
    parser.add_argument("--load", type=Path, metavar="FILE", help=say("start from this save"))
    parser.add_argument("--calm", action="store_true", help=say("less motion on screen"))
    add_sound_option(parser)


def main(args: argparse.Namespace) -> int:
    catalog = load_catalog()
    try:
        script, game = open_script(catalog, args.script, args.load)
    except scripts.ScriptFailedError as error:
        complain(say(error.phrase))
        return FAILED
    need_a_terminal()
    from game.ui.app import SlackwaterApp
    from game.ui.fishing.watch import WatchScreen

    session = Session(game)
    if notice := scripts.rules_notice(script, catalog, game.state.angler.name):
        session.tell(notice, "bad")
    stage = partial(WatchScreen, steps=scripts.steps(game, script))
    folder = SaveFolder(default_folder(args.saves), catalog)
    app = SlackwaterApp(catalog, folder, session, stage=stage, calm=args.calm, today=None)
    status = run_app(app, args.sound)
    return FAILED if session.warning else status
