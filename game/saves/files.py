"""One save on disk, with its backup and its lock."""

import contextlib
import os
from pathlib import Path
from typing import Self

from game.content import load_catalog
from game.engine.catalog import Catalog
from game.engine.state import State
from game.saves import disk
from game.saves.errors import SaveError, shown
from game.saves.snapshot import LARGEST_FILE, dump_loadable, dump_save, parse_save


def backup_of(path: Path) -> Path:
    path = real_path(path)
    return path.parent / ".backups" / f"{path.name}.bak"


def read_save(path: Path | str, catalog: Catalog) -> State:
    """Raises SaveError, which names the file and the cause, and has the backup if there is a good one."""
    path = Path(path)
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


def write_save(path: Path | str, state: State, catalog: Catalog | None = None) -> None:
    """Save once, with all the care of `OpenSave.save`. A pipe is simply written to."""
    path = Path(path)
    with disk.writing(path):
        if disk.is_stream(path):
            disk.write_through(path, dump_save(state).encode())
            return
        path.parent.stat()  # a mistyped folder is reported, not made
    with OpenSave(path, state, catalog or load_catalog()) as save:
        save.save(state)


class OpenSave:
    """A save that this game alone may write, until it is closed."""

    def __init__(self, path: Path, state: State | None, catalog: Catalog) -> None:
        """With no state, it is read from the path, once no other game can be writing there."""
        self.path = path
        self._catalog = catalog
        self._target = real_path(path)
        if not self._target.name:
            raise SaveError("{file} is a folder.", file=shown(path))
        self._lock = disk.Lock(self._target)
        self._written: bytes | None = None
        self._closed = False
        # A save in a read-only folder can still be played; each attempt to save it will say what is wrong.
        with contextlib.suppress(OSError):
            self._lock.acquire()
        try:
            self.state = state or read_save(path, catalog)
        except SaveError:
            self.close()
            raise

    def save(self, state: State) -> None:
        """Raises SaveError and leaves the old file, unless both it and the new one load."""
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
                if self._target.exists():
                    self._back_up(data)
                disk.write_atomically(self._target, data)
        finally:
            if self._closed:
                self._lock.release()
        self.state, self._written = state, data

    def close(self) -> None:
        self._closed = True
        self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _back_up(self, new: bytes) -> None:
        old, backup = disk.read_bytes(self._target, LARGEST_FILE + 1), backup_of(self._target)
        # An empty file from mktemp holds nothing to lose, but one with a backup is a damaged save.
        if old == new or not (old or backup.exists()):
            return
        if old != self._written:
            try:
                parse_save(old, self._catalog)
            except SaveError as error:
                raise SaveError(
                    "{file} does not load as a save, so it is not overwritten. {cause}",
                    file=shown(self.path),
                    cause=error.phrase,
                ) from None
        backup.parent.mkdir(exist_ok=True)
        disk.write_atomically(backup, old)


def _load(path: Path, catalog: Catalog) -> State:
    try:
        data = disk.read_bytes(path, LARGEST_FILE + 1)
    except OSError as error:
        raise SaveError("{cause}", cause=disk.cause_of(error)) from None
    return parse_save(data, catalog)


def real_path(path: Path) -> Path:
    """A link to a save shares its lock and its backup, and is still a link after a write."""
    return Path(os.path.realpath(path))
