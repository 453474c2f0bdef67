"""The one door to the translation catalogues: every word that a player reads passes through here.

A blank may ask for grammar that the catalogue keeps as contexts (msgctxt) of a name:

    {count:рыба|рыбы|рыб}                     the plural form for a number
    {fish:acc}                                a case: gen, dat, acc, ins or prep
    {fish:пойман/поймана/поймано/пойманы}     the form for the name's "gender": m, f, n or pl
    {variant:~fish}                           an adjective in the gender of another blank: f, n or pl
    {fish:cap}, {fish:cap acc}                the first letter up

A nested phrase such as "{variant} {fish}", hands the case on to its names and has its last value's gender.
"""

from collections.abc import Iterator
from functools import partial

from game.phrase import Phrase, fill
from game.text.translations import translations

LANGUAGES = ("en", "ru")
CASES = ("gen", "dat", "acc", "ins", "prep")
GENDERS = ("m", "f", "n", "pl")

_language = "en"


class _Grammar(str):
    """A form that a value chose, which belongs to the sentence and is not coloured as the value."""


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
    """Split a phrase into (blank's name, text) pairs, so that a screen can colour its values."""
    filled = _filled(phrase)
    return [("", str(text)) if isinstance(text, _Grammar) else (blank, text) for blank, text in filled]


def _filled(phrase: Phrase, case: str = "") -> Iterator[tuple[str, str]]:
    template = translations(_language).of(phrase.template)
    return fill(template, phrase.values, partial(_spell, phrase.values, case))


def _spell(values: dict[str, object], case: str, value: object, spec: str) -> str:
    if "/" in spec:
        forms = spec.split("/")
        return _Grammar(forms[min(GENDERS.index(_gender(value)), len(forms) - 1)])
    if isinstance(value, int):
        return _number(value, spec)
    asked = spec.split() + case.split()
    contexts = [_gender(values[word[1:]]) if word[0] == "~" else word for word in asked if word != "cap"]
    text = _inflected(value, " ".join(context for context in contexts if context != "m"))
    return text[:1].upper() + text[1:] if "cap" in asked else text


def _number(value: int, spec: str) -> str:
    catalogue = translations(_language)
    if "|" in spec:
        # A sentence not yet translated has only the two English forms.
        forms = spec.split("|")
        return forms[min(catalogue.plural(abs(value)), len(forms) - 1)]
    # Thousands are marked unless the blank asks for a form of its own, such as `d` or `02`.
    digits = format(value, f"{spec}," if spec in ("", "+") else spec)
    return digits.replace(",", catalogue.of(",", "thousands separator"))


def _inflected(value: object, context: str) -> str:
    name, catalogue = _name(value), translations(_language)
    if isinstance(value, Phrase) and not name:
        return "".join(text for _, text in _filled(value, context))
    if not name:
        return str(value)
    inflected = catalogue.of(name, context)
    return inflected if inflected != name else catalogue.of(name)


def _gender(value: object) -> str:
    if isinstance(value, Phrase) and value.values:
        return _gender([*value.values.values()][-1])
    gender = translations(_language).of(_name(value), "gender")
    return gender if gender in GENDERS else "m"


def _name(value: object) -> str:
    """Give the catalogue's key for an entry or a phrase with no blanks. A player's own text has none."""
    if isinstance(value, Phrase):
        return "" if value.values else value.template
    name = getattr(value, "name", "")
    return name if isinstance(name, str) else ""
