"""Bytes to and from the disk, so that no crash, full disk or second game can spoil a file."""

import contextlib
import errno
import os
import select
import stat
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from game.phrase import N_, Phrase
from game.saves.errors import SaveError, shown

if TYPE_CHECKING:
    from filelock import BaseFileLock

_PIPE_WAIT = 1.0  # seconds for a writer to turn up
_BUSY_WAITS = (0.02, 0.1, 0.3)
_CAUSES = {
    errno.ENOENT: N_("There is no such file or folder."),
    errno.EISDIR: N_("It is a folder."),
    errno.ENOTDIR: N_("Part of the path is not a folder."),
    errno.EACCES: N_("Permission is denied."),
    errno.EPERM: N_("Permission is denied."),
    errno.EROFS: N_("The disk is read-only."),
    errno.ENOSPC: N_("The disk is full."),
    errno.EDQUOT: N_("The disk is full."),
    errno.ENXIO: N_("Nothing is reading from it."),
}


def cause_of(error: OSError) -> Phrase | str:
    return Phrase(_CAUSES[error.errno]) if error.errno in _CAUSES else f"{error.strerror or error}."


def cannot_write(path: Path, error: OSError) -> Phrase:
    return Phrase("Cannot write {file}. {cause}", file=shown(path), cause=cause_of(error))


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's errors into ours."""
    try:
        yield
    except OSError as error:
        raise SaveError.because(cannot_write(path, error)) from error


def read_bytes(path: Path, most: int) -> bytes:
    """At most so many, for the path may be a pipe or a device that never ends."""
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "", str(path))  # Windows would blame permissions
    if sys.platform != "win32" and path.is_fifo():
        # A plain open would wait for ever on a pipe that nobody writes to.
        with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
            select.select([pipe], [], [], _PIPE_WAIT)
            os.set_blocking(pipe.fileno(), True)
            return pipe.read(most)
    with path.open("rb") as file:
        return file.read(most)


def is_stream(path: Path) -> bool:
    """A pipe or a device, which can only be written through, never replaced."""
    return path.exists() and not path.is_file() and not path.is_dir()


def write_through(path: Path, data: bytes) -> None:
    if sys.platform != "win32":
        with open(os.open(path, os.O_WRONLY | os.O_NONBLOCK), "wb") as pipe:
            os.set_blocking(pipe.fileno(), True)
            pipe.write(data)
    else:
        path.write_bytes(data)


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever happens, the path holds all of its old bytes or all of the new. The caller holds its lock."""
    draft = path.with_name(f".{path.name}.tmp")
    try:
        draft.unlink(missing_ok=True)  # left by a game that was killed
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode) | stat.S_IWUSR)
        _replace(draft, path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


class Lock:
    """One game at a time. The system lets go when a process dies, so a lock is never stale."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._marker = path.with_name(f".{path.name}.lock")
        self._held: BaseFileLock | None = None

    def acquire(self) -> None:
        """Raises SaveError if another game has it, and OSError if the folder cannot be written."""
        import filelock  # slow to import, and reading a save does not need it

        if self._held:
            return
        lock = filelock.FileLock(self._marker, thread_local=False)
        with contextlib.suppress(FileExistsError):
            self._marker.touch(exist_ok=False)
        with contextlib.suppress(filelock.Timeout, FileNotFoundError):
            before = self._marker.stat()
            lock.acquire(blocking=False)
            # A game that was just closing may have removed the marker, and a lock on that guards nothing.
            if os.path.samestat(before, self._marker.stat()):
                self._held = lock
                return
        lock.release()
        raise SaveError("{file} is open in another game.", file=shown(self._path))

    def release(self) -> None:
        if not self._held:
            return
        # Unix must remove the marker while it still holds it. On Windows, filelock removes it afterwards.
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                self._marker.unlink()
        self._held.release()
        self._held = None


def _replace(draft: Path, path: Path) -> None:
    # Windows refuses for as long as anything, such as a virus scanner, is reading the old file.
    for wait in _BUSY_WAITS if sys.platform == "win32" else ():
        try:
            return os.replace(draft, path)
        except PermissionError:
            time.sleep(wait)
    return os.replace(draft, path)


def _sync_folder(folder: Path) -> None:
    """Makes the new name outlive a power cut. Windows and some network disks cannot, and need not."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
