"""The saves folder: one file for each angler."""

import contextlib
import os
import re
from pathlib import Path

from msgspec.structs import replace

from game.engine.angler.names import clean_name
from game.engine.catalog import Catalog
from game.engine.core.command import Command
from game.engine.game import Game
from game.engine.state import State
from game.phrase import Phrase, printable
from game.saves import disk, listing, names
from game.saves.errors import SaveError, excerpt, shown
from game.saves.files import OpenSave, read_save, write_save
from game.saves.listing import Label, SaveEntry
from game.saves.locks import locked
from game.saves.paths import aside_path, backup_of, real_path, user_path
from game.saves.rivals import as_rival
from game.saves.snapshot import LARGEST_FILE, dump_save

_LAST_PLAYED = ".last-played"  # holds a file's name
_DROWNED = re.compile(rb"^epitaph = ", re.MULTILINE)


def default_folder(explicit: str | Path | None = None) -> Path:
    if chosen := explicit or os.environ.get("SLACKWATER_SAVES"):
        return user_path(chosen)
    import platformdirs

    return platformdirs.user_data_path("slackwater", appauthor=False) / "saves"


class SaveFolder:
    """Every method raises SaveError with the cause, and loses nothing when it does."""

    def __init__(self, path: Path, catalog: Catalog) -> None:
        self.path = path
        self.catalog = catalog
        self._notices: list[Phrase] = []

    def take_notices(self) -> list[Phrase]:
        """Hand over the notices since the last call, such as where a replaced file is kept."""
        notices, self._notices = self._notices, []
        return notices

    def entries(self) -> list[SaveEntry]:
        """List the saves, the latest first."""
        return [self._entry(path) for path in listing.save_paths(self.path)]

    def find(self, name: str) -> SaveEntry | None:
        """Find the save that a name means, even a damaged one. Other files of that name get a notice."""
        matches = listing.called(self._labels(), name)
        return self._chosen(matches[0], matches) if matches else None

    def named(self, name: str) -> SaveEntry:
        if entry := self.find(name):
            return entry
        raise SaveError(
            "There is no angler called {name} in {folder}.", name=excerpt(name), folder=shown(self.path)
        )

    def last_played(self) -> SaveEntry | None:
        """Find the angler to continue as. With no record of play here, it is whoever was saved last."""
        if not (labels := self._labels()):
            return None
        file = self._last_played_file()
        marked = next((one for one in labels if one.path.name == file), None)
        namesakes = listing.called(labels, (marked or labels[0]).name) or labels[:1]
        return self._chosen(marked or namesakes[0], namesakes)

    def mark_played(self, path: Path) -> None:
        if self._last_played_file() != path.name:
            with contextlib.suppress(OSError):  # the save itself will say what is wrong with the folder
                disk.write_file(self.path / _LAST_PLAYED, os.fsencode(path.name))

    def feats(self) -> set[str]:
        """Gather the feats of all the anglers here, since a feat opens its background to them all."""
        return {feat for entry in self.entries() if entry.state for feat in entry.state.journal.feats}

    def free_name(self, name: str, but_for: Path | None = None) -> str:
        return names.free_name(name, [one.name for one in self._labels() if one.path != but_for])

    def create(self, state: State) -> OpenSave:
        self._need_free(state.angler.name)
        with disk.writing(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
        path = self.path / names.free_file_name(state.angler.name, listing.file_names(self.path))
        save = OpenSave(path, state, self.catalog)
        try:
            # Another game may have taken the same name before the lock was ours.
            if os.path.lexists(path):
                raise SaveError("{file} exists already.", file=shown(path))
            # A new angler must not be offered the backup of one whose file was removed.
            with disk.writing(path):
                move_aside(backup_of(path), "old")
            save.save(state)
        except SaveError:
            save.close()
            raise
        return save

    def open(self, path: Path) -> OpenSave:
        return OpenSave(path, None, self.catalog)

    def restore_backup(self, path: Path) -> SaveEntry:
        """Go back to the backup, and set the present file aside. Undoing a drowning marks the angler."""
        backup, target = backup_of(path), real_path(path)
        state = read_save(backup, self.catalog)
        with locked(path):
            if state.angler.epitaph is None and self._has_drowned(target, state):
                state.angler.edited = True
                # In the backup itself, or restoring it a second time would wash the mark off.
                disk.write_file(backup, dump_save(state, self.catalog).encode())
                self._notices.append(Phrase("Undoing a drowning marks the save as edited."))
            aside = aside_path(target) if target.exists() else None
            disk.write_file(target, disk.read_bytes(backup, LARGEST_FILE), keep_old_as=aside)
        return self._entry(path)

    def rename(self, path: Path, name: str) -> SaveEntry:
        """Rename the angler. The file keeps its name."""
        name = clean_name(name)
        self._need_free(name, but_for=path)
        self._pin_last_played()
        with self.open(path) as save:
            save.state.angler.name = name
            save.save(save.state)
        return self._entry(path)

    def change(self, path: Path, command: Command) -> None:
        """Do one command for an angler who is not in play, such as taking a rival."""
        self._pin_last_played()
        with self.open(path) as save:
            Game(self.catalog, save.state).do(command)
            save.save(save.state)

    def add_rival(self, path: Path, other: State) -> str:
        """Enter an angler's records in this save, and return the name that they go by there.

        Records only rise, so a rival of that name with a better one is somebody else, and both are kept.
        """
        rival = as_rival(self.catalog, other)
        grams = dict(rival.records)
        others = [
            one.name
            for one in read_save(path, self.catalog).journal.rivals
            if any(best > grams.get(species, 0) for species, best in one.records.items())
        ]
        name = names.free_name(rival.name, others)
        self.change(path, replace(rival, name=name))
        return name

    def delete(self, path: Path) -> None:
        """Move the file among the backups. So does its backup, if that is the only good copy."""
        with locked(path):
            if not self._entry(path).error:
                move_aside(path, "deleted")
                backup_of(path).unlink(missing_ok=True)
                return
            for file in (path, backup_of(path)):
                move_aside(file, "deleted")

    def import_save(self, file: Path | str) -> SaveEntry:
        return self.adopt(read_save(file, self.catalog))

    def adopt(self, state: State) -> SaveEntry:
        """Take in an angler from elsewhere. A namesake of one who is here gets a number."""
        self._pin_last_played()
        state.angler.name = self.free_name(state.angler.name)
        with self.create(state) as save:
            return self._entry(save.path)

    def export(self, name: str | SaveEntry, file: Path | str, replace: bool = False) -> Path:
        """Copy a save to a file or a folder, and return its path. Even `replace` replaces only a save."""
        entry, target = self.named(name) if isinstance(name, str) else name, user_path(file)
        state = read_save(entry.path, self.catalog)
        with disk.writing(target):
            if target.is_dir() or str(file).endswith(("/", os.sep)):
                target /= f"{names.stem_for(entry.name)}.toml"
            if target.is_file() and not replace:
                raise SaveError("{file} exists already.", file=shown(target))
        if real_path(target).parent == real_path(self.path):
            self._pin_last_played()
        if notice := write_save(target, state, self.catalog):
            self._notices.append(notice)
        return target

    def _entry(self, path: Path) -> SaveEntry:
        return listing.read_entry(path, self.catalog)

    def _labels(self) -> list[Label]:
        return [listing.read_label(path, self.catalog) for path in listing.save_paths(self.path)]

    def _need_free(self, name: str, but_for: Path | None = None) -> None:
        if self.free_name(name, but_for) != name:
            raise SaveError("There is already an angler called {name}.", name=excerpt(name))

    def _chosen(self, label: Label, namesakes: list[Label]) -> SaveEntry:
        """Read one of the files of a name, and leave a notice of any others."""
        others = ", ".join(printable(one.path.name) for one in namesakes if one is not label)
        notice = Phrase(
            "More than one file holds {name}. This is {file}, and not {others}.",
            name=label.name,
            file=printable(label.path.name),
            others=others,
        )
        if others and notice not in self._notices:
            self._notices.append(notice)
        return self._entry(label.path)

    def _last_played_file(self) -> str:
        try:
            return os.fsdecode(disk.read_bytes(self.path / _LAST_PLAYED, 1000))
        except (OSError, UnicodeError):
            return ""

    def _pin_last_played(self) -> None:
        """Call before a write that is not play, which would otherwise make its file the latest."""
        if entry := SaveFolder(self.path, self.catalog).last_played():
            self.mark_played(entry.path)

    def _has_drowned(self, path: Path, backup: State) -> bool:
        """Say whether the file is of this ironman drowned or of an heir, as far as a damaged one tells."""
        if not (backup.angler.ironman and path.exists()):
            return False
        if present := self._entry(path).state:
            return present.angler.epitaph is not None or present.angler.generation > backup.angler.generation
        return bool(_DROWNED.search(disk.read_bytes(path, LARGEST_FILE)))


def move_aside(path: Path, why: str) -> None:
    """Move a file among the backups, for good. Raises OSError."""
    if os.path.lexists(path):
        (aside := aside_path(path, why)).parent.mkdir(exist_ok=True)
        path.replace(aside)
