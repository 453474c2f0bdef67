"""Read each part of the catalog from assets/PART.toml, and then from all the files of assets/PART/."""

from collections.abc import Container, Iterator
from functools import cache
from pathlib import Path
from typing import Any, get_args

import msgspec

from game.content.cache import cached
from game.content.figures import FigureError, with_figures
from game.content.files import ASSETS, WHOLE_FILES, ContentError, bad_content, installation, read_toml
from game.dice import DiceError, Expression, parse
from game.engine.catalog import Catalog, Retired
from game.phrase import Phrase


@cache
def load_catalog(root: Path = ASSETS) -> Catalog:
    """Read and check the assets. Raises one ContentError, with a line for each fault, by file and key."""
    if root != ASSETS:
        return _checked(root)
    packed = cached("catalog", installation(), lambda: msgspec.msgpack.encode(_checked(root), enc_hook=str))
    return msgspec.msgpack.decode(packed, type=Catalog, dec_hook=_dice)


def _checked(root: Path) -> Catalog:
    # The checks import most of the engine, which a command that loads no catalog can start without.
    from game.content.checks import find_problems

    reader = _Reader(root)
    catalog = Catalog(
        **{part.name: reader.read(part.name, part.type) for part in msgspec.structs.fields(Catalog)}
    )
    for part, key, cause in find_problems(catalog, reader.known_ids(catalog), reader.damaged):
        reader.errors.append(bad_content(reader.homes[part].get(key, f"{part}.toml"), key, cause))
    if reader.errors:
        raise ContentError.together(reader.errors)
    return catalog


class _AnyId:
    """Stands for the ids of a file that could not be read, so that one fault is not reported as many."""

    def __contains__(self, _: object) -> bool:
        return True


class _Reader:
    """Reads as much as it can, and keeps the errors."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.errors: list[ContentError] = []
        self.homes: dict[str, dict[str, str]] = {}  # by part, the file of each id, sound or not
        self.damaged: set[str] = set()  # parts that lack something that their files hold
        self._unreadable: set[str] = set()

    def read(self, part: str, kind: Any) -> Any:
        """Read a part's sound entries, or for a part that is one whole file, its value or None."""
        homes = self.homes[part] = {}
        entries = {}
        for file, tables in self._files(part):
            if part == "retired":
                return {name: self._retired(file, name, table) for name, table in tables.items()}
            if part in WHOLE_FILES:
                return self._convert(tables, kind, part, file, part)
            for key, table in tables.items():
                if key in homes:
                    self.errors.append(bad_content(file, key, Phrase("also in {file}", file=homes[key])))
                    continue
                homes[key] = file
                try:
                    named = with_figures(_with_id(key, table))
                except FigureError as error:
                    self.errors.append(bad_content(file, key, error.phrase))
                    self.damaged.add(part)
                    continue
                if entry := self._convert(named, get_args(kind)[1], part, file, key):
                    entries[key] = entry
        return None if part in WHOLE_FILES else entries

    def known_ids(self, catalog: Catalog) -> dict[str, Container[str]]:
        known: dict[str, Container[str]] = {
            part: _AnyId() if part in self._unreadable else ids for part, ids in self.homes.items()
        }
        abilities = self.homes["skills"] | self.homes["crafts"]
        known["abilities"] = _AnyId() if self._unreadable & {"skills", "crafts"} else abilities
        known["flags"] = _AnyId() if "scenes" in self.damaged else catalog.flags
        return known

    def _retired(self, file: str, part: str, table: object) -> dict[str, Retired]:
        lines = self._convert(table, dict[str, Any], "retired", file, part) or {}
        return {
            key: entry
            for key, line in lines.items()
            if (entry := self._convert(_with_id(key, line), Retired, "retired", file, f"{part}.{key}"))
        }

    def _files(self, part: str) -> Iterator[tuple[str, dict[str, Any]]]:
        own_file, in_folder = self.root / f"{part}.toml", sorted((self.root / part).glob("*.toml"))
        if part in WHOLE_FILES and in_folder:
            self.errors.append(
                bad_content(f"{part}/", part, Phrase("it must all be in {file}", file=own_file.name))
            )
            in_folder = []
        for path in [own_file, *in_folder] if own_file.exists() or not in_folder else in_folder:
            try:
                yield path.relative_to(self.root).as_posix(), read_toml(path, self.root)
            except ContentError as error:
                self.errors.append(error)
                self._unreadable.add(part)
                self.damaged.add(part)

    def _convert(self, data: object, kind: Any, part: str, file: str, key: str) -> Any:
        try:
            return msgspec.convert(data, kind, dec_hook=_dice)
        except msgspec.ValidationError as error:
            self.damaged.add(part)
            for cause in dict.fromkeys([str(error), *_bad_values(data, kind)]):
                self.errors.append(bad_content(file, key, cause.replace("`$.", "`")))
            return None


def _with_id(key: str, table: object) -> object:
    return table | {"id": key} if isinstance(table, dict) else table


def _bad_values(data: object, kind: Any) -> Iterator[str]:
    """Find every bad value of a table by trying each alone, since msgspec stops at the first."""
    for alone in _each_value_alone(data):
        try:
            msgspec.convert(alone, kind, dec_hook=_dice)
        except msgspec.ValidationError as error:
            if "missing required field" not in str(error):
                yield str(error)


def _each_value_alone(data: object) -> list[object]:
    if not isinstance(data, dict) or not data:
        return [data]
    return [{key: alone} for key, value in data.items() for alone in _each_value_alone(value)]


def _dice(_kind: type, text: object) -> Expression:
    try:
        return parse(str(text))
    except DiceError as error:
        # msgspec adds the key's path to a ValueError.
        raise ValueError(f"{text!r}: {error}") from error
