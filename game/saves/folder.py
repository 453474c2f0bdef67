"""The saves folder: one file for each angler."""

import contextlib
import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.engine.angler.creation import clean_name
from game.engine.catalog import Catalog
from game.engine.state import State
from game.phrase import printable
from game.saves import disk, names
from game.saves.decoding import read_text
from game.saves.errors import SaveError, excerpt, shown
from game.saves.files import OpenSave, backup_of, read_save, real_path, write_save
from game.saves.snapshot import LARGEST_FILE

_NAME_LINE = re.compile(r'^\[angler\]\nname = "([^"\\\n]+)"$', re.MULTILINE)


class SaveEntry(NamedTuple):
    """A file of the folder, with its state or the reason why it has none."""

    path: Path
    name: str
    state: State | None
    error: SaveError | None
    modified: float  # seconds since the epoch


def default_folder(explicit: str | Path | None = None) -> Path:
    if chosen := explicit or os.environ.get("SLACKWATER_SAVES"):
        return Path(os.path.expanduser(chosen))
    import platformdirs

    return platformdirs.user_data_path("slackwater", appauthor=False) / "saves"


class SaveFolder:
    """Every method raises SaveError with the cause, and loses nothing when it does."""

    def __init__(self, path: Path, catalog: Catalog) -> None:
        self.path = path
        self.catalog = catalog

    def entries(self) -> list[SaveEntry]:
        """The latest first."""
        files = (self.path / name for name in self._file_names() if name.lower().endswith(".toml"))
        found = [self._entry(path) for path in files if os.path.isfile(path) and path.name[0] != "."]
        return sorted(found, key=lambda entry: (-entry.modified, entry.path))

    def find(self, name: str) -> SaveEntry | None:
        """By the exact name, else in any letter case. A damaged save is found too, lest it start afresh."""
        entries, wanted = self.entries(), names.tidy(printable(name))
        matches = (
            *(entry for entry in entries if names.tidy(entry.name) == wanted),
            *(entry for entry in entries if names.tidy(entry.name).casefold() == wanted.casefold()),
            *(entry for entry in entries if entry.error and entry.path.stem == names.stem_for(wanted)),
        )
        return matches[0] if matches else None

    def feats(self) -> set[str]:
        """What any angler here has earned, for a feat opens its background to them all."""
        return {feat for entry in self.entries() if entry.state for feat in entry.state.journal.feats}

    def named(self, name: str) -> SaveEntry:
        if entry := self.find(name):
            return entry
        raise SaveError(
            "There is no angler called {name} in {folder}.", name=excerpt(name), folder=shown(self.path)
        )

    def free_name(self, name: str, but_for: Path | None = None) -> str:
        return names.free_name(name, [entry.name for entry in self.entries() if entry.path != but_for])

    def create(self, state: State) -> OpenSave:
        self._need_free(state.angler.name)
        with disk.writing(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
        path = self.path / names.free_file_name(state.angler.name, self._file_names())
        save = OpenSave(path, state, self.catalog)
        try:
            # Another game may have taken the same name before the lock was ours.
            if os.path.lexists(path):
                raise SaveError("{file} exists already.", file=shown(path))
            with disk.writing(path):
                _set_aside(backup_of(path), "old")
            save.save(state)
        except SaveError:
            save.close()
            raise
        return save

    def open(self, path: Path) -> OpenSave:
        return OpenSave(path, None, self.catalog)

    def restore_backup(self, path: Path) -> SaveEntry:
        """The file that it replaces is kept beside the backup."""
        backup = backup_of(path)
        read_save(backup, self.catalog)
        with _locked(path):
            if path.exists():
                kept = _free_path(backup.with_name(path.name), "replaced")
                disk.write_atomically(kept, path.read_bytes())
            disk.write_atomically(real_path(path), disk.read_bytes(backup, LARGEST_FILE))
        return self._entry(path)

    def rename(self, path: Path, name: str) -> SaveEntry:
        """Renames the angler. The file keeps its name."""
        name = clean_name(name)
        self._need_free(name, but_for=path)
        with self.open(path) as save:
            save.state.angler.name = name
            save.save(save.state)
        return self._entry(path)

    def delete(self, path: Path) -> None:
        """The file goes among the backups, in case of regret."""
        with _locked(path):
            bin_folder = path.parent / backup_of(path).parent.name
            bin_folder.mkdir(exist_ok=True)
            path.replace(_free_path(bin_folder / path.name, "deleted"))
            backup_of(path).unlink(missing_ok=True)

    def import_save(self, file: Path | str) -> SaveEntry:
        return self.adopt(read_save(file, self.catalog))

    def adopt(self, state: State) -> SaveEntry:
        """Take in an angler from elsewhere. A namesake of one who is here gets a number."""
        state.angler.name = self.free_name(state.angler.name)
        with self.create(state) as save:
            return self._entry(save.path)

    def export(self, name: str, file: Path | str, replace: bool = False) -> Path:
        """Returns where it went, for `file` may be a folder. Even `replace` replaces only a save."""
        entry, target = self.named(name), Path(file)
        state = read_save(entry.path, self.catalog)
        with disk.writing(target):
            if target.is_dir() or str(file).endswith(("/", os.sep)):
                target /= f"{names.stem_for(entry.name)}.toml"
            if target.is_file() and not replace:
                raise SaveError("{file} exists already.", file=shown(target))
        write_save(target, state, self.catalog)
        return target

    def _file_names(self) -> list[str]:
        try:
            return os.listdir(self.path)
        except FileNotFoundError:
            return []
        except OSError as error:
            raise SaveError(
                "Cannot read the folder {folder}. {cause}",
                folder=shown(self.path),
                cause=disk.cause_of(error),
            ) from None

    def _entry(self, path: Path) -> SaveEntry:
        modified = 0.0
        with contextlib.suppress(OSError):
            modified = path.stat().st_mtime
        try:
            state = read_save(path, self.catalog)
        except SaveError as error:
            name = _name_in(path) or _name_in(backup_of(path)) or printable(path.stem)
            return SaveEntry(path, name, None, error, modified)
        return SaveEntry(path, state.angler.name, state, None, modified)

    def _need_free(self, name: str, but_for: Path | None = None) -> None:
        if any(names.tidy(one.name) == names.tidy(name) and one.path != but_for for one in self.entries()):
            raise SaveError("There is already an angler called {name}.", name=excerpt(name))


def _name_in(path: Path) -> str:
    """Whose a damaged file was, if its first lines still say."""
    with contextlib.suppress(OSError, SaveError):
        if found := _NAME_LINE.search(read_text(disk.read_bytes(path, LARGEST_FILE))):
            return excerpt(found[1])
    return ""


@contextlib.contextmanager
def _locked(path: Path) -> Iterator[None]:
    lock = disk.Lock(real_path(path))
    with disk.writing(path):
        lock.acquire()
        try:
            yield
        finally:
            lock.release()


def _set_aside(path: Path, why: str) -> None:
    """So that a new angler is never offered the backup of an old one whose file was removed."""
    if path.exists():
        path.replace(_free_path(path, why))


def _free_path(path: Path, why: str) -> Path:
    candidates = (path.with_name(f"{path.name}.{why}-{number}") for number in count(1))
    return next(one for one in candidates if not os.path.lexists(one))
