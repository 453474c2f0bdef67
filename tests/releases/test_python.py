"""The Python names that the manual shows keep their arguments and fields. All others may change."""

import inspect
import re
from functools import cached_property
from importlib import import_module
from pathlib import Path
from types import NoneType
from typing import get_args, get_type_hints

import pytest

HERE = Path(__file__).parent
KEPT = re.findall(r"^game\b.*", (HERE / "python.txt").read_text(encoding="utf-8"), re.MULTILINE)
LIBRARY, DICE = ((HERE.parents[1] / "docs" / page).read_text("utf-8") for page in ("library.md", "dice.md"))


def member(owner, name):
    """A module's or a class's member, or for a field its type. Raises AttributeError or ImportError."""
    if inspect.ismodule(owner):
        return getattr(owner, name, None) or import_module(f"{owner.__name__}.{name}")
    kind = _class_given_by(owner)
    if hint := get_type_hints(kind).get(name):
        return hint
    set_by_init = any(f"self.{name}" in inspect.getsource(base) for base in kind.__mro__ if _is_ours(base))
    return getattr(kind, name, None) if set_by_init else getattr(kind, name)


def _is_ours(kind):
    return kind.__module__.startswith("game.")


def _class_given_by(owner):
    """Go from a function, a property or a type such as `tuple[X, ...] | None` to the class X."""
    if isinstance(owner, property | cached_property):
        owner = owner.fget if isinstance(owner, property) else owner.func
    if inspect.isfunction(owner):
        owner = get_type_hints(owner)["return"]
    while inner := [one for one in get_args(owner) if one is not NoneType]:
        owner = inner[0]
    return owner


def takes(function, arguments):
    """Whether every call that passes these arguments, by place or by name, still binds."""
    now = list(inspect.signature(function).parameters.values())
    kept, added = now[: len(arguments)], now[len(arguments) :]
    return (
        [one.name for one in kept] == [name.rstrip("=") for name in arguments]
        and all(one.kind is one.POSITIONAL_OR_KEYWORD for one in kept)
        and all(one.default is not one.empty for one in now if one in added or f"{one.name}=" in arguments)
    )


def check(line):
    path, bracket, arguments = line.partition("(")
    found = import_module("game")
    for name in path.split(".")[1:]:
        found = member(found, name)
    assert not bracket or takes(found, re.findall(r"[\w=]+", arguments)), inspect.signature(found)


@pytest.mark.parametrize("line", KEPT)
def test_a_name_that_the_manual_shows_is_kept(line):
    check(line)


def test_all_that_is_kept_is_in_the_manual():
    names = {name for line in KEPT for name in line.partition("(")[0].split(".")}
    assert {name for name in names if not re.search(rf"\b{name}\b", LIBRARY + DICE)} == set()


def test_all_that_the_librarys_page_names_is_kept():
    in_tables = re.findall(r"`([^`]+)`", "".join(re.findall(r"^\|.*", LIBRARY, re.MULTILINE)))
    in_examples = re.findall(r"\b(?:game|commands|events|views|career|event|fight|chart)\.([\w.]+)", LIBRARY)
    shown = set(re.findall(r"[A-Za-z_]\w*", re.sub(r'"\w+"', "", " ".join([*in_tables, *in_examples]))))
    assert shown - set(re.findall(r"\w+", " ".join(KEPT))) == {"None", "Path", "assets", "str"}


@pytest.mark.parametrize(
    "line", ["game.views.fight.dare.odds", "game.Game.dice", "game.saves.load", "game.Game(state)"]
)
def test_a_missing_name_is_noticed(line):
    with pytest.raises((AttributeError, ImportError, AssertionError)):
        check(line)


@pytest.mark.parametrize(
    ("changed", "still_takes"),
    [
        (lambda rod, bait=None: 0, True),
        (lambda rod="cane", bait=None, depth=1, *, far=False: 0, True),
        (lambda rod, depth=1, bait=None: 0, False),
        (lambda pole, bait=None: 0, False),
        (lambda rod, bait: 0, False),
        (lambda rod, *, bait=None: 0, False),
        (lambda rod: 0, False),
        (lambda rod, bait=None, *, depth: 0, False),
    ],
)
def test_a_change_of_arguments_is_a_break_only_if_an_old_call_could_notice(changed, still_takes):
    assert takes(changed, ["rod", "bait="]) == still_takes
