"""Reads a script from a file or from standard input."""

from pathlib import Path

from game.saves import SaveError, cause_of, disk, read_text
from game.script.errors import ScriptError

_MEGABYTES = 8


def read_script(name: str | Path) -> str:
    largest = _MEGABYTES * 1_000_000
    try:
        data = disk.read_named(name, largest + 1)
        if len(data) > largest:
            raise ScriptError("{file} is over {most} MB, too long for a script.", file=name, most=_MEGABYTES)
        return read_text(data)
    except OSError as error:
        raise ScriptError("Cannot read {file}. {reason}", file=name, reason=cause_of(error)) from None
    except SaveError as error:
        raise ScriptError("Cannot read {file}. {reason}", file=name, reason=error.phrase) from None
