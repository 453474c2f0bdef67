"""Find the assets, and parse their files."""

import os
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Self

import msgspec

from game.content.cache import cached
from game.phrase import PhrasedError

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries the assets inside the package; a checkout keeps them at the top.
ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent / "assets"
_READERS = ("content", "dice", "engine", "saves")  # the packages whose work is cached
# The parts of the catalog that are not tables of entries.
WHOLE_FILES = ("rules", "words", "retired")


class ContentError(PhrasedError):
    """Assets that cannot be used."""

    @classmethod
    def together(cls, errors: "list[ContentError]") -> Self:
        """Join errors into one, with a line for each."""
        lines = {f"line{number}": error.phrase for number, error in enumerate(errors)}
        layout = "\n".join(f"{{{name}}}" for name in lines)
        return cls(layout, **lines)


def bad_content(file: str, key: str, cause: object) -> ContentError:
    return ContentError("{file}: {key}: {cause}", file=file, key=key, cause=cause)


@cache
def installation() -> bytes:
    """Make a stamp that changes when the game is updated or its content is edited."""
    found = []
    for root in (ASSETS, *(_PACKAGE / name for name in _READERS)):
        for folder, inner, names in os.walk(root):
            inner[:] = sorted(set(inner) - {"__pycache__"})
            found += [(name, os.stat(f"{folder}/{name}")) for name in names if name[0] != "."]
    return msgspec.msgpack.encode([(name, info.st_mtime_ns, info.st_size) for name, info in found])


def parse_cached(path: Path) -> dict[str, Any]:
    """Parse a TOML file, cached. Raises OSError, ValueError or, for a huge number, OverflowError."""
    source = path.read_bytes()

    def as_msgpack() -> bytes:
        return msgspec.msgpack.encode(tomllib.loads(source.decode("utf-8-sig")))

    ours = path.is_relative_to(ASSETS)
    packed = cached(f"{path.relative_to(ASSETS)}.msgpack", source, as_msgpack) if ours else as_msgpack()
    return msgspec.msgpack.decode(packed, type=dict[str, Any])


def read_toml(path: Path, root: Path = ASSETS) -> dict[str, Any]:
    """Parse a TOML file, or raise a ContentError that gives its path among the assets."""
    try:
        return parse_cached(path)
    except (OSError, ValueError, OverflowError) as error:
        raise ContentError(
            "{file}: {cause}", file=path.relative_to(root).as_posix(), cause=str(error)
        ) from error
