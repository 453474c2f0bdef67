"""A recording: a script written as the game is played, beside the save that it started from."""

from contextlib import suppress
from pathlib import Path

from game.engine.core.command import Command
from game.engine.game import Game
from game.engine.state.world import TICKS_A_SECOND
from game.phrase import Phrase
from game.saves import cannot_write, disk, dump_save
from game.saves.listing import START_ENDING
from game.saves.paths import aside_path, kept_notice, real_path, user_path
from game.script.directives import Expect, Rules
from game.script.errors import ScriptError
from game.script.transcript import Transcript

_DIGEST_EVERY = 30 * TICKS_A_SECOND


def starting_save(script: Path) -> Path:
    return script.parent / (script.stem + START_ENDING)


class Recorder:
    """Writes a recording. A file that it replaces is set aside, and `notices` says where.

    A disk that fills up ends the recording and not the game; `failure` then says why.
    """

    def __init__(self, path: Path, game: Game) -> None:
        self.path, self.game = user_path(path), game
        self.failure: Phrase | None = None
        self.notices: list[Phrase] = []
        self._transcript = Transcript(game)
        self._checked = game.state.clock.played
        if self.path.suffix.lower() == ".toml":
            raise ScriptError("A name that ends in .toml is for a save. Give the recording another.")
        start = starting_save(self.path)
        try:
            # The old script and its save are kept under matching names, so that they still play.
            kept = self._replace(self.path, b"", aside_path(real_path(self.path)))
            twin = starting_save(kept) if kept else aside_path(real_path(start))
            save = dump_save(game.state, game.catalog).encode()
            self._replace(start, save, aside_path(real_path(start)) if twin.exists() else twin)
            self._file = self.path.open("w", encoding="utf-8", newline="\n")
        except OSError as error:
            raise ScriptError.because(cannot_write(self.path, error)) from None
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
            self.failure = cannot_write(self.path, error)

    def _replace(self, path: Path, data: bytes, aside: Path) -> Path | None:
        """Write a file, and give the place where the old one is kept if it had anything in it."""
        kept = aside if path.is_file() and path.stat().st_size else None
        disk.write_file(path, data, keep_old_as=kept)
        if kept:
            self.notices.append(kept_notice(path, kept))
        return kept
