"""Turn the tables of a save into a State, checking each value's type and limits, and each id."""

import difflib
import re
from collections.abc import Collection, Mapping
from typing import Any

from msgspec import inspect

from game.engine.catalog import Catalog
from game.engine.state import State
from game.phrase import printable
from game.saves.errors import SaveError, excerpt
from game.saves.parsing import Document
from game.saves.shapes import bounds, lengths, state_shape, unwrap


def read_state(document: Document, catalog: Catalog) -> State:
    state: State = _read(document, state_shape(), "", catalog)
    return state


def _read(value: object, shape: inspect.Type, key: str, catalog: Catalog) -> Any:
    """Check and convert one value. `key` names it in errors: fishing.shadows[2].grams, counting from 1."""
    shape, marks = unwrap(shape)
    match shape:
        case inspect.IntType():
            low, high = bounds(shape)
            if type(value) is not int or not low <= value <= high:
                raise SaveError(
                    "{key} must be a whole number from {low} to {high}.", key=key, low=low, high=high
                )
            return value
        case inspect.BoolType():
            if not isinstance(value, bool):
                raise SaveError("{key} must be true or false.", key=key)
            return value
        case inspect.StrType():
            return _string(value, shape, marks, key, catalog)
        case inspect.LiteralType(values=values):
            if type(value) not in (int, str) or value not in values:
                raise SaveError("{key} must be one of: {ids}.", key=key, ids=", ".join(map(str, values)))
            return value
        case inspect.ListType(item_type=item):
            items = _list(value, key, *lengths(shape))
            return [_read(one, item, f"{key}[{place}]", catalog) for place, one in enumerate(items, 1)]
        case inspect.TupleType(item_types=shapes):
            pairs = zip(_list(value, key, len(shapes), len(shapes)), shapes, strict=True)
            return tuple(_read(*pair, f"{key}[{place}]", catalog) for place, pair in enumerate(pairs, 1))
        case inspect.DictType():
            # In the catalog's order, so that the order of the file cannot reach the rules.
            names = _allowed_keys(shape.key_type, catalog)
            table = _table(value, key, names)
            return {
                name: _read(table[name], shape.value_type, f"{key}.{name}", catalog)
                for name in names
                if name in table
            }
        case inspect.StructType():
            return _struct(value, shape, key, catalog)
    raise AssertionError(f"a save cannot hold {shape}")


def _struct(value: object, shape: inspect.StructType, key: str, catalog: Catalog) -> object:
    table, fields = _table(value, key, [field.name for field in shape.fields]), {}
    for field in shape.fields:
        if field.name in table:
            fields[field.name] = _read(table[field.name], field.type, _join(key, field.name), catalog)
        elif field.required:
            raise SaveError("{key} is missing.", key=_join(key, field.name))
    return shape.cls(**fields)


def _string(
    value: object, shape: inspect.StrType, marks: Mapping[str, Any], key: str, catalog: Catalog
) -> str:
    if not isinstance(value, str):
        raise SaveError("{key} must be text in quotes.", key=key)
    part = marks.get("ref")
    if part and value not in (ids := getattr(catalog, part)) and value not in catalog.retired.get(part, ()):
        if guess := _nearest_name(value, ids):
            raise SaveError(
                "{key}: there is no “{id}”. Did you mean “{guess}”?", key=key, id=excerpt(value), guess=guess
            )
        raise SaveError("{key}: there is no “{id}”.", key=key, id=excerpt(value))
    if shape.pattern and not re.search(shape.pattern, value):
        raise SaveError("{key} cannot be “{text}”.", key=key, text=excerpt(value))
    if "text" in marks:
        value = printable(value)
        if not value.strip() or len(value) > (shape.max_length or len(value)):
            raise SaveError("{key} must have from 1 to {most} letters.", key=key, most=shape.max_length)
    return value


def _list(value: object, key: str, fewest: int, most: int) -> list[object]:
    if isinstance(value, list) and fewest <= len(value) <= most:
        return value
    if fewest == most:
        raise SaveError("{key} must be a list of exactly {count}.", key=key, count=most)
    raise SaveError("{key} must be a list of {fewest} to {most}.", key=key, fewest=fewest, most=most)


def _table(value: object, key: str, names: Collection[str]) -> Document:
    if not isinstance(value, dict):
        raise SaveError("{key} must be a table.", key=key)
    for name in value:
        if name not in names:
            stray = _join(key, excerpt(name))
            if guess := _nearest_name(name, names):
                raise SaveError(
                    "{key} is not a key of a save. Did you mean “{guess}”?", key=stray, guess=guess
                )
            raise SaveError("{key} is not a key of a save.", key=stray)
    return value


def _allowed_keys(shape: inspect.Type, catalog: Catalog) -> Collection[str]:
    shape, marks = unwrap(shape)
    if isinstance(shape, inspect.LiteralType):
        return [str(value) for value in shape.values]
    return [*getattr(catalog, marks["ref"]), *catalog.retired.get(marks["ref"], ())]


def _nearest_name(word: str, known: Collection[str]) -> str | None:
    return next(iter(difflib.get_close_matches(excerpt(word).lower(), sorted(known), 1, 0.75)), None)


def _join(key: str, name: str) -> str:
    return f"{key}.{name}" if key else name
