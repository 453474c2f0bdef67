"""Parsing the assets would be a third of the start, so what it yields is kept in the user's cache folder."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

_SEAL = hashlib.sha256().digest_size


def cached(name: str, source: bytes, make: Callable[[], bytes]) -> bytes:
    """What `make` makes of `source`. A copy that is stale, damaged or out of reach only costs time."""
    path = _folder() / name
    with suppress(OSError):
        kept = path.read_bytes()
        if kept[:_SEAL] == _seal(source, kept[_SEAL:]):
            return kept[_SEAL:]
    made = make()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_seal(source, made) + made)
    return made


def _seal(source: bytes, made: bytes) -> bytes:
    return hashlib.sha256(source + made).digest()


@cache
def _folder() -> Path:
    chosen = os.environ.get("SLACKWATER_CACHE") or platformdirs.user_cache_dir("slackwater", False)
    return Path(os.path.expanduser(chosen))
