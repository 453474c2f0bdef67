"""Reading a script from a file or from standard input."""

import sys
from pathlib import Path

from game.saves import SaveError, cause_of, read_text
from game.script.errors import ScriptError

STANDARD_INPUT = "-"
_MEGABYTES = 8


def read_script(name: str | Path) -> str:
    largest = _MEGABYTES * 1_000_000
    try:
        if str(name) == STANDARD_INPUT:
            data = sys.stdin.buffer.read(largest + 1) if sys.stdin else b""
        else:
            with Path(name).expanduser().open("rb") as file:
                data = file.read(largest + 1)
        if len(data) > largest:
            raise ScriptError("{file} is over {most} MB, too long for a script.", file=name, most=_MEGABYTES)
        return read_text(data)
    except OSError as error:
        raise ScriptError("Cannot read {file}. {reason}", file=name, reason=cause_of(error)) from None
    except SaveError as error:
        raise ScriptError("Cannot read {file}. {reason}", file=name, reason=error.phrase) from None
