"""The one door to the translation catalogues: every word that a player reads passes through here."""

import gettext
import io
from functools import cache

from game.content.files import ASSETS
from game.phrase import Phrase, fill

LANGUAGES = ("en", "ru")

_language = "en"


def set_language(language: str) -> None:
    global _language
    _language = language


def current_language() -> str:
    return _language


def say(template: str | Phrase, /, **values: object) -> str:
    """Translate a template, a phrase or a piece of content, and fill its blanks."""
    phrase = template if isinstance(template, Phrase) else Phrase(template, **values)
    return "".join(text for _, text in pieces(phrase))


def pieces(phrase: Phrase) -> list[tuple[str, str]]:
    """A phrase as (blank's name, text) pairs, so that a screen can colour its values without markup."""
    return list(fill(_catalogue(_language).gettext(phrase.template), phrase.values, _spell))


def _spell(value: object, spec: str) -> str:
    catalogue = _catalogue(_language)
    if isinstance(value, Phrase):
        return say(value)
    if isinstance(value, int):
        if "|" in spec:
            form = catalogue.plural(abs(value)) if hasattr(catalogue, "plural") else abs(value) != 1
            return spec.split("|")[int(form)]
        return format(value, spec or ",").replace(",", catalogue.pgettext("thousands separator", ","))
    name = getattr(value, "name", None)
    if not isinstance(name, str):
        return str(value)
    # A spec such as {fish:acc} asks for a grammatical case, which the catalogue keeps as a context.
    inflected = catalogue.pgettext(spec, name) if spec else name
    return inflected if inflected != name else catalogue.gettext(name)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    paths = sorted((ASSETS / "locale" / language).glob("*.po"))
    if not paths:
        return gettext.NullTranslations()
    import polib

    merged, *others = (polib.pofile(str(path)) for path in paths)
    for other in others:
        merged.extend(other)
    return gettext.GNUTranslations(io.BytesIO(merged.to_binary()))
