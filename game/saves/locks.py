"""Keep two games from having one save open."""

import contextlib
import errno
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from game.saves import disk
from game.saves.errors import SaveError, shown
from game.saves.paths import real_path

if TYPE_CHECKING:
    from filelock import BaseFileLock

_NO_LOCKS_HERE = (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP)


class Lock:
    """A lock on a save. It ends with its process, so it is never stale."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._marker = path.with_name(f".{path.name}.lock")
        self._held: BaseFileLock | None = None

    def acquire(self) -> None:
        """Take the lock. Raises SaveError if another game has it, and OSError in a read-only folder."""
        import filelock  # slow to import, and reading a save does not need it

        if self._held:
            return
        self._marker.parent.stat()  # filelock would make a mistyped folder
        lock = filelock.FileLock(self._marker, thread_local=False)
        try:
            with warnings.catch_warnings(action="ignore"):  # of a disk with no flock
                lock.acquire(blocking=False)
        except filelock.Timeout:
            pass
        except (OSError, NotImplementedError) as error:
            if isinstance(error, OSError) and error.errno not in _NO_LOCKS_HERE:
                raise
            # Play goes on unlocked: a save that another game has changed is set aside, not lost.
            self._held = lock
            return
        # A game that was just closing may have removed the marker, and a lock on that guards nothing.
        if not (lock.is_locked and self._marker.exists()):
            lock.release()
            raise SaveError("{file} is open in another game.", file=shown(self._path))
        self._held = lock

    def release(self) -> None:
        if not self._held:
            return
        # Unix must remove the marker while it still holds it. On Windows, filelock removes it afterwards.
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                self._marker.unlink()
        self._held.release()
        self._held = None


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold a save's lock for a change to its files, and turn the system's errors into SaveError."""
    lock = Lock(real_path(path))
    with disk.writing(path):
        lock.acquire()
        try:
            yield
        finally:
            lock.release()
