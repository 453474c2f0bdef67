"""Finding the game's own words in a text, and explaining them."""

import re
from functools import cache

from game.engine.catalog import Catalog, Term
from game.pages.words import Words, quiet, toned
from game.text import amounts
from game.text.language import say


def name_of(term: Term) -> str:
    return say(term.forms).split(",")[0].rstrip("*")


def explained(term: Term) -> Words:
    return f"{amounts.title(name_of(term))}: ", _lowered(say(term.text))


def gist(term: Term) -> Words:
    """Give the sentence as far as its first colon or semicolon, which is the meaning without the rule."""
    return toned(f"{name_of(term)}: ", "key"), quiet(re.split("[:;.]", _lowered(say(term.text)))[0])


def with_their_words(catalog: Catalog, terms: list[Term]) -> list[Term]:
    """Add the terms that the sentences themselves use, until none is left unexplained."""
    terms = list(terms)
    for term in terms:
        terms += [one for one in terms_in(catalog, say(term.text)) if one not in terms]
    return terms


def terms_in(catalog: Catalog, text: str) -> list[Term]:
    """Find the terms in a text of the present language, in the order in which they first come."""
    text, starts = text.lower(), {}
    for term in catalog.glossary.values():
        if found := next((one for one in _pattern(say(term.forms)).finditer(text) if one["term"]), None):
            starts[term] = found.start()
    return sorted(starts, key=starts.__getitem__)


def _lowered(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]


@cache
def _pattern(forms: str) -> re.Pattern[str]:
    """Match the everyday phrases first, so that a form inside one of them is passed over."""
    each = [re.escape(form).replace(r"\*", r"\w*").replace(r"\ ", r"\s+") for form in forms.split(", ")]
    everyday = "".join(f"{form[1:]}|" for form in each if form.startswith("!"))
    own = "|".join(form for form in each if not form.startswith("!"))
    return re.compile(rf"\b(?:{everyday}(?P<term>{own}))(?!\w)")
