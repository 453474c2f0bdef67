"""`slackwater` and `slackwater play`: the game itself. Textual is imported only if a screen is wanted."""

import argparse
import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.console import complain
from game.content import load_catalog
from game.engine import commands
from game.engine.angler.creation import Design
from game.engine.events import Event
from game.phrase import PhrasedError
from game.saves import SaveError, SaveFolder, default_folder
from game.text.language import say
from game.ui import careers
from game.ui.session import Session
from game.ui.settings import load_settings, settings_path

if TYPE_CHECKING:
    from game.ui.app import SlackwaterApp

NOT_SAVED = 2


class PlayError(PhrasedError):
    pass


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help=say("an angler; a new name starts a career"))
    parser.add_argument("--seed", type=int, metavar="N", help=say("the seed of a new career"))
    parser.add_argument("--patient", action="store_true", help=say("the world waits at each bite and tell"))
    parser.add_argument("--calm", action="store_true", help=say("less motion on screen"))
    parser.add_argument("--plain", action="store_true", help=say("play by typing lines"))
    parser.add_argument("--record", type=Path, metavar="SCRIPT", help=say("write your play as a script"))


def main(args: argparse.Namespace) -> int:
    folder = _folder(args)
    with closing(_open(folder, args)) as session:
        if args.patient:
            session.do(commands.SetPatient(True))
        if args.record:
            from game.script import Recorder

            session.recorder = Recorder(args.record, session.game)
        return _play(folder, session, args)


def title(args: argparse.Namespace) -> int:
    folder = _folder(args)
    from game.ui.app import SlackwaterApp

    return run_app(SlackwaterApp(folder.catalog, folder))


def open_challenge(args: argparse.Namespace, code: str) -> int:
    folder = _folder(args)
    name = next((entry.name for entry in folder.entries() if entry.state), say("Angler"))
    session = careers.ChallengeSession(folder, code, name, args.patient or _patient_by_choice())
    status = _play(folder, session, args)
    for phrase in session.outcome:
        print(say(phrase))
    return status


def need_a_terminal() -> None:
    # Textual reads standard input and draws on standard error.
    if (
        not all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))
        or os.environ.get("TERM") == "dumb"
    ):
        raise PlayError("The screens need a terminal. Without one, use “play NAME --plain” or “run SCRIPT”.")


def run_app(app: "SlackwaterApp") -> int:
    try:
        app.run()
    finally:
        if app.playing:
            app.playing.close()
    return _parting_status(app.playing) or app.return_code or 0


def _folder(args: argparse.Namespace) -> SaveFolder:
    if not getattr(args, "plain", False):
        need_a_terminal()
        # Nothing made while starting is garbage, and looking for some costs a tenth of the start.
        gc.disable()
    return SaveFolder(default_folder(args.saves), load_catalog())


def _patient_by_choice() -> bool:
    return load_settings(settings_path())[0].patient


def _open(folder: SaveFolder, args: argparse.Namespace) -> Session:
    if not (entry := folder.find(args.name)):
        return careers.begin(folder, Design(args.name), _patient_by_choice(), args.seed)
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


def _play(folder: SaveFolder, session: Session, args: argparse.Namespace) -> int:
    if args.plain:
        return _play_in_lines(session)
    from game.ui.app import SlackwaterApp

    return run_app(SlackwaterApp(folder.catalog, folder, session, calm=args.calm))


def _play_in_lines(session: Session) -> int:
    from game.script.plain import play

    def on_change(happened: list[Event]) -> None:
        session.settle(happened, save=True)
        if session.warning:
            complain(say(session.warning))
        if session.outcome:
            raise KeyboardInterrupt

    session.do(commands.SetDate(date.today()))
    # The dialogue ends on an interrupt, and so it does on these.
    before: dict[int, Callable[..., object] | int | None] = {}
    for name in ("SIGHUP", "SIGTERM"):
        with suppress(AttributeError, ValueError):
            before[getattr(signal, name)] = signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        play(session.game, on_change, session.recorder)
    finally:
        session.close()
        for number, handler in before.items():
            signal.signal(number, handler)
    return _parting_status(session)


def _parting_status(session: Session | None) -> int:
    if session and session.warning:
        complain(say(session.warning))
        return NOT_SAVED
    return 0
