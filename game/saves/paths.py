"""Paths as players type them, and the places where older files are kept."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.phrase import Phrase
from game.saves.errors import shown

BACKUPS = ".backups"


def user_path(typed: Path | str) -> Path:
    """Expand `~`, which a shell leaves alone in quotes, after `=` and on Windows."""
    return Path(os.path.expanduser(typed))


def dropped_path(typed: str) -> str:
    """Read the path of a file dropped on a terminal, which may quote it, escape it or make it a URL."""
    import shlex
    from urllib.request import url2pathname

    bare = typed.removeprefix("& ").strip("'\"")  # PowerShell puts the ampersand
    if url := re.match("file://[^/]*(/.*)", bare):
        return url2pathname(url[1])
    spellings = [typed, bare, bare.replace("''", "'")]
    with suppress(ValueError):
        spellings.append(" ".join(shlex.split(typed)))
    found = [one for one in spellings if os.path.exists(user_path(one))]
    # A file that is yet to be made has only its folder to go by.
    found += [one for one in spellings[1:] if os.path.isdir(user_path(one).parent)]
    return found[0] if found else bare


def real_path(path: Path) -> Path:
    """Follow links, so that a link shares its file's lock and backup, and is still a link after a write."""
    return Path(os.path.realpath(path))


def backup_of(path: Path) -> Path:
    """Name the file that holds the good save before this one."""
    path = real_path(path)
    return path.parent / BACKUPS / f"{path.name}.bak"


def lines_of(path: Path) -> Path:
    """Name the file that holds the moves of a lent run's save."""
    return path.with_suffix(".lines")


def aside_path(path: Path, why: str = "replaced") -> Path:
    """Find an unused name among the backups, where the file can be kept for good."""
    folder = path.parent if path.parent.name == BACKUPS else path.parent / BACKUPS
    # A save loses its ending, so that no tool takes it for an angler. Any other file should still open.
    stem, ending = (path.name, "") if path.suffix in (".toml", ".bak") else (path.stem, path.suffix)
    candidates = (folder / f"{stem}.{why}-{number}{ending}" for number in count(1))
    return next(one for one in candidates if not os.path.lexists(one))


def kept_notice(path: Path, aside: Path) -> Phrase:
    return Phrase("The old {file} is kept as {kept}", file=path.name, kept=shown(aside))
