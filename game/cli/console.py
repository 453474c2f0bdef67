"""Standard output and error, whatever they turn out to be."""

import codecs
import io
import os
import sys
import unicodedata

from game.phrase import printable

_PLAIN_SIGNS = str.maketrans("“”«»‘’–—−×·→←●◆█░", '""""\'\'---x.><**#.')


def tolerate_any_encoding() -> None:
    """Where a stream cannot carry a sign, it gets the nearest plain one."""
    codecs.register_error("nearest", _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest")


def complain(message: str) -> None:
    print(*map(printable, message.split("\n")), sep="\n", file=sys.stderr)


def drop_output() -> None:
    """The reader has had enough. Python would otherwise complain when it flushed at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def flush_or_drop() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        drop_output()


def _nearest(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    apart = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(_PLAIN_SIGNS))
    plain = "".join(sign if sign.isascii() else "?" for sign in apart if not unicodedata.combining(sign))
    return plain, error.end
