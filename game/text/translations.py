"""Read a language's gettext catalogues."""

import gettext
from collections import defaultdict
from functools import cache, partial
from pathlib import Path

import msgspec

from game.content.cache import cached
from game.content.files import ASSETS

_Contexts = dict[str, dict[str, str]]  # translations by context, and then by the English


class Translations:
    def __init__(self, plural_rule: str, contexts: _Contexts) -> None:
        self.plural = gettext.c2py(plural_rule)
        self._contexts = contexts

    def of(self, english: str, context: str = "") -> str:
        """Translate a text, or give the English itself where there is no translation."""
        words = self._contexts.get(context)
        return words.get(english, english) if words else english


@cache
def translations(language: str) -> Translations:
    """Cached as plain tables, which load several times as fast as gettext's compiled form."""
    paths = sorted((ASSETS / "locale" / language).glob("*.po"))
    if not paths:
        return Translations("n != 1", {})
    source = b"".join(path.read_bytes() for path in paths)
    packed = cached(f"{language}.words", source, partial(_packed, paths))
    return Translations(*msgspec.msgpack.decode(packed, type=tuple[str, _Contexts]))


def _packed(paths: list[Path]) -> bytes:
    import polib

    files = [polib.pofile(str(path)) for path in paths]
    contexts: _Contexts = defaultdict(dict)
    for file in files:
        for entry in file.translated_entries():
            contexts[entry.msgctxt or ""][entry.msgid] = entry.msgstr
    rule = files[0].metadata["Plural-Forms"].partition("plural=")[2].rstrip(";")
    return msgspec.msgpack.encode((rule, contexts))
