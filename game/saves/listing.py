"""Lists the anglers in a folder, quickly, and picks the file that a name means."""

import contextlib
import os
import re
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.content.cache import cached
from game.engine.catalog import Catalog
from game.engine.state import State
from game.phrase import printable
from game.saves import disk, names
from game.saves.decoding import read_text
from game.saves.errors import SaveError, excerpt, shown
from game.saves.files import read_save
from game.saves.migrations import FORMAT
from game.saves.paths import backup_of
from game.saves.snapshot import LARGEST_FILE, parse_save

START_ENDING = ".start.toml"  # of the save that a recording started from
_NAME_LINE = re.compile(r'^\[angler\]\nname = "([^"\\\n]+)"$', re.MULTILINE)


class SaveEntry(NamedTuple):
    """A file of the folder, with its state or the reason why it has none."""

    path: Path
    name: str
    state: State | None
    error: SaveError | None
    modified: float  # seconds since the epoch


def file_names(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)
    except FileNotFoundError:
        return []
    except OSError as error:
        raise SaveError(
            "Cannot read the folder {folder}. {cause}", folder=shown(folder), cause=disk.cause_of(error)
        ) from None


def list_entries(folder: Path, catalog: Catalog) -> list[SaveEntry]:
    """The folder's anglers, the latest first. The save beside a recording is not one."""
    files = set(file_names(folder))
    saves = {name for name in files if name.lower().endswith(".toml") and name[0] != "."}
    starts = {Path(name).stem + START_ENDING for name in files - saves}
    paths = (folder / name for name in saves - starts)
    found = [read_entry(path, catalog) for path in paths if os.path.isfile(path)]
    return sorted(found, key=lambda entry: (-entry.modified, entry.path.name))


def read_entry(path: Path, catalog: Catalog) -> SaveEntry:
    modified = 0.0
    with contextlib.suppress(OSError):
        modified = path.stat().st_mtime
    try:
        state = _cached_state(path, catalog) or read_save(path, catalog)
    except SaveError as error:
        name = _name_in(path) or _name_in(backup_of(path)) or printable(path.stem)
        return SaveEntry(path, name, None, error, modified)
    return SaveEntry(path, state.angler.name, state, None, modified)


def called(entries: list[SaveEntry], name: str) -> list[SaveEntry]:
    """The files that a name may mean, the likeliest first. File times play no part.

    The name is an angler's, exactly or else in any letter case, or else a file's.
    """
    wanted = names.tidy(printable(name))
    stem = names.stem_for(wanted)
    matches = (
        [entry for entry in entries if names.tidy(entry.name) == wanted]
        or [entry for entry in entries if names.tidy(entry.name).casefold() == wanted.casefold()]
        or [entry for entry in entries if entry.path.name == name]
        # A damaged save may no longer say whose it is, and must not start afresh.
        or [entry for entry in entries if entry.error and entry.path.stem == stem]
    )
    # Sync tools and file managers name a copy by adding to the name of the original.
    return sorted(matches, key=lambda one: (one.path.stem != stem, len(one.path.name), one.path.name))


def _cached_state(path: Path, catalog: Catalog) -> State | None:
    """Unpacking a state is a hundred times as fast as parsing it. Play always parses the file itself."""
    try:
        data = disk.read_bytes(path, LARGEST_FILE + 1)
        packed = cached(
            f"saves/{zlib.crc32(os.fsencode(path.name)):08x}",
            _fingerprint(catalog) + data,
            lambda: msgspec.msgpack.encode(parse_save(data, catalog)),
        )
        return msgspec.msgpack.decode(packed, type=State)
    except (OSError, SaveError, msgspec.MsgspecError):
        return None


@cache
def _fingerprint(catalog: Catalog) -> bytes:
    """Changes with whatever decides how a save reads: the format, the rules and the content's ids."""
    ids = [list(table) for table in msgspec.structs.astuple(catalog) if isinstance(table, dict)]
    return b"%d" % zlib.crc32(msgspec.json.encode([FORMAT, catalog.rules.number, ids]))


def _name_in(path: Path) -> str:
    """Whose a damaged file was, if its first lines still say."""
    with contextlib.suppress(OSError, SaveError):
        if found := _NAME_LINE.search(read_text(disk.read_bytes(path, LARGEST_FILE))):
            return excerpt(found[1])
    return ""
