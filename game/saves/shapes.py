"""The state's types as data. Reading and writing both walk them, so a new field needs no code here."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import inspect

from game.engine.state import State

LONGEST_LIST = 500  # where the type sets no limit of its own


@cache
def state_shape() -> inspect.Type:
    return inspect.type_info(State)


def unwrap(shape: inspect.Type) -> tuple[inspect.Type, Mapping[str, Any]]:
    """Strip a type of its marks and its None, which a save writes as no key. Give the type and the marks."""
    marks: Mapping[str, Any] = {}
    while True:
        if isinstance(shape, inspect.UnionType):
            (shape,) = (one for one in shape.types if not isinstance(one, inspect.NoneType))
        elif isinstance(shape, inspect.Metadata):
            marks = {**marks, **(shape.extra or {})}
            shape = shape.type
        else:
            return shape, marks


def bounds(shape: inspect.IntType) -> tuple[int, int]:
    high = shape.le if shape.lt is None else shape.lt - 1
    assert shape.ge is not None, "every number in the state has limits"
    assert high is not None, "every number in the state has limits"
    return shape.ge, high


def lengths(shape: inspect.ListType) -> tuple[int, int]:
    return shape.min_length or 0, shape.max_length or LONGEST_LIST
