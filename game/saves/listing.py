"""List the anglers in a folder, quickly, and pick the file that a name means."""

import contextlib
import os
import re
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from game.content.cache import cached
from game.content.files import installation
from game.engine.catalog import Catalog
from game.engine.state import State
from game.phrase import printable
from game.saves import disk, names
from game.saves.decoding import read_text
from game.saves.errors import SaveError, excerpt, shown
from game.saves.files import read_save
from game.saves.paths import backup_of
from game.saves.snapshot import LARGEST_FILE, parse_save

START_ENDING = ".start.toml"  # of the save that a recording started from
_Shape = TypeVar("_Shape")
_NAME_LINE = re.compile(r'^\[angler\]\nname = "([^"\\\n]+)"$', re.MULTILINE)


class SaveEntry(NamedTuple):
    """A file of the folder, with its state or the reason why it has none."""

    path: Path
    name: str
    state: State | None
    error: SaveError | None
    modified: float  # seconds since the epoch


class Label(NamedTuple):
    """Whose a file is, which is quicker to find out than its whole state."""

    path: Path
    name: str
    damaged: bool


class _AnglerName(msgspec.Struct):
    name: str


class _StateName(msgspec.Struct):
    angler: _AnglerName


def file_names(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)
    except FileNotFoundError:
        return []
    except OSError as error:
        raise SaveError(
            "Cannot read the folder {folder}. {cause}", folder=shown(folder), cause=disk.cause_of(error)
        ) from None


def save_paths(folder: Path) -> list[Path]:
    """List the anglers' files, the latest first. The save beside a recording is not one."""
    files = set(file_names(folder))
    saves = {name for name in files if name.lower().endswith(".toml") and name[0] != "."}
    starts = {Path(name).stem + START_ENDING for name in files - saves}
    paths = (folder / name for name in saves - starts)
    return sorted(filter(os.path.isfile, paths), key=lambda path: (-_modified(path), path.name))


def read_label(path: Path, catalog: Catalog) -> Label:
    if named := _unpacked(path, catalog, _StateName):
        return Label(path, named.angler.name, False)
    entry = read_entry(path, catalog)
    return Label(path, entry.name, bool(entry.error))


def read_entry(path: Path, catalog: Catalog) -> SaveEntry:
    modified = _modified(path)
    try:
        state = _unpacked(path, catalog, State) or read_save(path, catalog)
    except SaveError as error:
        name = _name_in(path) or _name_in(backup_of(path)) or printable(path.stem)
        return SaveEntry(path, name, None, error, modified)
    return SaveEntry(path, state.angler.name, state, None, modified)


def called(labels: list[Label], name: str) -> list[Label]:
    """List the files that a name may mean, the likeliest first. File times play no part.

    The name is an angler's, exactly or else in any letter case, or else a file's.
    """
    wanted = names.tidy(printable(name))
    stem = names.stem_for(wanted)
    matches = (
        [one for one in labels if names.tidy(one.name) == wanted]
        or [one for one in labels if names.tidy(one.name).casefold() == wanted.casefold()]
        or [one for one in labels if one.path.name == name]
        # A damaged save may no longer say whose it is, and must not start afresh.
        or [one for one in labels if one.damaged and one.path.stem == stem]
    )
    # Sync tools and file managers name a copy by adding to the name of the original.
    return sorted(matches, key=lambda one: (one.path.stem != stem, len(one.path.name), one.path.name))


def cached_for(path: Path, catalog: Catalog, kind: str, make: Callable[[State], bytes]) -> bytes:
    """Apply `make` to a save, and cache the result until the file or the game changes."""
    data = disk.read_bytes(path, LARGEST_FILE + 1)
    name = f"saves/{zlib.crc32(os.fsencode(path.name)):08x}.{kind}"
    return cached(name, _stamp(catalog) + data, lambda: make(parse_save(data, catalog)))


def _unpacked(path: Path, catalog: Catalog, shape: type[_Shape]) -> _Shape | None:
    """Unpack a cached state, a hundred times as fast as parsing it. Play always parses the file itself."""
    try:
        return msgspec.msgpack.decode(cached_for(path, catalog, "state", msgspec.msgpack.encode), type=shape)
    except (OSError, SaveError, msgspec.MsgspecError):
        return None


@cache
def _stamp(catalog: Catalog) -> bytes:
    ids = [list(table) for table in msgspec.structs.astuple(catalog) if isinstance(table, dict)]
    return installation() + msgspec.json.encode([catalog.rules.number, ids])


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0.0


def _name_in(path: Path) -> str:
    """Find whose a damaged file was, if its first lines still say."""
    with contextlib.suppress(OSError, SaveError):
        if found := _NAME_LINE.search(read_text(disk.read_bytes(path, LARGEST_FILE))):
            return excerpt(found[1])
    return ""
