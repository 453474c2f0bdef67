"""Describe the public Python names, with their arguments and fields.

A release records them once, with `python -m tests.releases.surface > tests/releases/N/python.json`.
"""

import dis
import enum
import inspect
import json
from importlib import import_module
from typing import Literal, get_args, get_origin

import msgspec

MODULES = (
    *("game", "game.dice", "game.content", "game.saves", "game.script", "game.bots"),
    *("game.engine.commands", "game.engine.events", "game.engine.views"),
)
CLASSES = ("game.engine.game.Game", "game.session.Session")
_PROTOCOLS = ("__call__", "__enter__", "__exit__", "__iter__", "__len__", "__getitem__")


def surface():
    """{dotted name: what it offers}, where an attribute or a constant offers {}."""
    names = [
        f"{module}.{name}" for module in MODULES for name in getattr(import_module(module), "__all__", ())
    ]
    found = {}
    for name in (*names, *CLASSES):
        module, _, last = name.rpartition(".")
        found |= describe(name, getattr(import_module(module), last))
    state = msgspec.inspect.type_info(import_module("game.engine.state").State)
    return found | {name: {} for name in _state_attributes("state", state)}


def describe(name, thing):
    if get_origin(thing) is Literal:
        return {name: {"values": list(get_args(thing))}}
    if isinstance(thing, dict | tuple) and all(isinstance(value, str) for value in thing):
        return {name: {"values": list(thing)}}
    if inspect.isclass(thing):
        return _describe_class(name, thing)
    if inspect.isroutine(inspect.unwrap(thing)):
        return {name: {"arguments": _arguments(thing)}}
    return {name: {}}


def breaks(released, present):
    """Each way in which code written for `released` could fail on `present`."""
    for name, was in released.items():
        if (now := present.get(name)) is None:
            yield f"{name} is gone"
            continue
        for part in ("values", "bases"):
            yield from (f"{name} has lost {one}" for one in was.get(part, ()) if one not in now.get(part, ()))
        if "arguments" in was and not ("arguments" in now and _accepts(was["arguments"], now["arguments"])):
            yield (
                f"{name} took {was['arguments']} and takes {now.get('arguments')}: "
                "keep the old ones as they were, and add new ones last, with defaults"
            )


def _accepts(was, now):
    """A keyword-only argument is written `.name`, and one with a default `name=default`."""
    old_places, new_places = ([one for one in side if one[0] not in ".*"] for side in (was, now))
    old, new = (
        {one.lstrip(".").partition("=")[0]: one.partition("=")[2] for one in side} for side in (was, now)
    )
    in_order = len(new_places) >= len(old_places) and all(
        first.partition("=")[0] == second.partition("=")[0]
        for first, second in zip(old_places, new_places, strict=False)
    )
    kept = all(name in new and default in ("", new[name]) for name, default in old.items())
    return in_order and kept and all(new[name] or name[0] == "*" for name in new.keys() - old.keys())


def _describe_class(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.partition(".")[0] in ("game", "tests")]
    found = {name: {}}
    if bases := [base.__name__ for base in kind.__mro__[1:] if base.__name__ in _caught_or_matched(kind)]:
        found[name]["bases"] = bases
    if issubclass(kind, enum.Enum):
        found[name]["values"] = list(kind.__members__)
    elif issubclass(kind, msgspec.Struct | tuple) or any("__init__" in vars(base) for base in ours):
        found[name]["arguments"] = _arguments(kind)
    for base in reversed(ours):
        for member in (*getattr(base, "__annotations__", ()), *_set_by_init(base), *vars(base)):
            if not member.startswith("_") or member in _PROTOCOLS:
                value = getattr(kind, member, None)
                is_method = inspect.isfunction(value) or inspect.ismethod(value)
                found[f"{name}.{member}"] = {"arguments": _arguments(value)} if is_method else {}
    return found


def _caught_or_matched(kind):
    """The bases that a caller may name in `except` or `isinstance`."""
    errors = [base.__name__ for base in kind.__mro__ if issubclass(base, Exception)]
    return {"Command", "Event", "tuple", *errors}


def _set_by_init(kind):
    init = vars(kind).get("__init__")
    steps = dis.get_instructions(init) if inspect.isfunction(init) else ()
    return [step.argval for step in steps if step.opname == "STORE_ATTR"]


def _arguments(function):
    written = []
    for one in inspect.signature(function).parameters.values():
        mark = {one.KEYWORD_ONLY: ".", one.VAR_POSITIONAL: "*", one.VAR_KEYWORD: "**"}.get(one.kind, "")
        plain = one.default is None or type(one.default) in (bool, int, str) or one.default == ()
        default = "" if one.default is one.empty else f"={one.default!r}" if plain else "=..."
        written.append(mark + one.name + default)
    return written


def _state_attributes(path, shape):
    for field in getattr(shape, "fields", ()):
        yield f"{path}.{field.name}"
        yield from _state_attributes(f"{path}.{field.name}", field.type)
    inner = [getattr(shape, part, None) for part in ("type", "item_type", "value_type")]
    for one in filter(None, (*inner, *getattr(shape, "types", ()))):
        yield from _state_attributes(path, one)


if __name__ == "__main__":
    rows = (f"{json.dumps(name)}: {json.dumps(offer)}" for name, offer in sorted(surface().items()))
    print("{\n" + ",\n".join(rows) + "\n}")
