"""The loop: read a line, do it, say what came of it."""

import io
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from typing import TextIO

from game.engine import commands, views
from game.engine.events import Event
from game.engine.game import Game
from game.pages import story
from game.phrase import PhrasedError, printable
from game.plain.lines import Told, written
from game.plain.looks import LOOKS, look, place_of
from game.plain.manual import manual, what
from game.plain.player import Player
from game.plain.shorthand import expand
from game.plain.situation import Situation
from game.script.errors import ScriptError, excerpt, nearest, typo_in
from game.script.grammar import BEGIN, SYNONYMS, VERBS
from game.session import Session
from game.text.language import say

_VERBS = (*LOOKS, *VERBS, *SYNONYMS, BEGIN, "help", "what", "quit")
_OF_A_CAREER = ("shop", "fittings", "waters", "trainers", "bench", "quests", "pond", "works", "journal")


def play(
    session: Session,
    warn: Callable[[str], object],
    stdin: TextIO | None = None,
    stdout: TextIO | None = None,
    today: Callable[[], date] = date.today,
    hear: Callable[[list[Event]], object] = lambda happened: None,
) -> None:
    """Play until quit, the end of input, Ctrl+C or the end of a challenge.

    Each change is saved before it is told. `warn` is given the reason whenever that fails, and `hear`
    the events of each line.
    """
    stdin, stdout = stdin or sys.stdin, stdout or sys.stdout
    for stream in (stdin, stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors == "strict":
            with suppress(io.UnsupportedOperation):
                stream.reconfigure(errors="replace")
    session.keep_date(today())
    game, player = session.game, Player(session)
    with _patient_mode(game, player), suppress(KeyboardInterrupt, BrokenPipeError):
        situation = Situation(game)
        _write(stdout, [*_welcome(game), *situation.in_full()])
        while not player.leaving and (typed := _read(stdin, stdout)):
            with _interrupts_deferred(player):
                answer = _answer(session, player, typed, today())
                if (happened := player.take_events()) is not None:
                    session.save()
                    hear(happened)
                    if session.warning:
                        warn(say(session.warning))
                    if session.outcome:
                        player.leaving |= not game.state.won  # a winner may row on
                        answer = [*situation.news(happened)]
                    else:
                        answer = [*situation.after(happened), *answer]
            _write(stdout, answer)


def _answer(session: Session, player: Player, typed: str, today: date) -> list[Told]:
    game = session.game
    try:
        verb, rest = expand(game, typed)
        typed = f"{verb} {rest}"
        if verb == "quit":
            player.leaving = True
            return []
        if verb in LOOKS:
            session.visit(place_of(verb))
            player.take_events()  # a look is no turn
        # The number in a redraw means one of the quests that the player last heard.
        if verb != "redraw":
            session.keep_date(today)
        if verb == "help":
            return list(manual(game, rest))
        if verb == "what":
            return list(what(game.catalog, rest))
        if verb in _OF_A_CAREER and views.status(game).challenge:
            return [say("That is no part of a challenge's voyage.")]
        if verb in LOOKS:
            return list(look(game, verb, rest))
        if verb == "new":
            return [say("To design another angler, quit and run: slackwater new")]
        if verb not in _VERBS and not verb.startswith("#"):
            raise _unknown(verb)
        player.play(verb, rest)
    except PhrasedError as error:
        return [_error_line(error, typed)]
    return []


def _error_line(error: PhrasedError, typed: str) -> str:
    """Word an error. A typo in an id gets the line as it was probably meant, and not every id."""
    if typo := typo_in(error.phrase):
        word, close = typo
        meant = " ".join(close if one == word else one for one in excerpt(typed).lower().split())
        return say("There is no “{id}”. Perhaps you meant: {command}", id=word, command=meant)
    return say(error.phrase)


def _unknown(verb: str) -> ScriptError:
    if close := nearest(verb, _VERBS):
        return ScriptError(
            "There is no command “{word}”. Did you mean “{close}”?", word=excerpt(verb), close=close
        )
    return ScriptError("There is no command “{word}”. Type: {command}", word=excerpt(verb), command="help")


def _welcome(game: Game) -> Iterator[Told]:
    if not (now := views.status(game)).played and not now.challenge:
        yield from filter(None, story.premise(game))
    yield say("Slackwater, in plain lines. Time waits for you. For the commands, type: help")


def _read(stdin: TextIO, stdout: TextIO) -> str:
    try:
        if not stdin.isatty():
            return stdin.readline()
        with suppress(ImportError):  # on Windows the console itself edits lines and keeps their history
            import readline  # noqa: F401  (importing it gives `input` both)
        return input("> ") + "\n"
    except KeyboardInterrupt:
        with suppress(OSError):
            print(file=stdout)
        raise
    except (EOFError, OSError):
        return ""  # Ctrl+D, or the terminal has been closed


def _write(stdout: TextIO, report: Iterable[Told]) -> None:
    stdout.writelines(f"{printable(' '.join(line.split()))}\n" for line in written(report))
    stdout.flush()


@contextmanager
def _interrupts_deferred(player: Player) -> Iterator[None]:
    """Hold back Ctrl+C and signals that act like it, which would leave half a tick to be saved."""
    signals = signal.valid_signals() if threading.current_thread() is threading.main_thread() else ()
    interrupts = [one for one in signals if signal.getsignal(one) is signal.default_int_handler]
    for one in interrupts:
        signal.signal(one, lambda *_: setattr(player, "leaving", True))
    try:
        yield
    finally:
        for one in interrupts:
            signal.signal(one, signal.default_int_handler)


@contextmanager
def _patient_mode(game: Game, player: Player) -> Iterator[None]:
    """Turn patient mode on, and afterwards put back the pace that this angler chose for the screens."""
    if views.status(game).patient:
        yield
        return
    player.step(commands.SetPatient(True))
    player.take_events()
    try:
        yield
    finally:
        player.step(commands.SetPatient(False))
