"""Write tables as readable TOML: a short table takes one line, and a long list of short things wraps.

tomli-w would give each number of a list a line of its own, so it only spells the strings.
"""

from collections.abc import Iterator
from functools import lru_cache

import tomli_w

from game.saves.parsing import Document

_WIDTH = 110
_INDENT = "  "


def lay_out(document: Document) -> str:
    """Write tables as TOML. All keys of a save are ids or field names, so none needs quotes."""
    return "\n".join(_table(document, "")) + "\n"


def _table(table: Document, path: str) -> Iterator[str]:
    sections: list[str] = []
    for key, value in table.items():
        line, name = f"{key} = {_inline(value)}", f"{path}.{key}" if path else key
        if isinstance(value, dict) and (not path or len(line) > _WIDTH):
            sections += ["", f"[{name}]", *_table(value, name)]
        elif not isinstance(value, list) or len(line) <= _WIDTH:
            yield line
        elif not isinstance(value[0], dict):
            yield from (f"{key} = [", *_wrapped(value), "]")
        else:
            rows = [f"{_INDENT}{_inline(row)}," for row in value]
            if max(map(len, rows)) <= _WIDTH:
                yield from (f"{key} = [", *rows, "]")
            else:
                sections += [line for row in value for line in ("", f"[[{name}]]", *_table(row, name))]
    yield from sections


def _wrapped(items: list[object]) -> Iterator[str]:
    line = ""
    for item in map(_inline, items):
        if line and len(f"{line} {item},") > _WIDTH:
            yield line
            line = ""
        line += f" {item}," if line else f"{_INDENT}{item},"
    yield line


def _inline(value: object) -> str:
    match value:
        case dict():
            pairs = ", ".join(f"{key} = {_inline(one)}" for key, one in value.items())
            return f"{{ {pairs} }}" if pairs else "{}"
        case list():
            return f"[{', '.join(map(_inline, value))}]"
        case str():
            return _quoted(value)
    return str(value).lower()


@lru_cache(maxsize=1024)
def _quoted(text: str) -> str:
    return tomli_w.dumps({"text": text}).removeprefix("text = ").removesuffix("\n")
