"""Paths as players type them, and the places where older files are kept."""

import os
from itertools import count
from pathlib import Path

from game.phrase import Phrase
from game.saves.errors import shown

BACKUPS = ".backups"


def user_path(typed: Path | str) -> Path:
    """Expands `~`, which a shell leaves alone in quotes, after `=` and on Windows."""
    return Path(os.path.expanduser(typed))


def real_path(path: Path) -> Path:
    """Follows links, so that a link shares its file's lock and backup, and is still a link after a write."""
    return Path(os.path.realpath(path))


def backup_of(path: Path) -> Path:
    """Where the good save before this one is."""
    path = real_path(path)
    return path.parent / BACKUPS / f"{path.name}.bak"


def aside_path(path: Path, why: str = "replaced") -> Path:
    """An unused name among the backups, where the file can be kept for good."""
    folder = path.parent if path.parent.name == BACKUPS else path.parent / BACKUPS
    # A save loses its ending, so that no tool takes it for an angler. Any other file should still open.
    stem, ending = (path.name, "") if path.suffix in (".toml", ".bak") else (path.stem, path.suffix)
    candidates = (folder / f"{stem}.{why}-{number}{ending}" for number in count(1))
    return next(one for one in candidates if not os.path.lexists(one))


def kept_notice(path: Path, aside: Path) -> Phrase:
    return Phrase("The old {file} is kept as {kept}", file=path.name, kept=shown(aside))
