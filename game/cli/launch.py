"""Run a program to its end, on screen or in lines, and say if it could not be saved."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from game.cli.console import complain, notify
from game.cli.statuses import BAD_INPUT
from game.phrase import PhrasedError
from game.session import Session

if TYPE_CHECKING:
    from game.ui.terminal.app import TerminalApp


def need_a_terminal() -> None:
    if os.environ.get("TEXTUAL_DRIVER"):  # as under `textual serve`, which brings its own screen
        return
    # Textual reads standard input, and draws on standard error, or on Windows on standard output.
    streams = (sys.stdin, sys.stdout if sys.platform == "win32" else sys.stderr)
    if not all(stream and stream.isatty() for stream in streams) or os.environ.get("TERM") == "dumb":
        raise PhrasedError(
            "The screens need a terminal. Without one, use “play NAME --plain” or “run SCRIPT”."
        )


def run_app(app: "TerminalApp") -> int:
    try:
        app.run()
    finally:
        app.close_files()
        notify(app.parting_notices)
    return app.exit_status


def run_in_lines(session: Session) -> int:
    from game.plain import play

    # The dialogue ends on an interrupt, and so it does on these.
    before: dict[int, Callable[..., object] | int | None] = {}
    for name in ("SIGHUP", "SIGTERM"):
        with suppress(AttributeError, ValueError):
            before[getattr(signal, name)] = signal.signal(getattr(signal, name), signal.default_int_handler)
    session.on_notice = lambda: notify(session.take_notices())
    session.on_notice()
    try:
        play(session, warn=complain)
    finally:
        session.close()
        for number, handler in before.items():
            signal.signal(number, handler)
    notify([session.warning])
    return BAD_INPUT if session.warning else 0
