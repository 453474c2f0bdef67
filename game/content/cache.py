"""Keep parsed assets in the user's cache folder, since parsing and checking them would slow the start."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

_CHECKSUM_BYTES = hashlib.sha256().digest_size


def cached(name: str, source: bytes, make: Callable[[], bytes]) -> bytes:
    """Give the cached result of `make` for this `source`, or make and cache it if there is no sound copy."""
    path = _folder() / name
    with suppress(OSError):
        kept = path.read_bytes()
        if kept[:_CHECKSUM_BYTES] == _checksum(source, kept[_CHECKSUM_BYTES:]):
            return kept[_CHECKSUM_BYTES:]
    made = make()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_checksum(source, made) + made)
    return made


def _checksum(source: bytes, made: bytes) -> bytes:
    return hashlib.sha256(source + made).digest()


@cache
def _folder() -> Path:
    chosen = os.environ.get("SLACKWATER_CACHE") or platformdirs.user_cache_dir("slackwater", False)
    return Path(os.path.expanduser(chosen))
