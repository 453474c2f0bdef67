"""A recording: a script written as the game is played, beside the save that it started from."""

from contextlib import suppress
from pathlib import Path

from game.engine.command import Command
from game.engine.game import Game
from game.engine.state.world import TICKS_A_SECOND
from game.phrase import Phrase
from game.saves import cannot_write, dump_save
from game.script.directives import Expect, Rules
from game.script.errors import ScriptError
from game.script.transcript import Transcript

_DIGEST_EVERY = 30 * TICKS_A_SECOND


def starting_save(script: Path) -> Path:
    return script.parent / f"{script.stem}.start.toml"


class Recorder:
    """A disk that fills up ends the recording and not the game; `failure` then says why."""

    def __init__(self, path: Path, game: Game) -> None:
        self.path, self.game = Path(path), game
        self.failure: Phrase | None = None
        self._transcript = Transcript(game)
        self._checked = game.state.clock.played
        if self.path.suffix.lower() == ".toml":
            raise ScriptError("A name that ends in .toml is for a save. Give the recording another.")
        try:
            self._file = self.path.open("w", encoding="utf-8", newline="\n")
        except OSError as error:
            raise ScriptError.because(self._cannot_write(error)) from None
        try:
            starting_save(self.path).write_text(dump_save(game.state), encoding="utf-8", newline="\n")
        except OSError as error:
            self._file.close()
            raise ScriptError.because(self._cannot_write(error)) from None
        self._transcript.note(Rules(game.catalog.rules.number))
        self._check()

    def command(self, command: Command) -> None:
        self._transcript.command(command)
        self._flush()

    def ticks(self, count: int) -> None:
        self._transcript.ticks(count)
        if self.game.state.clock.played - self._checked >= _DIGEST_EVERY:
            self._check()

    def close(self) -> None:
        self._check()
        with suppress(OSError):
            self._file.close()

    def _check(self) -> None:
        self._checked = self.game.state.clock.played
        self._transcript.note(Expect("digest", value=self.game.digest))
        self._flush()

    def _flush(self) -> None:
        lines, self._transcript.lines = self._transcript.lines, []
        if self.failure or self._file.closed:
            return
        try:
            self._file.writelines(f"{line}\n" for line in lines)
            self._file.flush()
        except OSError as error:
            self.failure = self._cannot_write(error)

    def _cannot_write(self, error: OSError) -> Phrase:
        return cannot_write(error.filename or self.path, error)
