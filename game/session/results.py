"""The `challenges` folder: the player's results, friends' results, and unfinished runs.

What was verified of each result is stored in `verified/`, under its file's name and hash.
Tables read only that.
"""

import hashlib
import os
from contextlib import suppress
from datetime import date
from functools import cached_property
from itertools import count
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.content.cache import cached
from game.content.files import installation
from game.engine.lending import lent_background
from game.pages.contest import Result, Scoreboard, Whose
from game.phrase import PhrasedError
from game.saves import SaveFolder, disk, read_text
from game.script.challenge.codes import number_of
from game.script.challenge.contest import Contest, par
from game.script.challenge.result import read_claim, result_text, shown_name
from game.script.challenge.verdict import Verified, verify
from game.script.files import LARGEST_SCRIPT, read_script
from game.session import older_runs, streaks

_MOST_UNFINISHED = 3


class _Record(msgspec.Struct, frozen=True):
    contest: Contest
    result: Result
    background: str  # that an expedition lent
    day: date | None = None  # the local date on which the player finished it


_RECORD = msgspec.json.Decoder(_Record | None)  # null for a file that was not confirmed


class Results:
    """It reads the folder once, when a table is first asked for."""

    def __init__(self, folder: SaveFolder) -> None:
        self._folder, self._catalog = folder, folder.catalog
        self.path = folder.path / "challenges"

    def name(self) -> str | None:
        """Find the name for the player's results: that of the angler last played, or the one they gave."""
        if entry := SaveFolder(self._folder.path, self._catalog).last_played():
            return entry.name
        with suppress(PhrasedError):
            return shown_name(read_script(self.path / "name"))
        return None

    def keep_name(self, typed: str) -> str:
        name = shown_name(typed)
        with suppress(PhrasedError):  # the run's first save will say what is wrong with the folder
            _write(self.path / "name", f"{name}\n".encode())
        return name

    def save_path(self, contest: Contest) -> Path:
        return self.path / f"{contest.stem}.toml"

    def is_unfinished(self, contest: Contest) -> bool:
        path = self.save_path(contest)
        return os.path.exists(path) or os.path.exists(path.with_suffix(older_runs.ENDING))

    def other_unfinished(self, contest: Contest) -> list[Contest]:
        """List the latest few unfinished runs of the same kind as this one."""
        found = {}
        for entry in _files(self.path, ".toml", older_runs.ENDING):
            with suppress(PhrasedError, OSError):
                found[Contest.found_in(entry.name, expedition=False)] = entry.stat().st_mtime
        others = [one for one in found if one.expedition == contest.expedition and one != contest]
        return sorted(filter(self.is_unfinished, others), key=lambda one: -found[one])[:_MOST_UNFINISHED]

    def add_own(self, contest: Contest, result: Result, text: str) -> Path:
        """Store a result that was played here, and so needs no replay. Raises SaveError."""
        paths = (self.path / f"{contest.stem}-{attempt}.txt" for attempt in count(1))
        path = next(path for path in paths if not os.path.lexists(path))
        self._store(path, text.encode(), self._record(contest, result, streaks.now().date()))
        return path

    def add_friend(self, file: str | Path, name: str | None = None) -> Verified:
        """Verify a result, and store a clean copy. Importing it again can only change its name."""
        verified = verify(self._catalog, read_claim(read_script(file)))
        contest, result, moves = verified.contest, verified.result, verified.moves
        path = (
            self.path
            / "friends"
            / f"{contest.stem}-{_hash(result_text(contest, result, moves).encode())}.txt"
        )
        result = replace(result, name=shown_name(name or result.name))
        self._store(path, result_text(contest, result, moves).encode(), self._record(contest, result))
        return replace(verified, result=result)

    def best(self, contest: Contest) -> Result | None:
        return max((one.result for one in self._own if one.contest == contest), key=self._rank, default=None)

    def scoreboard(self, contest: Contest, with_par: bool = True) -> Scoreboard:
        rows: list[tuple[Whose, Result]] = [("own", best)] if (best := self.best(contest)) else []
        rows += [("friend", one.result) for one in self._friends if one.contest == contest]
        if with_par:
            score, rules = par(self._catalog, contest), self._catalog.rules.number
            rows.append(("par", Result(name="", coins=score.coins, locks=score.locks, rules=rules)))
        played = [
            (one.contest.code, one.day) for one in self._own if one.contest.expedition == contest.expedition
        ]
        return Scoreboard(
            code=contest.code,
            expedition=contest.expedition,
            tide=contest.tide,
            command=contest.command,
            standings=tuple(sorted(rows, key=lambda row: self._rank(row[1]), reverse=True)),
            streak=streaks.streak(played, contest.expedition),
        )

    def ladder(self) -> dict[str, int]:
        """Count, for each background, the tides that it has won in order from tide 0."""
        catalog = self._catalog
        won = {
            (one.background, one.contest.tide)
            for one in self._own
            if one.result.ranked and (one.result.locks or 0) >= len(catalog.waters)
        }
        return {
            name: next(tide for tide in count() if (name, tide) not in won) for name in catalog.backgrounds
        }

    def _rank(self, result: Result) -> tuple[bool, int, int]:
        """Give a sort key that puts what cannot be compared below all the rest."""
        return result.ranked and result.rules == self._catalog.rules.number, result.locks or 0, result.coins

    @cached_property
    def _own(self) -> list[_Record]:
        return self._read_folder(self.path)

    @cached_property
    def _friends(self) -> list[_Record]:
        return self._read_folder(self.path / "friends")

    def _read_folder(self, folder: Path) -> list[_Record]:
        """Read the records of a folder's results. They are cached together until a file changes."""
        files, stamps = _files(folder, ".txt"), []
        for path in (*(entry.path for entry in files), f"{self.path}/verified"):
            with suppress(OSError):
                stamps.append((path, (info := os.stat(path)).st_ctime_ns, info.st_mtime_ns, info.st_size))
        source = installation() + os.fsencode(f"{self._catalog.rules.number} {stamps}")
        packed = cached(f"results/{folder.name}", source, lambda: msgspec.json.encode(self._read_each(files)))
        return msgspec.json.decode(packed, type=list[_Record])

    def _read_each(self, files: list[os.DirEntry[str]]) -> list[_Record]:
        records = []
        for entry in files:
            with suppress(OSError), open(entry, "rb") as file:
                if entry.stat().st_size <= LARGEST_SCRIPT and (
                    record := self._record_of(entry.name, file.read())
                ):
                    records.append(record)
        return records

    def _record_of(self, name: str, data: bytes) -> _Record | None:
        """Read what is stored of a result's file. One that has not been seen before is checked first."""
        stored = self._record_path(name, data)
        with suppress(OSError, msgspec.MsgspecError), open(stored, "rb") as file:
            return _RECORD.decode(file.read())
        record = None
        with suppress(PhrasedError):
            claim = read_claim(read_text(data))
            if claim.result.rules > self._catalog.rules.number:
                return None  # and not stored, since a later release can check it
            if older_runs.is_believable(self._catalog, claim):
                record = self._record(claim.contest, claim.result)
            else:
                record = self._record(claim.contest, verify(self._catalog, claim).result)
        with suppress(PhrasedError):
            _write(Path(stored), msgspec.json.encode(record))
        return record

    def _record(self, contest: Contest, result: Result, day: date | None = None) -> _Record:
        return _Record(contest, result, lent_background(self._catalog, number_of(contest.code)).id, day)

    def _record_path(self, name: str, data: bytes) -> str:
        return os.path.join(self.path, "verified", f"{name}.{_hash(data)}.json")

    def _store(self, path: Path, data: bytes, record: _Record) -> None:
        _write(Path(self._record_path(path.name, data)), msgspec.json.encode(record))
        _write(path, data)
        for stale in ("_own", "_friends"):
            vars(self).pop(stale, None)


def _files(folder: Path, *endings: str) -> list[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        found = [entry for entry in entries if entry.name.endswith(endings) and entry.is_file()]
        return sorted(found, key=lambda entry: entry.name)
    return []


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _write(path: Path, data: bytes) -> None:
    with disk.writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.write_file(path, data)
