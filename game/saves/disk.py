"""Read and write the player's files. Every write goes through `write_file`."""

import contextlib
import errno
import os
import select
import shlex
import shutil
import stat
import sys
import time
from collections.abc import Iterator, Mapping
from pathlib import Path

from game.phrase import N_, Phrase
from game.saves.errors import SaveError, shown
from game.saves.paths import real_path, user_path

STANDARD_STREAM = "-"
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
    if isinstance(error, PermissionError) and error.filename and (cure := _foreign_owner(error.filename)):
        return cure
    return Phrase(_CAUSES[error.errno]) if error.errno in _CAUSES else f"{error.strerror or error}."


def cannot_write(path: Path, error: OSError) -> Phrase:
    return Phrase("Cannot write {file}. {cause}", file=shown(path), cause=cause_of(error))


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn an OSError into a SaveError that names the file and the cause."""
    try:
        yield
    except OSError as error:
        raise SaveError.because(cannot_write(path, error)) from error


def read_bytes(path: Path, most: int) -> bytes:
    """Read at most so many bytes, since the path may be a pipe or a device that never ends."""
    _refuse_folder(path)
    if sys.platform != "win32" and path.is_fifo():
        # A plain open would wait for ever on a pipe that nobody writes to.
        with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
            select.select([pipe], [], [], _PIPE_WAIT)
            os.set_blocking(pipe.fileno(), True)
            return pipe.read(most)
    with path.open("rb") as file:
        return file.read(most)


def read_named(name: Path | str, most: int) -> bytes:
    """Read what a player has named on the command line: a path, or `-` for standard input."""
    if str(name) != STANDARD_STREAM:
        return read_bytes(user_path(name), most)
    if not sys.stdin:
        raise SaveError("Standard input is closed.")
    return sys.stdin.buffer.read(most)


def is_stream(path: Path) -> bool:
    """Say whether a path is a pipe or a device, which can be written to but not replaced."""
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


def write_file(path: Path, data: bytes, keep_old_as: Path | None = None) -> None:
    """Write a file so that it holds all of its old bytes or all of the new. Raises OSError.

    A link stays a link, a file keeps its permissions, and a pipe or a device is simply written to.
    """
    if is_stream(path):
        _write_to_stream(path, data)
        return
    _refuse_folder(path := real_path(path))
    draft = path.with_name(f".{path.name}.tmp")
    try:
        draft.unlink(missing_ok=True)  # left by a game that was killed
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            _sync_file(file.fileno())
        with contextlib.suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode) | stat.S_IWUSR)
        if keep_old_as:
            _duplicate(path, keep_old_as)
        _replace(draft, path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def write_rescue_copy(files: Mapping[str, bytes]) -> Path | None:
    """Write files, by name, into a new temporary folder. Return the first one's path, or None on failure."""
    import tempfile

    try:
        folder = Path(tempfile.mkdtemp(prefix="slackwater-"))
        for name, data in files.items():
            write_file(folder / name, data)
    except OSError:
        return None
    return folder / next(iter(files))


def _foreign_owner(refused: str) -> Phrase | None:
    """Name the cure if another user's file or folder is in the way, as after a game that was run as root."""
    if sys.platform == "win32":
        return None
    path, me = real_path(Path(refused)), os.geteuid()
    with contextlib.suppress(OSError):
        # The nearest that exists is what refused. Only a stray in the player's own folder is theirs to take.
        found = next(one for one in (path, *path.parents) if os.path.exists(one))
        if found.stat().st_uid != me and found.parent.stat().st_uid == me:
            return Phrase(
                "{path} belongs to another user. To take it back: {command}",
                path=shown(found),
                command=f"sudo chown -R {me} {shlex.quote(shown(found))}",
            )
    return None


def _sync_file(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There fsync leaves the data in the drive's cache. Some network disks lack this call.
        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _refuse_folder(path: Path) -> None:
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "", str(path))  # Windows would blame permissions


def _write_to_stream(path: Path, data: bytes) -> None:
    if sys.platform == "win32":
        path.write_bytes(data)
        return
    # A plain open would wait for ever on a pipe that nobody reads.
    with open(os.open(path, os.O_WRONLY | os.O_NONBLOCK), "wb") as pipe:
        os.set_blocking(pipe.fileno(), True)
        pipe.write(data)


def _duplicate(path: Path, copy: Path) -> None:
    """Copy a file, by a hard link if possible: that needs no room, and follows a write under way."""
    copy.parent.mkdir(exist_ok=True)
    try:
        os.link(path, copy)
    except OSError:
        shutil.copy2(path, copy)
    _sync_folder(copy.parent)


def _replace(draft: Path, path: Path) -> None:
    # Windows refuses for as long as anything, such as a virus scanner, is reading the old file.
    for wait in _BUSY_WAITS if sys.platform == "win32" else ():
        try:
            return os.replace(draft, path)
        except PermissionError:
            time.sleep(wait)
    return os.replace(draft, path)


def _sync_folder(folder: Path) -> None:
    """Make the new name outlive a power cut. Windows and some network disks cannot, and need not."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
