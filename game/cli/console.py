"""Make the standard streams safe to use when they are closed, are pipes, or lack Unicode."""

import codecs
import errno
import io
import os
import sys
import unicodedata
from collections.abc import Iterable
from typing import Any

from game.phrase import Phrase, printable
from game.text.language import say

_PLAIN_SIGNS = str.maketrans("“”«»‘’–—−×·→←●◆█░", '""""\'\'---x.><**#.')


class _WindowsPipe(io.FileIO):
    """Raise BrokenPipeError when the reader has left, where Windows reports an invalid argument."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno == errno.EINVAL:
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from None
            raise


def prepare_streams() -> None:
    """Send closed output nowhere, and turn a sign that a stream cannot carry into the nearest plain one."""
    codecs.register_error("nearest", _nearest)
    if sys.platform == "win32":
        _prepare_windows_pipes()
    for name in ("stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w"), "utf-8", "nearest"))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest")


def complain(message: str) -> None:
    print(*map(printable, message.split("\n")), sep="\n", file=sys.stderr)


def notify(notices: Iterable[Phrase | None]) -> None:
    """Print notices on standard error, which leaves standard output to the result."""
    for notice in filter(None, notices):
        complain(say(notice))


def drop_output() -> None:
    """Discard further output, since Python would complain of a closed pipe when it flushed at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def flush_or_drop() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        drop_output()


def _prepare_windows_pipes() -> None:
    """Give pipes and files UTF-8, as the console has, instead of a code page that lacks most letters."""
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if (
            not isinstance(stream, io.TextIOWrapper)
            or stream is not getattr(sys, f"__{name}__")
            or stream.isatty()
        ):
            continue
        encoding = stream.encoding if os.environ.get("PYTHONIOENCODING") else "utf-8"
        if name == "stdin":
            stream.reconfigure(encoding=encoding)
        else:
            pipe = io.BufferedWriter(_WindowsPipe(stream.fileno(), "w", closefd=False))
            setattr(sys, name, io.TextIOWrapper(pipe, encoding, line_buffering=name == "stderr"))


def _nearest(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    apart = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(_PLAIN_SIGNS))
    plain = "".join(sign if sign.isascii() else "?" for sign in apart if not unicodedata.combining(sign))
    return plain, error.end
