"""Turn a State into plain tables, in an order that does not depend on how the career went."""

from typing import Any

from msgspec import inspect

from game.engine.core.arithmetic import clamp
from game.engine.state import State
from game.engine.state.hashing import defaults
from game.saves.parsing import Document
from game.saves.shapes import bounds, lengths, state_shape, unwrap

# The main tables show every key, for whoever reads them. Rows below them leave out their defaults.
_DEPTH_WITH_DEFAULTS = 1


def write_state(state: State) -> Document:
    document: Document = _write(state, state_shape(), 0)
    return document


def _write(value: Any, shape: inspect.Type, depth: int) -> Any:
    """Turn a value into plain data. One past a limit is clamped, so that the save loads."""
    shape, _ = unwrap(shape)
    match shape:
        case inspect.IntType():
            return clamp(int(value), *bounds(shape))
        case inspect.ListType(item_type=item):
            return [_write(one, item, depth + 1) for one in value[-lengths(shape)[1] :]]
        case inspect.TupleType(item_types=shapes):
            return [_write(one, item, depth + 1) for one, item in zip(value, shapes, strict=True)]
        case inspect.DictType(value_type=item):
            return {name: _write(value[name], item, depth + 1) for name in sorted(value)}
        case inspect.StructType(cls=cls, fields=fields):
            # What a type shares with others, such as rust, reads best after what is its own.
            own = cls.__annotations__
            ordered = sorted(fields, key=lambda field: not field.required and field.name not in own)
            return {
                field.name: _write(held, field.type, depth + 1)
                for field in ordered
                if (held := getattr(value, field.name)) is not None
                and (depth <= _DEPTH_WITH_DEFAULTS or held != defaults(cls)[field.name])
            }
    return value
