"""Where the assets are, and how one is read."""

import tomllib
from pathlib import Path
from typing import Any

from game.phrase import PhrasedError

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries the assets inside the package; a checkout keeps them at the top.
ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent / "assets"


class ContentError(PhrasedError):
    """An asset that cannot be used."""


def bad_content(file: str, key: str, cause: object) -> ContentError:
    return ContentError("{file}: {key}: {cause}", file=file, key=key, cause=cause)


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise ContentError("{file}: {cause}", file=path.name, cause=str(error)) from error
