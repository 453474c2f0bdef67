"""Finds every English template: in the source by its syntax, and in the catalog by the Prose mark."""

import ast
import string
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple, get_args, get_type_hints

from msgspec import Struct

from game.engine.catalog import Catalog, Prose

ROOT = Path(__file__).resolve().parent.parent
# A template used in several areas belongs to the first of them.
AREAS = ("species", "content", "scenes", "rules", "text", "commands", "screens")
_PACKAGES = {
    "cli": "commands",
    "script": "commands",
    "plain": "commands",
    "pages": "screens",
    "balance": "commands",
    "text": "text",
    "session": "screens",
    "settings.py": "screens",
    "ui": "screens",
}


class Found(NamedTuple):
    text: str
    area: str
    place: str


def in_source(root: Path = ROOT) -> Iterator[Found]:
    for path, _, template in _template_uses(root):
        if text := _literal(template):
            yield Found(text, _PACKAGES.get(path.parts[1], "rules"), path.as_posix())


def glued(root: Path = ROOT) -> Iterator[str]:
    """List where a template is put together at run time, so that no catalogue could hold it."""
    for path, _, template in _template_uses(root):
        method = _last_name(template.func) if isinstance(template, ast.Call) else ""
        if isinstance(template, ast.JoinedStr | ast.BinOp) or method in ("format", "join"):
            yield f"{path.as_posix()}:{template.lineno}"


def unfilled(root: Path = ROOT) -> Iterator[str]:
    """List where a blank is given no value, which would fail only when the sentence was said."""
    for path, call, template in _template_uses(root):
        given = {keyword.arg for keyword in call.keywords}
        if _last_name(call.func) != "N_" and None not in given:
            for name in sorted({name for name, _ in blanks(_literal(template))} - given):
                yield f"{path.as_posix()}:{template.lineno}: {name}"


def blanks(text: str) -> list[tuple[str, str]]:
    """Return each blank's name and what it asks for."""
    return [(name, spec or "") for _, name, spec, _ in string.Formatter().parse(text) if name is not None]


def in_catalog(catalog: Catalog) -> Iterator[Found]:
    for place, text in _prose(catalog, (), marked=False):
        yield Found(text, place[0] if place[0] in ("species", "scenes") else "content", ".".join(place))


def _prose(value: object, place: tuple[str, ...], marked: bool) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(value, str):
        if marked and value:
            yield place, value
    elif isinstance(value, Struct):
        hints = field_types(type(value))
        for field in value.__struct_fields__:
            yield from _prose(getattr(value, field), (*place, field), is_prose(hints[field]))
    elif isinstance(value, Mapping | tuple):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value, 1):
            yield from _prose(item, (*place, str(key)), marked)


@cache
def field_types(kind: type) -> dict[str, object]:
    return get_type_hints(kind, include_extras=True)


def is_prose(hint: object) -> bool:
    return hint == Prose or any(map(is_prose, get_args(hint)))


@cache
def _template_uses(root: Path) -> list[tuple[Path, ast.Call, ast.expr]]:
    paths = sorted((root / "game").rglob("*.py"))
    nodes = [
        (path.relative_to(root), node)
        for path in paths
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call | ast.ClassDef | ast.FunctionDef)
    ]
    positions = _template_arguments([node for _, node in nodes])
    return [
        (path, node, template)
        for path, node in nodes
        if isinstance(node, ast.Call) and (place := positions.get(_last_name(node.func), -1)) >= 0
        for argument in node.args[place : place + 1]
        for template in _alternatives(argument)
    ]


def _literal(node: ast.expr) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _template_arguments(nodes: list[ast.AST]) -> dict[str, int]:
    """Map each function or class with a `template` parameter, and each subclass, to its position."""
    positions = {"say": 0, "Phrase": 0, "N_": 0, "PhrasedError": 0}
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    for node in nodes:
        if not isinstance(node, ast.FunctionDef) or node.name in ("__init__", "fill"):
            continue
        if (place := _place_of_template(node)) >= 0:
            positions[node.name] = place
    known = 0
    while known < len(positions):
        known = len(positions)
        for one in classes:
            if inherited := [positions[name] for name in map(_last_name, one.bases) if name in positions]:
                own = [f for f in one.body if isinstance(f, ast.FunctionDef) and f.name == "__init__"]
                positions[one.name] = _place_of_template(own[0]) if own else inherited[0]
    return positions


def _place_of_template(function: ast.FunctionDef) -> int:
    names = [one.arg for one in (*function.args.posonlyargs, *function.args.args) if one.arg != "self"]
    return names.index("template") if "template" in names else -1


def _last_name(node: ast.expr) -> str:
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")


def _alternatives(node: ast.expr) -> list[ast.expr]:
    return _alternatives(node.body) + _alternatives(node.orelse) if isinstance(node, ast.IfExp) else [node]
