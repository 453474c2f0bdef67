"""`slackwater` and `slackwater play`: the game itself. Textual is imported only if a screen is wanted."""

import argparse
import gc
import sys
from contextlib import closing
from pathlib import Path

from game.cli.arguments import add_sound_option, whole_number
from game.cli.console import complain, notify
from game.cli.launch import need_a_terminal, run_app, run_in_lines
from game.content import load_catalog
from game.engine import commands
from game.engine.creation import Design
from game.engine.state.base import LARGEST_SEED
from game.phrase import PhrasedError
from game.saves import SaveError, SaveFolder, default_folder
from game.session import Session, careers
from game.settings import load_settings, settings_path
from game.text.language import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help=say("an angler; a new name starts a career"))
    parser.add_argument(
        "--seed", type=whole_number(0, LARGEST_SEED), metavar="N", help=say("the seed of a new career")
    )
    parser.add_argument("--patient", action="store_true", help=say("the world waits at each bite and tell"))
    parser.add_argument("--calm", action="store_true", help=say("less motion on screen"))
    parser.add_argument("--plain", action="store_true", help=say("play by typing lines"))
    parser.add_argument("--record", type=Path, metavar="SCRIPT", help=say("write your play as a script"))
    add_sound_option(parser)


def main(args: argparse.Namespace) -> int:
    folder = folder_for_play(args)
    with closing(_open(folder, args)) as session:
        if args.patient:
            session.do(commands.SetPatient(True))
        if args.record:
            from game.script import Recorder

            session.recorder = recorder = Recorder(args.record, session.game)
            session.recording_path = recorder.path
            session.notify(*recorder.notices)
        return play_session(folder, session, args)


def title(args: argparse.Namespace) -> int:
    folder = folder_for_play(args)
    from game.ui.app import SlackwaterApp

    return run_app(SlackwaterApp(folder.catalog, folder), args.sound)


def folder_for_play(args: argparse.Namespace) -> SaveFolder:
    if not getattr(args, "plain", False):
        need_a_terminal()
        # Nothing made while starting is garbage, and looking for some costs a tenth of the start.
        gc.disable()
    elif not sys.stdin:
        raise PhrasedError("Standard input is closed.")
    return SaveFolder(default_folder(args.saves), load_catalog())


def patient_by_choice() -> bool:
    return load_settings(settings_path())[0].patient


def _open(folder: SaveFolder, args: argparse.Namespace) -> Session:
    if not (entry := folder.find(args.name)):
        return careers.begin(folder, Design(args.name), patient_by_choice(), args.seed)
    if entry.error:
        notify(folder.take_notices())
    if entry.error and entry.error.backup:
        raise SaveError(
            '{cause} To go back to it: slackwater saves restore "{name}"',
            cause=entry.error.phrase,
            name=entry.name,
        )
    session = careers.resume(folder, entry.path)
    if args.seed not in (None, session.game.state.chance.seed):
        complain(say("{name} has a career already, so --seed changes nothing.", name=entry.name))
    return session


def play_session(folder: SaveFolder, session: Session, args: argparse.Namespace) -> int:
    if args.plain:
        return run_in_lines(session, args.sound)
    from game.ui.app import SlackwaterApp

    return run_app(SlackwaterApp(folder.catalog, folder, session, calm=args.calm), args.sound)
