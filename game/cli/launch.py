"""Run a program to its end, on screen or in lines, and say if it could not be saved."""

import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from game.cli.console import complain, notify
from game.cli.statuses import BAD_INPUT
from game.engine.events import Event
from game.phrase import PhrasedError
from game.session import Session
from game.settings import load_settings, settings_path
from game.sound import Sound, cues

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


def run_app(app: "TerminalApp", with_sound: bool | None = None) -> int:
    """Run the screens. `with_sound` overrules the settings."""
    try:
        app.sound.switch(app.settings.sound if with_sound is None else with_sound, app.settings.volume)
        app.run()
    finally:
        app.close_files()
        notify(app.parting_notices)
    return app.exit_status


def run_in_lines(session: Session, with_sound: bool | None = None) -> int:
    from game.plain import play

    def sound_out(happened: Sequence[Event]) -> None:
        if fault := sound.fault:
            notify([fault])
            sound.switch(False, settings.volume)
        elif sound.on:
            sound.surround(cues.around(session.game))
            sound.send(*cues.in_turn(session.game, happened))

    sound, settings = Sound(), load_settings(settings_path())[0]
    sound.switch(settings.sound if with_sound is None else with_sound, settings.volume)
    sound_out([])
    session.game.all_places = settings.all_places

    # The dialogue ends on an interrupt, and so it does on these.
    before: dict[int, Callable[..., object] | int | None] = {}
    for name in ("SIGHUP", "SIGTERM"):
        with suppress(AttributeError, ValueError):
            before[getattr(signal, name)] = signal.signal(getattr(signal, name), signal.default_int_handler)
    session.on_notice = lambda: notify(session.take_notices())
    session.on_notice()
    try:
        play(session, warn=complain, hear=sound_out)
    finally:
        session.close()
        sound.close()
        notify([sound.fault])
        for number, handler in before.items():
            signal.signal(number, handler)
    notify([session.warning])
    return BAD_INPUT if session.warning else 0
