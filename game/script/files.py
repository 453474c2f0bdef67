"""Read a script from a file or from standard input."""

from pathlib import Path

from game.saves import SaveError, cause_of, disk, read_text
from game.script.errors import ScriptError

_MEGABYTES = 8
LARGEST_SCRIPT = _MEGABYTES * 1_000_000  # bytes


def read_script(name: str | Path) -> str:
    try:
        data = disk.read_named(name, LARGEST_SCRIPT + 1)
        if len(data) > LARGEST_SCRIPT:
            raise ScriptError("{file} is over {most} MB, too long for a script.", file=name, most=_MEGABYTES)
        return read_text(data)
    except OSError as error:
        raise ScriptError("Cannot read {file}. {reason}", file=name, reason=cause_of(error)) from None
    except SaveError as error:
        raise ScriptError("Cannot read {file}. {reason}", file=name, reason=error.phrase) from None
