"""Reads each part of the catalog from assets/PART.toml, or from all the files of assets/PART/."""

from functools import cache
from pathlib import Path
from typing import Any, get_args

import msgspec

from game.content.checks import problems
from game.content.files import ASSETS, WHOLE_FILES, bad_content, read_toml
from game.dice import DiceError, Expression, parse
from game.engine.catalog import Catalog
from game.phrase import Phrase


@cache
def load_catalog(root: Path = ASSETS) -> Catalog:
    """Raises ContentError, naming the file and the key, for an unknown key, a dangling id or bad dice."""
    parts: dict[str, Any] = {}
    homes: dict[tuple[str, str], str] = {}
    for part in msgspec.structs.fields(Catalog):
        if part.name in WHOLE_FILES:
            file = f"{part.name}.toml"
            parts[part.name] = _convert(read_toml(root / file), part.type, file, part.name)
            continue
        entries = parts[part.name] = {}
        for path in sorted((root / part.name).glob("*.toml")) or [root / f"{part.name}.toml"]:
            file = path.relative_to(root).as_posix()
            for key, table in read_toml(path).items():
                if key in entries:
                    raise bad_content(file, key, Phrase("also in {file}", file=homes[part.name, key]))
                named = table | {"id": key} if isinstance(table, dict) else table
                entries[key] = _convert(named, get_args(part.type)[1], file, key)
                homes[part.name, key] = file
    catalog = Catalog(**parts)
    for name, key, cause in problems(catalog):
        raise bad_content(homes.get((name, key), f"{name}.toml"), key, cause)
    return catalog


def _convert(data: object, kind: Any, file: str, key: str) -> Any:
    try:
        return msgspec.convert(data, kind, dec_hook=_dice)
    except msgspec.ValidationError as error:
        raise bad_content(file, key, str(error).replace("`$.", "`")) from error


def _dice(_kind: type, text: object) -> Expression:
    try:
        return parse(str(text))
    except DiceError as error:
        # msgspec adds the key's path to a ValueError.
        raise ValueError(f"{text!r}: {error}") from error
