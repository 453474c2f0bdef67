"""Read and write one save, with its backup and its lock."""

import contextlib
from pathlib import Path
from typing import Self

from game.content import load_catalog
from game.engine.catalog import Catalog
from game.engine.state import State
from game.phrase import Phrase
from game.saves import disk
from game.saves.errors import SaveError, shown
from game.saves.locks import Lock
from game.saves.paths import aside_path, backup_of, lines_of, real_path, user_path
from game.saves.snapshot import LARGEST_FILE, dump_loadable, dump_save, parse_save


def read_save(path: Path | str, catalog: Catalog) -> State:
    """Read a save. A SaveError names the file and the cause, and has the backup if there is a good one."""
    return _read(user_path(path), catalog)[1]


def write_save(
    path: Path | str, state: State, catalog: Catalog | None = None, new_career: bool = False
) -> Phrase | None:
    """Save once. A file that holds another career is set aside, and the notice returned says where.

    An earlier moment of the same career only becomes the backup. A `new_career` has no earlier moments.
    """
    path = user_path(path)
    with disk.writing(path):
        if disk.is_stream(path):
            disk.write_file(path, dump_save(state, catalog).encode())
            return None
        path.parent.stat()  # a mistyped folder is reported, not made
    with OpenSave(path, state, catalog or load_catalog(), new_career) as save:
        return save.save(state)


class OpenSave:
    """A save that this game alone may write, until it is closed."""

    def __init__(self, path: Path, state: State | None, catalog: Catalog, new_career: bool = False) -> None:
        """Lock the save. With no state given, read it from the path once the lock is held."""
        self.path = path
        self._catalog = catalog
        self._target = real_path(path)
        if not self._target.name:
            raise SaveError("{file} is a folder.", file=shown(path))
        self._lock = Lock(self._target)
        self._new_career = new_career
        self._closed = False
        self._seen: bytes | None  # what this game last read from the file, or wrote to it
        # A save in a read-only folder can still be played; each attempt to save it will say what is wrong.
        with contextlib.suppress(OSError):
            self._lock.acquire()
        try:
            self._seen, self.state = (None, state) if state else _read(path, catalog)
        except SaveError:
            self.close()
            raise

    def save(self, state: State, lines: bytes | None = None) -> Phrase | None:
        """Write the state. Unless both the old file and the new load, raise SaveError and leave the old.

        If something else has put a career in the file, that is set aside, and the notice returned says where.
        `lines` are the moves of a lent run, which go into a file beside the save.
        """
        try:
            data = dump_loadable(state, self._catalog)
        except SaveError as error:
            raise SaveError(
                "Cannot write {file}. {cause}", file=shown(self.path), cause=error.phrase
            ) from None
        try:
            with disk.writing(self.path):
                self._target.parent.mkdir(parents=True, exist_ok=True)
                self._lock.acquire()
                notice = self._replace_file(data, state, lines)
        finally:
            if self._closed:
                self._lock.release()
        self.state, self._seen = state, data
        return notice

    def rescue(self, state: State, lines: bytes | None = None) -> Path | None:
        """Copy what cannot be saved to a temporary folder, and return the copy's path."""
        files = {self.path.name: dump_save(state, self._catalog).encode()}
        return disk.write_rescue_copy(files | ({lines_of(self.path).name: lines} if lines else {}))

    def discard(self) -> None:
        """Remove the files of a lent run whose result is safe. Whatever else has been put there stays."""
        with contextlib.suppress(OSError):
            if disk.read_bytes(self._target, LARGEST_FILE + 1) == self._seen:
                for path in (self._target, lines_of(self._target), backup_of(self._target)):
                    path.unlink(missing_ok=True)
                backup_of(self._target).parent.rmdir()

    def close(self) -> None:
        self._closed = True
        self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _replace_file(self, new: bytes, state: State, lines: bytes | None) -> Phrase | None:
        target, backup, aside = self._target, backup_of(self._target), None
        old = disk.read_bytes(target, LARGEST_FILE + 1) if target.exists() else new
        # An empty file from mktemp holds nothing to lose, but one with a backup is a damaged save.
        if old != new and (old or backup.exists()):
            if old != self._seen and self._is_another_career(old, state):
                aside = aside_path(target)
            backup.parent.mkdir(exist_ok=True)
            disk.write_file(backup, self._seen or old)
        if lines is not None:
            # First, so that whichever snapshot a crash leaves has its moves.
            beside = lines_of(target)
            disk.write_file(
                beside, lines, keep_old_as=aside_path(beside) if aside and beside.exists() else None
            )
        disk.write_file(target, new, keep_old_as=aside)
        if not aside:
            return None
        return Phrase("{file} held another career. It is kept as {kept}", file=target.name, kept=shown(aside))

    def _is_another_career(self, old: bytes, state: State) -> bool:
        try:
            found = parse_save(old, self._catalog)
        except SaveError as error:
            raise SaveError(
                "{file} does not load as a save, so it is not overwritten. {cause}",
                file=shown(self.path),
                cause=error.phrase,
            ) from None
        if self._seen:
            return found != parse_save(self._seen, self._catalog)
        return found != state and (self._new_career or not _leads_to(found, state))


def _leads_to(earlier: State, later: State) -> bool:
    """Say whether one state could be an earlier moment of the other's career."""
    draws = later.chance.draws
    return (
        (earlier.chance.seed, earlier.angler.name) == (later.chance.seed, later.angler.name)
        and earlier.upbringing == later.upbringing
        and earlier.clock.played <= later.clock.played
        and earlier.clock.minute <= later.clock.minute
        and all(count <= draws.get(stream, 0) for stream, count in earlier.chance.draws.items())
    )


def _read(path: Path, catalog: Catalog) -> tuple[bytes, State]:
    try:
        return _load(path, catalog)
    except SaveError as error:
        cause, backup = error.phrase, backup_of(path)
    try:
        _load(backup, catalog)
    except SaveError:
        raise SaveError("Cannot load {file}. {cause}", file=shown(path), cause=cause) from None
    failure = SaveError(
        "Cannot load {file}. {cause} The last good copy is {backup}.",
        file=shown(path),
        cause=cause,
        backup=shown(backup),
    )
    failure.backup = backup
    raise failure


def _load(path: Path, catalog: Catalog) -> tuple[bytes, State]:
    try:
        data = disk.read_bytes(path, LARGEST_FILE + 1)
    except OSError as error:
        raise SaveError("{cause}", cause=disk.cause_of(error)) from None
    return data, parse_save(data, catalog)
