"""The digest: a short hash of the whole state, the same on every machine."""

import hashlib
from functools import cache
from typing import Any

import msgspec

from game.engine.state.base import Part


def digest(state: Part) -> str:
    """Hash a state. Fields at their defaults are left out, so adding one to the state changes no digest."""
    return hashlib.sha256(msgspec.json.encode(_without_defaults(state), order="sorted")).hexdigest()[:16]


@cache
def defaults(kind: type[Part]) -> dict[str, object]:
    """Give each field's default, or NODEFAULT."""
    return {
        field.name: field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        for field in msgspec.structs.fields(kind)
    }


def _without_defaults(value: Any) -> object:
    # msgspec's omit_defaults compares by identity, so it would tell a loaded 350 from the default 350.
    kind = type(value)
    if kind is int or kind is str:
        return value
    if kind is list or kind is tuple:
        return [_without_defaults(item) for item in value]
    if kind is dict:
        return {key: _without_defaults(item) for key, item in value.items()}
    if isinstance(value, Part):
        return {
            name: _without_defaults(held)
            for name, default in defaults(type(value)).items()
            if (held := getattr(value, name)) != default
        }
    return value
